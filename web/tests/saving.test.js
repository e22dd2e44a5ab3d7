// Links, reloads and storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, readTrouble, SMALL as browser, waitForGame } from "./harness/browser.js";
import {
  downloadWith,
  hurry,
  makeMove,
  playToTheEnd,
  press,
  savedGame,
  SEED_7_FILE,
  waitForScreen,
  waitForTurn,
  waitToRead,
} from "./harness/player.js";

const LINK = "size=3&seed=7&gardener=Poppy&bot=hard%3AThistle";
/** With the link's own gardeners on the score, so that counting or showing its game would be noticed. */
const FAMILY = {
  size: 4,
  real_dice: true,
  taught: true,
  gardeners: ["Mum", "Dad", "Mia"].map((name) => ({ name })),
  score: { gardeners: [{ name: "Poppy" }, { name: "Thistle", bot: "hard" }], wins: [2, 3] },
};

test("a game from a link", async (t) => {
  const { host, page } = await openGame(t, { query: LINK, browser, prepare: (page) => hurry(page, FAMILY) });
  const readSettings = () => page.evaluate(() => gardenPage.read("settings.json"));
  const settings = await readSettings();
  const { score, ...usual } = FAMILY;
  assert.deepEqual(JSON.parse(settings), { ...JSON.parse(settings), ...usual });
  const readAlbum = () => page.evaluate(() => gardenPage.read("album.json"));
  const album = await readAlbum();
  assert.deepEqual(Object.values(JSON.parse(album).line_ups[0].carried)[0].wins, score.wins);
  await page.waitForURL(host.url);
  await makeMove(page);
  await makeMove(page);
  const [{ places }, saved] = [await waitForTurn(page), await savedGame(page)];
  assert.deepEqual(saved.turns, [{ dice: [1, 5], planted: [[0, 0]] }]);
  assert.deepEqual(saved.gardeners[1], { name: "Thistle", bot: "hard" });

  const isBackWhereItWas = async () => {
    await waitForGame(page);
    assert.deepEqual((await waitForTurn(page)).places, places);
    assert.deepEqual(await savedGame(page), saved);
  };
  const waitToHear = (words) => page.getByRole("log").getByText(words).first().waitFor({ state: "attached" });

  await t.test("says whose turn it is after Undo, and Redo takes that back", async () => {
    await page.getByRole("log").evaluate((region) => region.replaceChildren());
    await press(page, "undo");
    await waitToHear("Poppy’s turn");
    assert.notDeepEqual((await waitForTurn(page)).places, places);
    await press(page, "redo");
    await isBackWhereItWas();
  });

  await t.test("outlives a reload between two items, and says whose turn it is", async () => {
    await page.reload();
    await isBackWhereItWas();
    await waitToHear("Poppy’s turn");
  });

  await t.test("outlives a lost context", async () => {
    await page.evaluate(() => garden.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    assert.match(await readTrouble(page), /Reload/);
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
    await isBackWhereItWas();
  });

  await t.test("is put aside, unasked, by another link that is reloaded as it loads", async () => {
    // From inside the page, since a reload from outside races with the navigation.
    await page.addInitScript(() => {
      const [{ type }] = performance.getEntriesByType("navigation");
      if (location.search && type === "navigate") addEventListener("DOMContentLoaded", () => location.reload());
    });
    await page.goto(`${host.url}?size=5&gardener=Ann&gardener=Bo`, { waitUntil: "commit" });
    await page.waitForFunction(() => performance.getEntriesByType("navigation")[0].type === "reload");
    await waitForGame(page);
    assert.equal((await waitForTurn(page)).awaiting, "roll");
    await makeMove(page);
    assert.equal((await savedGame(page)).size, 5);

    for (const id of ["menu", "home", "saved-games", "continue-1"]) await press(page, id);
    assert.deepEqual((await waitForTurn(page)).places, places);
  });

  await t.test("is not scored, and changes no setting", async () => {
    await playToTheEnd(page);
    assert.deepEqual((await savedGame(page)).gardeners, saved.gardeners);
    assert.doesNotMatch(JSON.stringify((await waitForTurn(page)).controls), /so far/);
    assert.deepEqual([await readSettings(), await readAlbum()], [settings, album]);
  });

  await t.test("is shared with its computer's name", async () => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "more");
    await press(page, "share");
    await waitToRead(page, "the very same dice");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${host.url}?${LINK}&end=1`);
    await press(page, "close");
  });

  await t.test("returns to its results and its review after a reload", async () => {
    const screenAfterReload = async () => {
      await page.reload();
      await waitForGame(page);
      return page.evaluate(() => gardenPage.outline.screen);
    };
    await page.waitForFunction(() => history.state === 1);
    assert.equal(await screenAfterReload(), "Results");
    await press(page, "more");
    await press(page, "review");
    await waitForScreen(page, "Review");
    assert.equal(await screenAfterReload(), "Review");
  });
});

test("a bad link and a cut-off save are explained, the save can be downloaded, and a file opens", async (t) => {
  const cutOff = '{"format": 1, "size"';
  const prepare = (page) => page.addInitScript((text) => (localStorage["nancys-garden/save.json"] = text), cutOff);
  const { page } = await openGame(t, { query: "size=99&gardener=Ann&bot=easy", browser, prepare });
  const closeDialogs = async () => {
    while (await page.evaluate(() => gardenPage.outline.dialog)) await press(page, "close");
  };
  await waitToRead(page, "from 3 to 64");
  await press(page, "close");
  assert.equal(await downloadWith(page, "download-0"), cutOff);
  await closeDialogs();
  await waitToRead(page, "Play together");

  await press(page, "saved-games");
  assert.equal(await downloadWith(page, "download-0"), cutOff);
  await closeDialogs();

  await press(page, "menu");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "open-record")]);
  await chooser.setFiles(SEED_7_FILE);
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
  await press(page, "close");
  await makeMove(page);
  await makeMove(page);
  assert.equal((await waitForTurn(page)).awaiting, "place");
});
