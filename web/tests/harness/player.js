// Someone at the screen, who finds buttons and places in the game's outline of it.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { latestKeptGame } from "./kept-games.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {"mouse" | "touch" | "keyboard"} Hands
 */

/** Skips the waits and the motion, which software WebGL draws slowly. */
export const QUICK = { format: 1, speed: "instant", reduced_motion: true };
const FRAMES_TO_ANSWER = 3;

/** The desktop's test plays this same game. */
export const SEED_7_FILE = fileURLToPath(new URL("../../../tests/fixtures/seed-7.json", import.meta.url));
export const SEED_7 = JSON.parse(await readFile(SEED_7_FILE, "utf8"));

/** @param {Page} page Call before it opens the game. */
export async function hurry(page, settings = {}) {
  const text = JSON.stringify({ ...QUICK, ...settings });
  await page.addInitScript((text) => (localStorage["nancys-garden/settings.json"] ??= text), text);
}

/** @param {Page} page */
export async function savedGame(page) {
  return latestKeptGame(page);
}

/** @param {Page} page */
export async function savedSettings(page) {
  return JSON.parse(await page.evaluate(() => gardenPage.read("settings.json")));
}

/**
 * @param {Page} page
 * @param {string} screen
 */
export async function waitForScreen(page, screen) {
  await page.waitForFunction((screen) => gardenPage.outline?.screen === screen, screen);
}

/**
 * @param {Page} page
 * @param {string} words
 */
export async function waitToRead(page, words) {
  await page.waitForFunction((words) => gardenPage.outline?.texts.some((text) => text.includes(words)), words);
}

/**
 * Waits until a person may roll or plant, or the results show.
 * @param {Page} page
 */
export async function waitForTurn(page) {
  const found = await page.waitForFunction(() => {
    const seen = gardenPage.outline;
    return seen?.ready && (seen.awaiting || seen.screen === "Results") && seen;
  });
  return found.jsonValue();
}

/**
 * Gives input once the game is ready for it, and lets the game take it, so that the next outline read is not stale.
 * @param {Page} page
 * @param {() => Promise<void>} give
 */
async function whenReady(page, give) {
  await page.waitForFunction(() => gardenPage.outline?.ready);
  await give();
  await waitForFrames(page);
}

/**
 * Waits until the game has had the frames to answer what has just happened.
 * @param {Page} page
 */
export async function waitForFrames(page) {
  await page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, FRAMES_TO_ANSWER);
}

/**
 * @param {Page} page
 * @param {[number, number]} at
 * @param {Hands} hands
 */
export async function pointAt(page, [x, y], hands = "mouse") {
  await whenReady(page, () => (hands === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)));
}

/**
 * @param {Page} page
 * @param {string} key
 */
export async function pressKey(page, key) {
  await whenReady(page, () => page.keyboard.press(key));
}

/**
 * Waits until a control can be pressed.
 * @param {Page} page
 * @param {string} id
 * @returns {Promise<{label: string, at: [number, number]}>}
 */
export async function findControl(page, id) {
  const found = await page.waitForFunction((id) => {
    const seen = gardenPage.outline;
    return seen?.ready && seen.controls.find((control) => control.id === id && control.enabled);
  }, id);
  return found.jsonValue();
}

/**
 * @param {Page} page
 * @param {string} id
 * @param {Hands} [hands]
 */
export async function press(page, id, hands) {
  await pointAt(page, (await findControl(page, id)).at, hands);
}

/**
 * @param {Page} page
 * @param {string[]} ids
 */
export async function tap(page, ...ids) {
  for (const id of ids) await press(page, id, "touch");
}

/**
 * From the first screen.
 * @param {Page} page
 * @param {Hands} [hands]
 */
export async function startQuickGame(page, hands) {
  for (const id of ["set-up", "size-3", "play"]) await press(page, id, hands);
}

/**
 * Presses a control that downloads a file, and gives the file's text.
 * @param {Page} page
 * @param {string} id
 */
export async function downloadWith(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, id)]);
  return readFile(await download.path(), "utf8");
}

/**
 * Rolls, or plants in the first place. False once the results show.
 * @param {Page} page
 * @param {Hands} hands
 */
export async function makeMove(page, hands = "mouse") {
  const seen = await waitForTurn(page);
  if (!seen.awaiting) return false;

  if (hands === "keyboard") {
    await pressKey(page, "Enter");
  } else if (seen.awaiting === "roll") {
    await press(page, "roll", hands);
  } else {
    await pointAt(page, seen.places[0].at, hands);
    if (hands === "touch") {
      await page.waitForFunction(() => gardenPage.outline.texts.some((text) => /Tap it again|Careful!/.test(text)));
      await pointAt(page, seen.places[0].at, hands);
    }
  }
  await page.waitForFunction((before) => {
    const { awaiting, places, texts } = gardenPage.outline;
    return JSON.stringify([awaiting, places, texts]) !== before;
  }, JSON.stringify([seen.awaiting, seen.places, seen.texts]));
  return true;
}

/**
 * @param {Page} page
 * @param {Hands} [hands]
 */
export async function playToTheEnd(page, hands) {
  while (await makeMove(page, hands));
}
