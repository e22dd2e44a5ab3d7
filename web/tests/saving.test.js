// Links, reloads and storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openGame, readTrouble, waitForGame } from "./harness/browser.js";
import { hurry, makeMove, press, savedGame, waitForTurn, waitToRead } from "./harness/player.js";

const LINK = "size=3&seed=7&gardener=Poppy&bot=hard";
/** Small, since software WebGL pays for every pixel. */
const browser = { viewport: { width: 640, height: 360 } };

test("a game from a link outlives a reload between two items, a lost context and another link", async (t) => {
  const { host, page } = await openGame(t, { query: LINK, browser, prepare: hurry });
  assert.equal(page.url(), host.url);
  await makeMove(page);
  await makeMove(page);
  const [{ places }, saved] = [await waitForTurn(page), await savedGame(page)];
  assert.deepEqual(saved.turns, [{ dice: [1, 5], planted: [[0, 0]] }]);
  assert.equal(saved.gardeners[1].bot, "hard");
  const isBackWhereItWas = async () => {
    await waitForGame(page);
    assert.deepEqual((await waitForTurn(page)).places, places);
    assert.deepEqual(await savedGame(page), saved);
  };

  await page.reload();
  await isBackWhereItWas();

  await page.evaluate(() => garden.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await readTrouble(page), /Reload/);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await isBackWhereItWas();

  await page.goto(`${host.url}?size=5&gardener=Ann&gardener=Bo`);
  await waitForGame(page);
  await press(page, "Keep it");
  await press(page, "Continue");
  await isBackWhereItWas();
});

test("a bad link and a cut-off save are explained, the save is kept, and a file opens", async (t) => {
  const cutOff = '{"format": 1, "size"';
  const prepare = (page) => page.addInitScript((text) => (localStorage["nancys-garden/save.json"] = text), cutOff);
  const { page } = await openGame(t, { query: "size=99&gardener=Ann&bot=easy", browser, prepare });
  for (const words of ["from 3 to 64", "kept as unreadable-1-save.json"]) {
    await waitToRead(page, words);
    await press(page, "OK");
  }
  assert.equal(await page.evaluate(() => gardenPage.read("unreadable-1-save.json")), cutOff);
  await waitToRead(page, "Add a gardener");

  await press(page, "Menu");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a game");
  await (await chooser).setFiles(fileURLToPath(new URL("../../tests/fixtures/seed-7.json", import.meta.url)));
  await waitToRead(page, "Basil wins!");
});

test("with storage blocked the player is told once and plays on", async (t) => {
  const block = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const { page } = await openGame(t, { query: LINK, browser, prepare: (page) => page.addInitScript(block) });
  await waitToRead(page, "could not be saved");
  await press(page, "OK");
  await makeMove(page);
  await makeMove(page);
  assert.equal((await waitForTurn(page)).awaiting, "place");
});
