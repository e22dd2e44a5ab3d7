// The page's own dialogs, and Back with any dialog open. A stand-in takes the game's place.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  askName,
  LINK_WORDS,
  NAME_WORDS,
  nextMessage,
  openWithoutGame,
  standIn,
  unreadMessages,
  waitForNoDialog,
} from "./harness/stand-in.js";

const OUTSIDE = [20, 700];

test("the page's dialogs", async (t) => {
  const { host, page } = await openWithoutGame(t, { browser: { hasTouch: true } });
  const dialog = page.getByRole("dialog");
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const assertNamed = async (text) => {
    await waitForNoDialog(page);
    assert.deepEqual(await unreadMessages(page), [{ kind: "name", text }]);
  };
  const assertCancelled = async () => {
    await waitForNoDialog(page);
    assert.deepEqual(await unreadMessages(page), []);
  };
  const showLink = () =>
    page.evaluate((words) => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
      return gardenPage.copyLink("seed=8", words);
    }, LINK_WORDS);

  await t.test("ask for a name in the game's words, shown as text", async () => {
    await askName(page, "<b>Poppy</b> is taken");
    assert.match(await dialog.innerText(), /^Nom <i>du<\/i> jardinier\s+<b>Poppy<\/b> is taken\s+Annuler\s+Valider$/);
    await page.keyboard.type("Mary Ann\n");
    await assertNamed("Mary Ann");
  });

  await t.test("send nothing for a cancelled name", async () => {
    await askName(page);
    await page.getByRole("button", { name: "Annuler" }).click();
    await assertCancelled();
  });

  await t.test("show a link that the clipboard refuses", async () => {
    await showLink();
    assert.equal(await page.getByRole("textbox", { name: "Copiez ce lien" }).inputValue(), `${host.url}?seed=8`);
    await page.getByRole("button", { name: "Terminé" }).click();
    await assertCancelled();
  });

  await t.test("ignore the second press of a double-click or double-tap, wherever it lands", async () => {
    await askName(page);
    const parts = await dialog.locator("h1, input, button").all();
    const spots = [OUTSIDE, ...(await Promise.all(parts.map(centreOf)))];
    await page.keyboard.press("Escape");
    await assertCancelled();

    const devTools = await page.context().newCDPSession(page);
    // Stamped as 0.2 s apart, however busy the machine is.
    const doubleTap = async (x, y) => {
      const start = Date.now() / 1000;
      for (const timestamp of [start, start + 0.2]) {
        await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
        await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      }
    };
    for (const pressTwice of [(x, y) => page.mouse.dblclick(x, y), doubleTap]) {
      for (const spot of spots) {
        await page.evaluate((words) => {
          garden.addEventListener("pointerup", () => gardenPage.askName("Poppy", "", words), { once: true });
        }, NAME_WORDS);
        await pressTwice(...spot);
        await page.keyboard.type("Zed\n");
        await assertNamed("Zed");
      }
    }
  });

  await t.test("close at a click or tap outside", async () => {
    await askName(page);
    await page.mouse.click(...OUTSIDE);
    await assertCancelled();
    await showLink();
    await page.touchscreen.tap(...OUTSIDE);
    await assertCancelled();
  });

  await t.test("stay open at a click on their edge, or a selection dragged outside", async () => {
    await askName(page);
    await dialog.click({ position: { x: 8, y: 60 } });
    await page.mouse.move(...(await centreOf(page.getByRole("textbox"))));
    await page.mouse.down();
    await page.mouse.move(...OUTSIDE);
    await page.mouse.up();
    await page.getByRole("button", { name: "Valider" }).click();
    await assertNamed("Poppy");
  });

  await t.test("leave an input method its Enter", async () => {
    const devTools = await page.context().newCDPSession(page);
    const enter = (windowsVirtualKeyCode) =>
      devTools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode });
    await askName(page);
    await devTools.send("Input.imeSetComposition", { text: "はな", selectionStart: 2, selectionEnd: 2 });
    await enter(13);
    await devTools.send("Input.insertText", { text: "花" });
    // As Safari sends it, after the composition has ended.
    await enter(229);
    assert.deepEqual(await unreadMessages(page), []);
    await page.keyboard.press("Enter");
    await assertNamed("花");
  });

  await t.test("take no name from an Enter that is still held", async () => {
    await page.keyboard.down("Enter");
    await askName(page);
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.keyboard.type("Zed\n");
    await assertNamed("Zed");
  });
});

test("Back", async (t) => {
  const { host, page } = await openWithoutGame(t);
  const elsewhere = `${host.url}manifest.json`;
  const catchBack = (hasDialog) => page.evaluate((hasDialog) => gardenPage.catchBack(hasDialog), hasDialog);
  const waitUntilCaught = () => page.waitForFunction(() => history.state !== null);
  const arrive = async (query = "") => {
    await page.goto(elsewhere);
    await page.goto(host.url + query);
    await standIn(page);
  };
  const assertBackLeaves = async () => {
    await page.evaluate(() => void setTimeout(() => history.back()));
    await page.waitForURL(elsewhere);
    assert.equal(await page.evaluate(() => typeof gardenPage), "undefined");
  };

  await t.test("closes the page's dialog, then each of the game's, then leaves", async () => {
    await arrive();
    await catchBack(true);
    await askName(page);
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.deepEqual(await unreadMessages(page), []);

    for (const anotherIsOpen of [true, false]) {
      await waitUntilCaught();
      await page.goBack();
      assert.deepEqual(await nextMessage(page), { kind: "back" });
      await catchBack(anotherIsOpen);
    }
    await assertBackLeaves();
  });

  await t.test("finds no entries left by dialogs that closed another way, however fast", async () => {
    await arrive();
    const before = await page.evaluate(() => history.length);
    await page.evaluate(async () => {
      for (let change = 0; change <= 20; change++) {
        gardenPage.catchBack(change % 2 === 0);
        await new Promise((resolve) => setTimeout(resolve, change));
      }
    });
    await waitUntilCaught();
    await catchBack(false);
    await waitForNoDialog(page);
    assert.equal(await page.evaluate(() => history.length), before + 1);
    assert.deepEqual(await unreadMessages(page), []);
    await assertBackLeaves();
  });

  await t.test("does not bring back a query that was cleared under a dialog", async () => {
    await arrive("?seed=7");
    await catchBack(true);
    await page.evaluate(() => gardenPage.clearQuery());
    await page.goBack();
    assert.deepEqual(await nextMessage(page), { kind: "back" });
    assert.equal(await page.evaluate(() => location.href), host.url);
  });

  await t.test("leaves in one press after a reload with a dialog open", async () => {
    await arrive();
    await catchBack(true);
    await page.reload();
    await assertBackLeaves();
  });
});
