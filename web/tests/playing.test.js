// Whole games, with each of mouse, touch and keyboard alone.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openGame, PHONE, SMALL } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import { limitSurface, SMALLEST_GPU_LIMIT } from "./harness/gpu.js";
import {
  downloadWith,
  hurry,
  makeMove,
  playToTheEnd,
  pointAt,
  press,
  pressKey,
  savedGame,
  SEED_7,
  startQuickGame,
  waitForTurn,
  waitToRead,
} from "./harness/player.js";

/** Runs in the page: notes the loudest sample that a running context is given. */
function listenForSound() {
  globalThis.loudest = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context.state === "running") {
      for (const sample of this.buffer.getChannelData(0)) loudest = Math.max(loudest, Math.abs(sample));
    }
    start.apply(this, times);
  };
}

test("a seeded game by mouse has the desktop's rolls, makes sound and ends in a challenge", async (t) => {
  const prepare = async (page) => {
    await hurry(page, { music: 0 });
    await page.addInitScript(listenForSound);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  };
  const browser = { viewport: { width: 1000, height: 660 }, draws: true };
  const { host, page } = await openGame(t, { query: "seed=7", browser, prepare });
  await startQuickGame(page);
  await playToTheEnd(page);
  assert.deepEqual(await savedGame(page), SEED_7);
  const loudest = await page.evaluate(() => globalThis.loudest);
  assert.ok(loudest > 0.05 && loudest < 1, `peak ${loudest}`);

  await press(page, "more");
  assert.deepEqual(JSON.parse(await downloadWith(page, "save-record")), SEED_7);

  await press(page, "more");
  const [picture] = await Promise.all([page.waitForEvent("download"), press(page, "picture")]);
  const png = await readFile(await picture.path());
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1000, 660]);
  assert.ok(png.length > 50_000, "the picture is blank");

  await press(page, "more");
  await press(page, "share");
  await waitToRead(page, "the very same dice");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${host.url}?size=3&seed=7&gardener=Poppy&gardener=Basil&end=1`);
});

test("on a phone a name is edited and a whole game is played by touch", async (t) => {
  const browser = { ...PHONE, deviceScaleFactor: 1 };
  const { page } = await openGame(t, { query: "seed=7", browser, prepare: hurry });
  for (const id of ["set-up", "size-3", "seat-0", "rename"]) await press(page, id, "touch");
  for (const name of ["Basil", "Zoë <b>"]) {
    await page.getByRole("textbox").fill(name);
    await page.getByRole("button", { name: "OK" }).tap();
    if (name === "Basil") await page.getByText("Two gardeners are called Basil").waitFor();
  }
  await waitToRead(page, "Zoë <b>");

  for (const id of ["close", "play"]) await press(page, id, "touch");
  await playToTheEnd(page, "touch");
  assert.deepEqual(await savedGame(page), { ...SEED_7, gardeners: [{ name: "Zoë <b>" }, { name: "Basil" }] });
});

test("at pixel ratio 3.5 on a small GPU, taps land on the right square", async (t) => {
  const prepare = async (page) => {
    await hurry(page);
    await page.addInitScript(limitSurface, SMALLEST_GPU_LIMIT);
  };
  const browser = { ...PHONE, draws: true };
  const { page } = await openGame(t, { query: "size=6&seed=7&gardener=Ann&gardener=Bo", browser, prepare });
  await makeMove(page, "touch");
  const { soil } = await waitForTurn(page);
  assert.ok(soil.x > 0 && soil.x + soil.width < PHONE.viewport.width && soil.width > PHONE.viewport.width * 0.75);

  const inRow5Column4 = [soil.x + (soil.width * 4.1) / 6, soil.y + (soil.height * 5.1) / 6];
  await pointAt(page, inRow5Column4, "touch");
  await waitToRead(page, "Tap it again");
  await pointAt(page, inRow5Column4, "touch");
  await eventually(async () => (await savedGame(page)).turns[0]?.planted);
  assert.deepEqual((await savedGame(page)).turns[0].planted, [[5, 4]]);
});

test("by keyboard alone, the live region tells the whole game", async (t) => {
  const { page } = await openGame(t, { query: "size=3&seed=7", browser: SMALL, prepare: hurry });
  await page.evaluate(() => {
    globalThis.heard = [];
    const note = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((line) => heard.push(line.textContent)));
    new MutationObserver(note).observe(document.querySelector("[aria-live]"), { childList: true });
  });
  await pressKey(page, "Enter");
  await pressKey(page, "Enter");
  await playToTheEnd(page, "keyboard");
  assert.deepEqual(await savedGame(page), SEED_7);

  const heard = await page.evaluate(() => globalThis.heard);
  assert.equal(heard.filter((line) => / rolled \d+: /.test(line)).length, SEED_7.turns.length);
  for (const line of [
    "Poppy goes first.",
    "Roll, button.",
    "Row 0, column 0. It fits.",
    "The rabbit nibbled the flower at row 0, column 0.",
    "There is no room for a tree.",
    "Basil wins in 6 rounds!",
  ]) {
    assert.ok(heard.includes(line), line);
  }
});
