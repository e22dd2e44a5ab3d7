// What phones and locked-down browsers lack, imitated in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, openPage, PHONE, readTrouble } from "./harness/browser.js";
import { startHost } from "./harness/host.js";
import { hurry, press, waitToRead } from "./harness/player.js";
import { openWithoutGame } from "./harness/stand-in.js";

/** Runs in the page. */
function loseFeaturesAndNoteFocus() {
  delete Element.prototype.requestFullscreen;
  delete Document.prototype.fullscreenEnabled;
  delete globalThis.AudioContext;

  globalThis.fieldsFocusedDuring = [];
  const { focus } = HTMLElement.prototype;
  HTMLInputElement.prototype.focus = function (options) {
    fieldsFocusedDuring.push(globalThis.event?.type);
    focus.call(this, options);
  };
}

test("on a phone with no full screen and no Web Audio", async (t) => {
  const prepare = async (page) => {
    await hurry(page);
    await page.addInitScript(loseFeaturesAndNoteFocus);
  };
  const { page } = await openGame(t, { browser: { ...PHONE, deviceScaleFactor: 1 }, prepare });

  await t.test("the menu's Full screen is faded", async () => {
    await press(page, "menu", "touch");
    const button = await page.waitForFunction(() => gardenPage.outline.controls.find(({ id }) => id === "fullscreen"));
    assert.equal((await button.jsonValue()).enabled, false);
    await press(page, "close", "touch");
  });

  await t.test("a field has the focus before the tap on a name is over, and after no other tap", async () => {
    for (const id of ["set-up", "seat-0", "rename"]) await press(page, id, "touch");
    await page.waitForFunction(() => document.activeElement.id === "name-field");
    assert.deepEqual(await page.evaluate(() => fieldsFocusedDuring), ["touchend"]);
    await page.keyboard.type("Mia\n");
    await waitToRead(page, "Mia");
  });
});

test("sound that is late after a slow frame is moved on whole, with no overlap", async (t) => {
  const { page } = await openWithoutGame(t);
  await page.mouse.click(10, 10);
  const { starts, stalledUntil } = await page.evaluate(async () => {
    const [context, starts] = [new AudioContext(), []];
    AudioBufferSourceNode.prototype.start = (when) => starts.push(when);
    while (context.currentTime < 0.5) await new Promise((resolve) => setTimeout(resolve, 50));
    await context.suspend();
    for (const when of [0.1, 0.2, 0.3]) context.createBufferSource().start(when);
    return { starts, stalledUntil: context.currentTime };
  });
  assert.ok(starts[0] > stalledUntil && starts[0] < stalledUntil + 0.1, `${starts} after ${stalledUntil}`);
  assert.deepEqual(starts.map((start) => (start - starts[0]).toFixed(3)), ["0.000", "0.100", "0.200"]);
});

test("a wasm that the browser cannot compile is not blamed on the connection", async (t) => {
  const [host, page] = [await startHost(t), await openPage(t)];
  await page.route(/\.wasm$/, (route) => route.fulfill({ body: Buffer.from("\0asm\x01\0\0\0\x7f\x01\0") }));
  await page.goto(host.url);
  const trouble = await readTrouble(page);
  assert.match(trouble, /has stopped.*WebAssembly/s);
  assert.doesNotMatch(trouble, /connection/);
});
