// Twists, the tour, the garden of the day and the album, on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openGame, SMALL, SMALL_PHONE, waitForGame } from "./harness/browser.js";
import {
  downloadWith,
  hurry,
  playToTheEnd,
  press,
  savedGame,
  SEED_7,
  tap,
  waitForFrames,
  waitForScreen,
  waitToRead,
} from "./harness/player.js";

const ALBUM = fileURLToPath(new URL("../../tests/fixtures/album-1.json", import.meta.url));

test("a star of the tour outlasts a reload, and the album travels as a file", async (t) => {
  const { page } = await openGame(t, { browser: SMALL_PHONE, prepare: hurry });
  await tap(page, "tour", "garden-1", "play");
  await playToTheEnd(page, "touch");
  await page.reload();
  await waitForGame(page);
  await tap(page, "home", "album", "more");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "open-record")]);
  await chooser.setFiles(ALBUM);
  await waitToRead(page, "added to this one");
  await tap(page, "close", "more");
  const cards = Object.values(JSON.parse(await downloadWith(page, "save-album")).cards);
  const members = Object.fromEntries(cards.map((card) => [card.label.name, card]));
  assert.deepEqual(Object.keys(members).sort(), ["Abuela", "Mia", "Poppy", "Zoë"]);
  assert.ok(members.Poppy.tour[1] >= 1);
});

test("the garden of the day is that of the phone's own calendar, and ends in lines for a chat", async (t) => {
  const prepare = async (page) => {
    await hurry(page);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => {
      const RealDate = Date;
      globalThis.Date = class extends RealDate {
        constructor(...given) {
          super(...(given.length > 0 ? given : ["2026-12-24T20:00Z"]));
        }
      };
    });
  };
  const { host, page } = await openGame(t, { browser: { ...SMALL_PHONE, timezoneId: "Pacific/Auckland" }, prepare });
  await tap(page, "daily", "play");
  await playToTheEnd(page, "touch");
  // The desktop's tests have the same seed for this day.
  assert.equal((await savedGame(page)).seed, 689_926);

  await tap(page, "share");
  await waitToRead(page, "Paste it into a chat");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.deepEqual([lines[0], lines.at(-1)], ["Crazy Nancy’s Garden, 25 December 2026", `${host.url}?daily=2026-12-25`]);
});

test("taps dig ponds and give a fence and a head start", async (t) => {
  const { page } = await openGame(t, { browser: SMALL_PHONE, prepare: hurry });
  await tap(page, "set-up", "size-3", "more", "dig-0-2", "seat-0", "fence", "head-start-up");
  await waitToRead(page, "Head start: saves");
  await tap(page, "close", "play");
  await playToTheEnd(page, "touch");
  const { format, ponds, gardeners } = await savedGame(page);
  assert.deepEqual([format, ponds, gardeners[0].fence], [2, [[0, 2]], true]);
  assert.ok(gardeners[0].head_start && !gardeners[1].head_start);
});

test("a second loss running is evened up with a head start", async (t) => {
  const score = { gardeners: [{ name: "Poppy" }, { name: "Basil" }], wins: [0, 1], losses: [1, 0] };
  const nearlyLost = JSON.stringify({ ...SEED_7, turns: SEED_7.turns.slice(0, -1) });
  const prepare = async (page) => {
    await hurry(page, { size: 3, score });
    await page.addInitScript((text) => (localStorage["nancys-garden/save.json"] ??= text), nearlyLost);
  };
  const { page } = await openGame(t, { browser: SMALL_PHONE, prepare });
  await tap(page, "continue");
  await playToTheEnd(page, "touch");
  await tap(page, "even-up", "rematch");
  await waitForScreen(page, "Play");
  const [poppy, basil] = (await savedGame(page)).gardeners;
  assert.ok(poppy.head_start && !basil.head_start);
});

test("the game starts without its sprites, and draws them when they come", async (t) => {
  let isReachable = false;
  const prepare = async (page) => {
    await hurry(page);
    await page.route("**/sprites/*", (route) => (isReachable ? route.continue() : route.abort()));
  };
  const { page } = await openGame(t, { browser: { ...SMALL, serviceWorkers: "block", draws: true }, prepare });
  await press(page, "tour");
  await waitForScreen(page, "Tour");
  await page.mouse.move(0, 0);
  await waitForFrames(page);
  const without = await page.screenshot();
  await waitForFrames(page);
  assert.ok(without.equals(await page.screenshot()), "the screen is not still");

  isReachable = true;
  for (let tries = 0; without.equals(await page.screenshot()); tries++) {
    assert.ok(tries < 120, "nothing was drawn");
    await page.waitForTimeout(500);
  }
});
