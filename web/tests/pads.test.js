// A gamepad, through a stand-in for the browser's list of them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame, SMALL } from "./harness/browser.js";
import { hurry, savedGame, waitForFrames, waitForScreen, waitForTurn } from "./harness/player.js";

/** In the standard mapping. */
const [SOUTH, EAST, RIGHT_SHOULDER, RIGHT] = [0, 1, 5, 15];

/** Runs in the page. */
function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  globalThis.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [globalThis.pad, null];
  dispatchEvent(new Event("gamepadconnected"));
}

/** Runs in the page: counts the game's frames by the times that it asks for one. */
function countFrames() {
  globalThis.framesAsked = 0;
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) => (globalThis.framesAsked++, request(draw));
}

/** Runs in the page. A direction repeats if it is held through slow frames, so it is let go as the focus moves. */
function holdUntilFocusMoves(button) {
  const { describe, outline } = gardenPage;
  globalThis.pad.buttons[button] = { pressed: true, value: 1 };
  gardenPage.describe = (json) => {
    describe(json);
    if (gardenPage.outline.focus === outline.focus) return;
    globalThis.pad.buttons[button] = { pressed: false, value: 0 };
    gardenPage.describe = describe;
  };
}

async function push(page, button) {
  await page.waitForFunction(() => gardenPage.outline.ready);
  for (const pressed of [true, false]) {
    await page.evaluate(([at, pressed]) => (globalThis.pad.buttons[at] = { pressed, value: +pressed }), [button, pressed]);
    await page.waitForTimeout(60);
    await waitForFrames(page);
  }
}

async function choose(page, id) {
  const isFocused = (id) => gardenPage.outline.controls.some((it) => it.id === id && it.label === gardenPage.outline.focus);
  for (let steps = 0; !(await page.evaluate(isFocused, id)); steps++) {
    assert.ok(steps < 40, `the pad never reached ${id}`);
    await push(page, RIGHT_SHOULDER);
  }
  await push(page, SOUTH);
}

async function waitUntilAsleep(page) {
  const frames = () => page.evaluate(() => globalThis.framesAsked);
  for (let [before, tries] = [-1, 0]; before !== (await frames()); tries++) {
    assert.ok(tries < 30, "it never fell asleep");
    before = await frames();
    await page.waitForTimeout(2000);
  }
}

test("a pad wakes the game, picks a name and plays to the end", async (t) => {
  const prepare = (page) => Promise.all([hurry(page, { size: 3, music: 0 }), page.addInitScript(countFrames)]);
  const { page } = await openGame(t, { browser: SMALL, query: "seed=7", prepare });
  await page.evaluate(plugIn);
  await waitUntilAsleep(page);
  await page.evaluate(holdUntilFocusMoves, RIGHT);
  await page.waitForFunction(() => gardenPage.outline.focus === "Play online");
  await waitForFrames(page);
  await choose(page, "set-up");
  await waitForScreen(page, "SetUp");
  for (const id of ["seat-0", "rename", "name-1"]) await choose(page, id);
  await push(page, EAST);
  await choose(page, "play");
  for (let pushes = 0; (await waitForTurn(page)).awaiting; pushes++) {
    assert.ok(pushes < 100, "the game goes nowhere");
    await push(page, SOUTH);
  }
  assert.equal((await savedGame(page)).gardeners[0].name, "Hazel");
});
