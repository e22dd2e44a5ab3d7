// Two families with the same names meet in one room, and each phone is left with a true album.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, SMALL_PHONE, waitForGame } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import { hurry, makeMove, tap, waitForScreen, waitToRead } from "./harness/player.js";
import { startServer } from "./harness/program.js";

/** A phone whose own Mia and Leo have so many wins. */
async function familyPhone(t, url, wins) {
  const page = await openPage(t, SMALL_PHONE);
  const gardeners = [{ name: "Mia" }, { name: "Leo" }];
  await hurry(page, { gardeners, score: { gardeners, wins } });
  await page.goto(url);
  await waitForGame(page);
  return page;
}

async function sitDown(page, name) {
  await tap(page, "join");
  await page.getByRole("textbox").fill(name);
  await page.getByRole("button", { name: "OK" }).tap();
  await tap(page, "close");
}

/** Each card's name and wins, after a fresh visit. */
async function cards(page, url) {
  await page.goto(url);
  await waitForGame(page);
  await tap(page, "album");
  await waitForScreen(page, "Album");
  const { controls } = await page.evaluate(() => gardenPage.outline);
  const labels = controls.filter(({ id }) => id.startsWith("member-")).map(({ label }) => label);
  return Object.fromEntries(labels.map((label) => [label.match(/\w+/)[0], Number(label.match(/\d+/)[0])]));
}

test("a room credits each phone's own seat, and nobody's namesake", async (t) => {
  const home = `http://127.0.0.1:${(await startServer(t)).port}/`;
  const first = await familyPhone(t, home, [5, 1]);
  await tap(first, "online", "open-room", "garden", "size-3", "close");
  await sitDown(first, "Mia");
  const second = await familyPhone(t, first.url(), [2, 7]);
  await sitDown(second, "leo");
  const room = async () => (await fetch(`${home}api/rooms/${new URL(first.url()).searchParams.get("room")}`)).json();

  await tap(first, "start");
  await eventually(async () => (await room()).next);
  for (let state = await room(); state.next; state = await room()) {
    await makeMove([first, second][state.next.seat], "touch");
    await eventually(async () => (await room()).v > state.v);
  }
  const [mia, leo] = (await room()).seats.map(({ wins }) => wins ?? 0);
  assert.equal(mia + leo, 1);
  for (const page of [first, second]) await waitToRead(page, "wins!");

  assert.deepEqual(await cards(first, home), { Mia: 5 + mia, Leo: 1 });
  assert.deepEqual(await cards(second, home), { Mia: 2, Leo: 7 + leo });
});
