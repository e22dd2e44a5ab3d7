// Someone at the screen, who finds buttons and places in the game's outline of it.

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {"mouse" | "touch" | "keyboard"} Hands
 */

/** Skips the waits and the motion, which software WebGL draws slowly. */
const QUICK = { format: 1, speed: "instant", reduced_motion: true };

/** @param {Page} page Call before it opens the game. */
export async function hurry(page, settings = {}) {
  const text = JSON.stringify({ ...QUICK, ...settings });
  await page.addInitScript((text) => (localStorage["nancys-garden/settings.json"] ??= text), text);
}

/** @param {Page} page */
export async function savedGame(page) {
  return JSON.parse(await page.evaluate(() => gardenPage.read("save.json")));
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
    return seen && (seen.awaiting || seen.screen === "Results") && seen;
  });
  return found.jsonValue();
}

/**
 * @param {Page} page
 * @param {[number, number]} at
 * @param {Hands} hands
 */
export async function pointAt(page, [x, y], hands = "mouse") {
  await (hands === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {Hands} [hands]
 */
export async function press(page, label, hands) {
  const found = await page.waitForFunction(
    (label) => gardenPage.outline?.controls.find((control) => control.label === label)?.at,
    label,
  );
  await pointAt(page, await found.jsonValue(), hands);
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
    await page.keyboard.press("Enter");
  } else if (seen.awaiting === "roll") {
    await press(page, "Roll", hands);
  } else {
    await pointAt(page, seen.places[0].at, hands);
    if (hands === "touch") {
      await waitToRead(page, "Tap it again");
      await pointAt(page, seen.places[0].at, hands);
    }
  }
  await page.waitForFunction(
    (before) => !gardenPage.outline.awaiting || JSON.stringify(gardenPage.outline.places) !== before,
    JSON.stringify(seen.places),
  );
  return true;
}

/**
 * @param {Page} page
 * @param {Hands} [hands]
 */
export async function playToTheEnd(page, hands) {
  while (await makeMove(page, hands));
}
