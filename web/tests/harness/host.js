// A static host on 127.0.0.1, with the habits of real hosts as options.

import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** The site under test. */
export const DIST = process.env.GARDEN_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

/** A poor mobile connection: 1.6 Mbit/s for each response. */
export const SLOW_LINE = { latencyMs: 150, bytesPerSecond: 200_000 };

const CHUNK_BYTES = 8192;
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @typedef {object} HostOptions
 * @property {string} [folder] What to serve; DIST unless given.
 * @property {string} [subPath] Where to serve it, with a slash at each end.
 * @property {number} [unknownStatus] The answer for a file that is not there.
 * @property {RegExp} [missing] Files to treat as not there.
 * @property {RegExp} [stalled] Files that stop halfway, with the connection left open.
 * @property {boolean} [gzip]
 * @property {boolean} [redirectIndex] Redirect index.html to its folder.
 * @property {number} [maxAge] Seconds for which a browser may reuse a file without asking.
 * @property {typeof SLOW_LINE} [line]
 *
 * @typedef {object} Host
 * @property {string} url The address of the game.
 * @property {{path: string, status: number, body?: Buffer}[]} answers Every answer so far, with the bytes it sends.
 * @property {() => void} resume Sends a little more of each stalled file.
 * @property {() => void} stop Drops every connection and refuses new ones.
 */

/**
 * Serves the site until the test ends.
 * @param {import("node:test").TestContext} t
 * @param {HostOptions} [options]
 * @returns {Promise<Host>}
 */
export async function startHost(t, options = {}) {
  const settings = { folder: DIST, subPath: "/", unknownStatus: 404, maxAge: 0, ...options };
  const answers = [];
  const stalls = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const { status, headers, body, withheld } = await answerFor(pathname, request.headers, settings);
    answers.push({ path: pathname, status, body });
    await sleep(settings.line?.latencyMs ?? 0);
    response.writeHead(status, headers);
    if (body) await writeBody(response, body, settings.line);
    if (withheld) stalls.push({ response, withheld });
    else response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function resume() {
    for (const stall of stalls) {
      stall.response.write(stall.withheld.subarray(0, CHUNK_BYTES));
      stall.withheld = stall.withheld.subarray(CHUNK_BYTES);
    }
  }

  function stop() {
    server.close();
    server.closeAllConnections();
  }
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}${settings.subPath}`, answers, resume, stop };
}

/**
 * @param {string} pathname
 * @param {import("node:http").IncomingHttpHeaders} requestHeaders
 * @param {HostOptions} settings
 */
async function answerFor(pathname, requestHeaders, settings) {
  const unknown = { status: settings.unknownStatus };
  if (!pathname.startsWith(settings.subPath) || settings.missing?.test(pathname)) return unknown;

  const name = pathname.slice(settings.subPath.length);
  if (settings.redirectIndex && name === "index.html") return { status: 308, headers: { Location: settings.subPath } };

  const file = path.join(settings.folder, name || "index.html");
  const info = await stat(file).catch(() => null);
  if (!info?.isFile()) return unknown;

  const headers = { ETag: `"${info.mtimeMs}-${info.size}"`, "Cache-Control": `max-age=${settings.maxAge}` };
  if (requestHeaders["if-none-match"] === headers.ETag) return { status: 304, headers };

  // A test may remove a file at any moment, as it does with the whole site when it ends.
  let body = await readFile(file).catch(() => null);
  if (!body) return unknown;
  if (settings.gzip) {
    body = gzipSync(body, { level: 1 });
    headers["Content-Encoding"] = "gzip";
  }
  headers["Content-Type"] = CONTENT_TYPES[path.extname(file)] ?? "application/octet-stream";
  headers["Content-Length"] = body.length;

  if (!settings.stalled?.test(pathname)) return { status: 200, headers, body };
  const half = Math.floor(body.length / 2);
  return { status: 200, headers, body: body.subarray(0, half), withheld: body.subarray(half) };
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {Buffer} body
 * @param {typeof SLOW_LINE} [line]
 */
async function writeBody(response, body, line) {
  if (!line) return void response.write(body);
  for (let start = 0; start < body.length && !response.destroyed; start += CHUNK_BYTES) {
    const chunk = body.subarray(start, start + CHUNK_BYTES);
    await sleep((1000 * chunk.length) / line.bytesPerSecond);
    response.write(chunk);
  }
}
