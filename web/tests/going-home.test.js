// Back and Tab, tried on the whole game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, SMALL } from "./harness/browser.js";
import { hurry, press, pressKey, waitForFrames, waitForScreen } from "./harness/player.js";

const MOST_BUTTONS = 40;

test("the browser's own ways about", async (t) => {
  const { host, page } = await openGame(t, { browser: SMALL, prepare: hurry });

  await t.test("Back closes a seat's card, and then goes from the set-up to Home", async () => {
    for (const id of ["set-up", "seat-0"]) await press(page, id);
    await page.waitForFunction(() => history.state === 2);
    await page.goBack();
    await page.waitForFunction(() => !gardenPage.outline.dialog);
    assert.equal(await page.evaluate(() => gardenPage.outline.screen), "SetUp");
    await page.goBack();
    await waitForScreen(page, "Home");
    assert.equal(page.url(), host.url);
  });

  await t.test("Tab leaves past the last button, and Shift+Tab comes back to it", async () => {
    const button = () => page.evaluate(() => gardenPage.outline.focus);
    const isOutside = () => page.evaluate(() => document.activeElement.id === "outside");
    // It stands for the browser's own controls, which a headless one lacks.
    await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", '<input id="outside">'));
    const visited = [];
    while (!(await isOutside())) {
      assert.ok(visited.push(await button()) < MOST_BUTTONS, "Tab never left");
      await pressKey(page, "Tab");
    }
    await page.keyboard.press("Shift+Tab");
    await waitForFrames(page);
    assert.deepEqual([await isOutside(), await button()], [false, visited.at(-1)]);
  });
});
