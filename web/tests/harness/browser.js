// The Chromium on PATH, with software WebGL and the autoplay rule that visitors meet.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { skipDrawing } from "./gpu.js";
import { startHost } from "./host.js";

/**
 * @typedef {import("node:test").TestContext} TestContext
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").BrowserContextOptions & {args?: string[], draws?: boolean}} BrowserOptions
 *   With `draws`, the canvas gets its picture.
 */

/** Software WebGL on two busy cores is slow. */
export const PATIENCE_MS = 180_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Since software WebGL pays for every pixel. */
export const SMALL = { viewport: { width: 640, height: 360 } };
/** With no emulated viewport, which would hide the browser's zoom. */
export const REAL_WINDOW = { viewport: null, args: ["--window-size=1920,1080"] };
export const PHONE = { viewport: { width: 412, height: 915 }, deviceScaleFactor: 3.5, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };
/** `localhost` would count as secure, which a home network's address does not. */
export const HOME_NETWORK = { args: ["--host-resolver-rules=MAP garden.internal 127.0.0.1"] };

const CHROMIUM = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--autoplay-policy=document-user-activation-required",
  "--disable-quic",
];

/**
 * A blank page in a browser of its own, closed when the test ends.
 * @param {TestContext} t
 * @param {BrowserOptions} [options]
 * @returns {Promise<Page>}
 */
export async function openPage(t, { args = [], draws = false, ...options } = {}) {
  // A real profile: a private window cannot install a site, and its cache is too small for the wasm.
  const profile = await mkdtemp(path.join(tmpdir(), "garden-profile-"));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: CHROMIUM,
    args: [...FLAGS, ...args],
    ...DESKTOP,
    ...options,
  });
  t.after(async () => {
    await context.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  context.setDefaultTimeout(PATIENCE_MS);
  if (!draws) await context.addInitScript(skipDrawing);
  return context.pages()[0];
}

/**
 * Zooms as a visitor would, in the browser's settings.
 * @param {Page} page In a REAL_WINDOW.
 * @param {number} zoom
 */
export async function setBrowserZoom(page, zoom) {
  const settings = await page.context().newPage();
  await settings.goto("chrome://settings/appearance");
  await settings.evaluate((zoom) => chrome.settingsPrivate.setDefaultZoom(zoom), zoom);
  await settings.close();
  await page.bringToFront();
}

/**
 * Waits until the game has described its screen and the loader has gone. Fails at once if the page shows trouble.
 * @param {Page} page
 */
export async function waitForGame(page) {
  await page.waitForFunction(() => {
    const trouble = document.getElementById("trouble");
    if (trouble?.hidden === false) throw new Error(trouble.innerText);
    return globalThis.gardenPage?.outline && document.getElementById("curtain").hidden;
  });
}

/**
 * Waits until the service worker holds the whole site.
 * @param {Page} page
 */
export async function waitUntilStored(page) {
  await page.waitForFunction(() => navigator.serviceWorker.ready);
}

/**
 * Serves the site, opens it and waits for the game.
 * @param {TestContext} t
 * @param {object} [options]
 * @param {string} [options.query]
 * @param {import("./host.js").HostOptions} [options.host]
 * @param {BrowserOptions} [options.browser]
 * @param {(page: Page) => Promise<unknown>} [options.prepare] Runs before the site is opened.
 */
export async function openGame(t, options = {}) {
  const host = await startHost(t, options.host);
  const page = await openPage(t, options.browser);
  await options.prepare?.(page);
  await page.goto(options.query ? `${host.url}?${options.query}` : host.url);
  await waitForGame(page);
  return { host, page };
}

/**
 * Waits for the page's error card and returns its words.
 * @param {Page} page
 */
export async function readTrouble(page) {
  return page.getByRole("alert").innerText();
}
