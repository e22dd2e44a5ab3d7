// Back, Tab and the name dialog, each as a way out of something. A stand-in takes the game's place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { askName, nextMessage, openWithoutGame, standIn, unreadMessages, waitForNoDialog } from "./harness/stand-in.js";

const BACK = { kind: "back" };

test("Back, away from home", async (t) => {
  const { host, page } = await openWithoutGame(t);
  const elsewhere = `${host.url}manifest.json`;
  const waitForDepth = (depth) => page.waitForFunction((depth) => (history.state ?? 0) === depth, depth);
  const go = (steps) => page.evaluate((steps) => void setTimeout(() => history.go(steps)), steps);
  async function catchBack(steps) {
    await page.evaluate((steps) => gardenPage.catchBack(steps), steps);
    await waitForDepth(steps);
  }
  async function assertBackLeaves() {
    await go(-1);
    await page.waitForURL(elsewhere);
  }
  t.beforeEach(async () => {
    await page.goto(elsewhere);
    await page.goto(host.url);
    await standIn(page);
  });

  await t.test("closes a dialog, goes home and leaves, with no new entry for Chrome to skip", async () => {
    await catchBack(2);
    await page.evaluate(() => void (history.pushState = () => messages.push("pushed")));
    for (const left of [1, 0]) {
      await go(-1);
      assert.deepEqual(await nextMessage(page), BACK);
      await catchBack(left);
    }
    assert.deepEqual(await unreadMessages(page), []);
    await assertBackLeaves();
  });

  await t.test("takes several steps at once from the browser's list", async () => {
    await catchBack(2);
    await askName(page);
    await waitForDepth(3);
    await go(-3);
    await waitForNoDialog(page);
    assert.deepEqual(await unreadMessages(page), [BACK, BACK]);
  });

  await t.test("leaves in one press once the game has gone home by itself", async () => {
    for (const steps of [1, 3, 1, 2, 0]) await catchBack(steps);
    assert.deepEqual(await unreadMessages(page), []);
    await assertBackLeaves();
  });

  await t.test("goes home in one press after a reload that lost a dialog", async () => {
    await catchBack(2);
    await page.reload();
    await standIn(page);
    await catchBack(1);
    await go(-1);
    assert.deepEqual(await nextMessage(page), BACK);
    await assertBackLeaves();
  });

  await t.test("leaves in one press after a reload that ends at home", async () => {
    await catchBack(2);
    await page.reload();
    await assertBackLeaves();
  });
});

test("the page, as the game uses it", async (t) => {
  const { page } = await openWithoutGame(t);
  const focused = () => page.evaluate(() => document.activeElement.id);
  const setExits = (backward, forward) => page.evaluate((exits) => gardenPage.setTabExits(...exits), [backward, forward]);
  const keysHeard = () => page.evaluate(() => globalThis.keys.splice(0));
  // The two fields stand for the browser's own controls, which a headless one lacks.
  await page.evaluate(() => {
    const canvas = document.getElementById("garden");
    canvas.insertAdjacentHTML("beforebegin", '<input id="before">');
    document.body.insertAdjacentHTML("beforeend", '<input id="after">');
    globalThis.keys = [];
    canvas.addEventListener("keydown", ({ code }) => globalThis.keys.push(code));
    canvas.addEventListener("keyup", ({ code, key }) => key === "Shift" && globalThis.keys.push(`${code} up`));
  });

  await t.test("keeps Tab for the game short of its ends", async () => {
    await setExits(true, false);
    await page.keyboard.press("Tab");
    await setExits(false, true);
    await page.keyboard.press("Shift+Tab");
    assert.deepEqual(await keysHeard(), ["Tab", "ShiftLeft", "Tab", "ShiftLeft up"]);
    assert.deepEqual([await focused(), await unreadMessages(page)], ["garden", []]);
  });

  await t.test("gives Tab to the browser past either end, and tells from which side it comes back", async () => {
    await setExits(true, true);
    for (const [out, outside, backIn, backward] of [
      ["Tab", "after", "Shift+Tab", true],
      ["Shift+Tab", "before", "Tab", false],
    ]) {
      await page.keyboard.press(out);
      assert.equal(await focused(), outside);
      await page.keyboard.press(backIn);
      assert.deepEqual([await focused(), await unreadMessages(page)], ["garden", [{ kind: "tabbed-in", backward }]]);
      assert.ok(!(await keysHeard()).includes("Tab"));
    }
  });

  await t.test("lets the game know of a Shift that was pressed outside it", async () => {
    await page.keyboard.press("Tab");
    await setExits(false, false);
    await page.keyboard.down("ShiftRight");
    for (let press = 0; press < 2; press++) await page.keyboard.press("Tab");
    await page.keyboard.up("ShiftRight");
    assert.deepEqual((await keysHeard()).sort(), ["ShiftLeft", "ShiftLeft up", "ShiftRight up", "Tab"]);
    assert.deepEqual(await unreadMessages(page), [{ kind: "tabbed-in", backward: true }]);
  });

  await t.test("takes Tab to have come backward though Shift is let go first", async () => {
    await page.locator("#after").focus();
    for (const key of ["Shift", "Tab"]) await page.keyboard.down(key);
    for (const key of ["Shift", "Tab"]) await page.keyboard.up(key);
    assert.deepEqual(await unreadMessages(page), [{ kind: "tabbed-in", backward: true }]);
  });

  await t.test("closes the name dialog when told to, and sends no name", async () => {
    await askName(page);
    for (let time = 0; time < 2; time++) {
      await page.evaluate(() => gardenPage.closeName());
      await waitForNoDialog(page);
    }
    assert.deepEqual(await unreadMessages(page), []);
  });

  await t.test("tells storage that is full from storage that is blocked", async () => {
    const causeOfWriting = (letters) =>
      page.evaluate((letters) => {
        try {
          gardenPage.write("album.json", "x".repeat(letters));
        } catch (error) {
          return error.cause;
        }
      }, letters);
    assert.deepEqual([await causeOfWriting(1), await causeOfWriting(20_000_000)], [undefined, "full"]);
    await page.evaluate(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperty(globalThis, "localStorage", { get });
    });
    assert.equal(await causeOfWriting(1), "blocked");
    // As Firefox has it with storage turned off.
    await page.evaluate(() => void Object.defineProperty(globalThis, "localStorage", { value: null }));
    assert.equal(await causeOfWriting(1), "blocked");
  });

  await t.test("does not hold Tab while the game is loading", async () => {
    await page.reload();
    await page.locator("#garden").focus();
    await page.keyboard.press("Tab");
    assert.notEqual(await focused(), "garden");
  });
});
