// A room's server that has real sockets and no rooms, in front of a static host.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, get } from "node:http";
import { startHost } from "./host.js";

const HANDSHAKE_KEY = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
const STATE = '{"t":"state"}';
const TEXT_FRAME = 0x81;
const CLOSE_FRAME = 0x88;

/** A test sets `upgrades` to "accept", "refuse" or "hang", and `isUp` for `healthz`. `open` holds the sockets. */
export async function startRoomHost(t) {
  const site = await startHost(t, { stalled: /\.wasm$/ });
  const host = { upgrades: "accept", isUp: true, open: new Set(), attempts: 0 };
  const lines = [];

  const server = createServer((request, response) => {
    if (request.url === "/healthz") return void response.writeHead(host.isUp ? 200 : 502).end(host.isUp ? "ok" : "");
    const passOn = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    get(new URL(request.url, site.url), passOn).on("error", () => response.destroy());
  });
  server.on("upgrade", (request, line) => {
    host.attempts++;
    lines.push(line.on("error", () => {}));
    if (host.upgrades === "refuse") line.end("HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n");
    if (host.upgrades === "accept") accept(request, line, host.open);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
    for (const line of lines) line.destroy();
  });
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/` });
}

function accept(request, line, open) {
  const key = createHash("sha1").update(request.headers["sec-websocket-key"] + HANDSHAKE_KEY).digest("base64");
  line.write(`HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${key}\r\n\r\n`);
  line.write(Buffer.from([TEXT_FRAME, STATE.length, ...Buffer.from(STATE)]));
  open.add(line);
  line.on("data", (frame) => frame[0] === CLOSE_FRAME && line.destroy());
  line.on("end", () => line.destroy());
  line.on("close", () => open.delete(line));
}
