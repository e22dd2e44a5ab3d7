// Two tabs on one store.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, SMALL, waitForGame } from "./harness/browser.js";
import {
  findControl,
  hurry,
  makeMove,
  playToTheEnd,
  press,
  savedGame,
  savedSettings,
  waitForScreen,
  waitForTurn,
} from "./harness/player.js";

/** Waits until `follower` offers the move that `leader` does. */
async function waitToCatchUp(follower, leader) {
  const { awaiting, places } = await waitForTurn(leader);
  await follower.waitForFunction(
    (offer) => JSON.stringify([gardenPage.outline.awaiting, gardenPage.outline.places]) === offer,
    JSON.stringify([awaiting, places]),
  );
}

/** Moves on to the next choice of a place, which tells one position from another as a roll does not. */
async function playToAChoice(page) {
  do await makeMove(page);
  while ((await waitForTurn(page)).awaiting === "roll");
}

test("two tabs", async (t) => {
  const { host, page: first } = await openGame(t, { browser: SMALL, prepare: hurry });
  const second = await first.context().newPage();
  await second.goto(host.url);
  await waitForGame(second);

  await t.test("take up each other's settings", async () => {
    await press(second, "menu");
    for (const id of ["set-up", "size-3", "seat-1", "player-easy", "close"]) await press(first, id);
    await second.waitForFunction(() => JSON.parse(gardenPage.read("settings.json")).gardeners?.[1].bot);
    await press(second, "mute");
    await press(second, "close");
    await first.waitForFunction(() => JSON.parse(gardenPage.read("settings.json")).muted);
    assert.equal((await savedSettings(first)).gardeners[1].bot, "easy");

    for (const id of ["set-up", "seat-1"]) await press(second, id);
    assert.equal((await findControl(second, "player-easy")).label, "Easy computer, chosen");
    for (const id of ["player-person", "close", "home"]) await press(second, id);
    await first.waitForFunction(() => gardenPage.outline.controls.some(({ label }) => label === "Basil: Frog, person"));
    assert.equal((await savedSettings(first)).muted, true);
  });

  await t.test("take up each other's moves", async () => {
    // Not from a link, whose game would not be scored, so the seed is a fresh one.
    await press(first, "play");
    await playToAChoice(first);
    const saved = await savedGame(first);
    t.diagnostic(`seed ${saved.seed}`);

    await press(second, "continue");
    await waitToCatchUp(second, first);
    assert.deepEqual(await savedGame(second), saved);

    await playToAChoice(second);
    await waitToCatchUp(first, second);
    assert.notDeepEqual(await savedGame(first), saved);
  });

  await t.test("both see a whole game end, and count one win", async () => {
    await playToTheEnd(first);
    await waitForScreen(second, "Results");
    const { controls } = await waitForTurn(second);
    assert.deepEqual(JSON.stringify(controls).match(/[1-9]\d* wins? so far/g), ["1 win so far"]);
  });
});
