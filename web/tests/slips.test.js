// Habits from the rest of the browser, tried on the whole game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, SMALL } from "./harness/browser.js";
import { findControl, hurry, press, savedSettings, waitToRead } from "./harness/player.js";

test("on the title screen", async (t) => {
  const { host, page } = await openGame(t, { browser: SMALL, prepare: hurry });
  const waitForDialog = (isOpen) =>
    page.waitForFunction((isOpen) => gardenPage.outline.dialog === isOpen && Boolean(history.state) === isOpen, isOpen);

  await t.test("a name is typed after a double-click on it", async () => {
    for (const id of ["set-up", "seat-0"]) await press(page, id);
    await page.mouse.dblclick(...(await findControl(page, "rename")).at, { delay: 80 });
    await page.getByRole("textbox").waitFor();
    await page.keyboard.type("Zed\n");
    await waitToRead(page, "Zed");
    assert.equal((await savedSettings(page)).gardeners[0].name, "Zed");
    for (const id of ["close", "home"]) await press(page, id);
  });

  await t.test("Back closes the menu", async () => {
    await press(page, "menu");
    await waitForDialog(true);
    await page.goBack();
    await waitForDialog(false);
    assert.equal(page.url(), host.url);
  });

  await t.test("Escape works after leaving the tab with Control held", async () => {
    await page.keyboard.down("Control");
    // Within one frame, as a hidden tab gets none. The release goes to another tab.
    await page.locator("#garden").evaluate((canvas) => {
      canvas.blur();
      canvas.focus();
    });
    // Playwright's own keyboard would say that Control is still down.
    const devTools = await page.context().newCDPSession(page);
    for (const type of ["keyDown", "keyUp"]) {
      await devTools.send("Input.dispatchKeyEvent", { type, key: "Escape", code: "Escape", windowsVirtualKeyCode: 27 });
    }
    assert.equal((await findControl(page, "mute")).label, "Mute: off");
  });
});
