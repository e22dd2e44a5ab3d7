// A family in one room, through the real server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { HOME_NETWORK, openGame, openPage, SMALL, SMALL_PHONE, waitForGame } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import { hurry, savedGame, tap, waitForScreen, waitToRead } from "./harness/player.js";
import { openWindow, startServer } from "./harness/program.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {{outline: () => Promise<any>, pointAt: (at: [number, number]) => Promise<unknown>}} Device
 */

/** @param {import("node:test").TestContext} t */
async function browse(t, browser, url) {
  const page = await openPage(t, { ...browser, ...HOME_NETWORK });
  await hurry(page);
  await page.goto(url);
  await waitForGame(page);
  return page;
}

/** @param {Page} page */
async function answer(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("button", { name: "OK" }).tap();
}

/** @param {Page} page @returns {Device} */
function deviceOf(page) {
  return { outline: () => page.evaluate(() => gardenPage.outline), pointAt: (at) => page.touchscreen.tap(...at) };
}

/** @param {Device} device @returns {Promise<boolean>} Whether the control was there to press. */
async function tryToPress(device, id) {
  const seen = await device.outline();
  const control = seen?.ready && seen.controls.find((it) => it.id === id && it.enabled);
  if (control) await device.pointAt(control.at);
  return Boolean(control);
}

/** @param {Device} device Rolls, or points at the first place. */
async function takePart(device) {
  const seen = await device.outline();
  if (seen.awaiting === "roll") await tryToPress(device, "roll");
  else if (seen.awaiting && seen.ready) await device.pointAt(seen.places[0].at);
}

test("three phones, a desktop and a watcher play a game and a rematch at once, through a reload and a restart", async (t) => {
  const server = await startServer(t);
  const mia = await browse(t, SMALL_PHONE, `http://garden.internal:${server.port}/`);
  assert.equal(await mia.evaluate(() => isSecureContext), false);
  await tap(mia, "online", "open-room", "garden", "size-3", "close", "join");
  await answer(mia, "Mia");
  await tap(mia, "face-fox", "close");
  const code = new URL(mia.url()).searchParams.get("room");
  const room = async () => (await fetch(`http://127.0.0.1:${server.port}/api/rooms/${code}`)).json();

  const gran = await browse(t, SMALL_PHONE, `http://garden.internal:${server.port}/`);
  await tap(gran, "online", "code");
  await answer(gran, ` ${code.toLowerCase()} `);
  await tap(gran, "join");
  await answer(gran, "<b>Gran");
  await tap(gran, "close");

  const desktop = await openWindow(t, ["--join", (await room()).link]);
  await eventually(() => tryToPress(desktop, "join"));
  await eventually(async () => (await desktop.outline()).dialog);
  // There is no window manager to give it the keys.
  await desktop.xdotool("search", "--class", "nancys-garden", "windowfocus", "--sync");
  await desktop.xdotool("sleep", 1, "type", "Leo");
  await desktop.xdotool("sleep", 1, "key", "Return");
  await waitToRead(mia, "Leo");
  await eventually(async () => (await desktop.outline()).controls.some(({ id }) => id === "rename"));
  await eventually(() => tryToPress(desktop, "close"));
  const dad = await browse(t, SMALL_PHONE, mia.url());
  await tap(dad, "join");
  await answer(dad, "Dad");
  await tap(dad, "close");
  await eventually(async () => (await room()).settings.at_once);
  const watcher = await browse(t, SMALL, mia.url());

  const players = [deviceOf(mia), deviceOf(gran), desktop, deviceOf(dad)];
  const playUntil = async (done) => {
    for (let state = await room(); !done(state); state = await room()) {
      const last = players[state.awaited.at(-1).seat];
      await eventually(async () => (await room()).v > state.v || void (await takePart(last)));
    }
  };
  const startAGame = async () => {
    await tap(mia, "start");
    await eventually(async () => (await room()).next);
  };
  const finishTheGame = async () => {
    const { seats } = await room();
    await playUntil((state) => !state.next);
    const news = `${(await room()).seats.find(({ wins }, seat) => wins !== seats[seat].wins).name} wins!`;
    for (const page of [mia, gran, dad, watcher]) await waitToRead(page, news);
    await eventually(async () => (await desktop.outline()).texts.includes(news));
  };

  await startAGame();
  await playUntil((state) => state.record.turns.length >= 3);
  await gran.reload();
  await waitForGame(gran);
  await playUntil((state) => state.record.turns.length >= 6);
  await server.kill();
  for (const page of [mia, gran, watcher]) await waitToRead(page, "Reconnecting");
  await server.comeBack();
  await finishTheGame();
  await startAGame();
  await finishTheGame();

  assert.deepEqual(
    (await room()).seats.map(({ name }) => name),
    ["Mia", "<b>Gran", "Leo", "Dad"],
  );
  const albumOf = (page) => page.evaluate(() => JSON.parse(gardenPage.read("album.json") ?? "{}").shelf?.games.length ?? 0);
  assert.deepEqual(await Promise.all([mia, gran, watcher].map(albumOf)), [2, 2, 0]);
  assert.ok(!(await savedGame(mia)), "a local game was written");
});

test("on a static host the online door asks for a server's link, and goes to its page", async (t) => {
  const server = await startServer(t);
  const { page } = await openGame(t, { browser: SMALL_PHONE, prepare: hurry });
  await tap(page, "online");
  await waitToRead(page, "needs a server’s link");
  await tap(page, "open-room");
  await answer(page, `127.0.0.1:${server.port}`);
  await page.waitForURL(({ port, search }) => port === server.port && search.startsWith("?room="));
  await waitForScreen(page, "Lobby");
  await waitToRead(page, "This Wi-Fi only");
});
