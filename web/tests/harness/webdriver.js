// Firefox and WebKit on a screen of their own, with as much of Playwright's `Page` as player.js uses.

import { once } from "node:events";
import { createServer } from "node:net";

import { PATIENCE_MS } from "./browser.js";
import { eventually } from "./eventually.js";
import { Machine } from "./machine.js";

/** @typedef {{driver: string, capabilities: object}} Engine */

/** @type {Record<string, Engine>} */
export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    // It would otherwise refuse to draw without a GPU.
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

const WINDOW = { x: 0, y: 0, width: 720, height: 560 };

/**
 * A blank page in a browser of its own, closed when the test ends.
 * @param {import("node:test").TestContext} t
 * @param {Engine} engine
 */
export async function drivePage(t, { driver, capabilities }) {
  let session;
  // Before the machine's own, since a driver that is killed leaves its browser running.
  t.after(() => session && ask("DELETE", session));
  const machine = await Machine.start(t);
  const screen = await machine.addScreen();
  machine.run(["openbox"], screen);
  const port = await freePort();
  machine.run([driver, "--host=127.0.0.1", `--port=${port}`], screen).stdout.resume();

  const address = `http://127.0.0.1:${port}`;
  await eventually(() => ask("GET", `${address}/status`).catch(() => false), driver);
  const alwaysMatch = { ...capabilities, timeouts: { script: PATIENCE_MS } };
  const { sessionId } = await ask("POST", `${address}/session`, { capabilities: { alwaysMatch } });
  session = `${address}/session/${sessionId}`;
  await ask("POST", `${session}/window/rect`, WINDOW);
  return pageOf(session);
}

/** @param {string} session */
function pageOf(session) {
  const post = (command, body = {}) => ask("POST", `${session}/${command}`, body);
  const evaluate = (run, given = null) => post("execute/sync", { script: `return (${run})(arguments[0])`, args: [given] });
  const find = async (selector) => Object.values(await post("element", { using: "css selector", value: selector }))[0];
  return {
    evaluate,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    async waitForFunction(run, given) {
      const found = await eventually(() => evaluate(run, given), `${run} with ${given}`);
      return { jsonValue: () => found };
    },
    /** Into a field, or the path of a file into its chooser. */
    type: async (selector, text) => post(`element/${await find(selector)}/value`, { text }),
    click: async (selector) => post(`element/${await find(selector)}/click`),
    screenshot: async () => Buffer.from(await ask("GET", `${session}/screenshot`), "base64"),
    mouse: {
      click(x, y) {
        const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
        const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
        return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
    },
  };
}

async function ask(method, url, body) {
  const response = await fetch(url, { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** WebKit's driver cannot choose one itself. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
