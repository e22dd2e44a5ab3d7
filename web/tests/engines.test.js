// The game in the two browser engines that are not Chromium's.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, SMALL, waitForGame } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import {
  hurry,
  makeMove,
  playToTheEnd,
  press,
  QUICK,
  savedGame,
  SEED_7,
  SEED_7_FILE,
  waitForScreen,
  waitForTurn,
  waitToRead,
} from "./harness/player.js";
import { startServer } from "./harness/program.js";
import { drivePage, ENGINES } from "./harness/webdriver.js";

/** A screen of one colour is a few kB. */
const SMALLEST_PICTURE_BYTES = 50_000;

async function joinAs(page, name) {
  const isAsked = () => page.evaluate(() => document.getElementById("name-dialog").open);
  await eventually(async () => (await isAsked()) || void (await press(page, "join")), "the name's box");
  await page.type("#name-field", name);
  await page.click("#name-form .primary");
  await waitToRead(page, name);
  await press(page, "close");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const site = `http://127.0.0.1:${(await startServer(t)).port}/`;
    const page = await drivePage(t, engine);
    await page.goto(`${site}icons/logo.svg`);
    await page.evaluate((text) => (localStorage["nancys-garden/settings.json"] = text), JSON.stringify(QUICK));

    await t.test("draws a game, and plays it with the desktop's rolls, through a reload", async () => {
      await page.goto(`${site}?size=3&seed=7&gardener=Poppy&gardener=Basil`);
      await waitForGame(page);
      for (let move = 0; move < 4; move++) await makeMove(page);
      assert.ok((await page.screenshot()).length > SMALLEST_PICTURE_BYTES, "the screen is blank");
      const before = await savedGame(page);
      await page.reload();
      await waitForGame(page);
      assert.ok((await waitForTurn(page)).awaiting);
      assert.deepEqual(await savedGame(page), before);
      await playToTheEnd(page);
      assert.deepEqual(await savedGame(page), SEED_7);
    });

    await t.test("opens a record", async () => {
      await page.goto(site);
      await waitForGame(page);
      await waitForScreen(page, "Home");
      await page.type("#record-chooser", SEED_7_FILE);
      await waitToRead(page, "Basil wins!");
    });

    await t.test("joins a room that Chromium opened, where each sees the other's move", async (t) => {
      const host = await openPage(t, SMALL);
      await hurry(host);
      await host.goto(site);
      await waitForGame(host);
      for (const id of ["online", "open-room"]) await press(host, id);
      await joinAs(host, "Mia");
      await page.goto(host.url());
      await waitForGame(page);
      await joinAs(page, "Gran");
      await waitToRead(host, "Gran");
      await press(host, "start");

      const code = new URL(host.url()).searchParams.get("room");
      const room = async () => (await fetch(`${site}api/rooms/${code}`)).json();
      await waitForScreen(page, "Play");
      for (let state = await room(); state.record.turns.length < 3; state = await room()) {
        await makeMove([host, page][state.next.seat]);
        await eventually(async () => (await room()).v > state.v);
      }
    });
  });
}
