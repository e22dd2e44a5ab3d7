// The page with its wasm held back, so that a test is the only caller of `gardenPage`.

import { openPage } from "./browser.js";
import { startHost } from "./host.js";

/** @typedef {import("playwright-core").Page} Page */

/** Unlike the game's own, to show that the page has none. */
export const NAME_WORDS = JSON.stringify({ title: "Nom <i>du</i> jardinier", ok: "Valider", cancel: "Annuler" });
export const LINK_WORDS = JSON.stringify({ title: "Copiez ce lien", done: "Terminé" });

/**
 * @param {import("node:test").TestContext} t
 * @param {{query?: string, browser?: import("./browser.js").BrowserOptions}} [options]
 */
export async function openWithoutGame(t, { query, browser } = {}) {
  const host = await startHost(t, { subPath: "/garden/", stalled: /\.wasm$/ });
  const page = await openPage(t, browser);
  await page.goto(query ? `${host.url}?${query}` : host.url);
  await standIn(page);
  return { host, page };
}

/**
 * Takes the game's place in a page that has just loaded, and keeps what it is sent.
 * @param {Page | import("playwright-core").Frame} page
 */
export async function standIn(page) {
  await page.evaluate(() => {
    globalThis.messages = [];
    gardenPage.listen((json) => messages.push(JSON.parse(json)));
    gardenPage.takeFragment();
    gardenPage.ready();
  });
}

/** @param {Page} page */
export async function nextMessage(page) {
  return (await page.waitForFunction(() => messages.shift(), null, { polling: 50 })).jsonValue();
}

/**
 * Those that `nextMessage` has not taken.
 * @param {Page} page
 */
export function unreadMessages(page) {
  return page.evaluate(() => messages.splice(0));
}

/**
 * @param {Page} page
 * @param {string} [problem]
 */
export function askName(page, problem = "") {
  return page.evaluate(([problem, words]) => gardenPage.askName("Poppy", problem, words), [problem, NAME_WORDS]);
}

/**
 * Waits until the canvas has the focus again and the history has no entry in use for a dialog.
 * @param {Page} page
 */
export async function waitForNoDialog(page) {
  await page.waitForFunction(() => document.activeElement.id === "garden" && history.state === null);
}
