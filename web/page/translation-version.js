// A stored page can be older than its host, whose translations may name their messages differently.

import { leavePage } from "./back.js";
import { offered } from "./on-demand.js";
import { updateRelease } from "./release.js";

/** @type {RegExp} The line that scripts/stamp-release ends each translation with. */
const STAMP = /^### Version (\d+)$/m;

/** @type {boolean} Whether another release has been stored since this page loaded. */
let isSuperseded = false;
navigator.serviceWorker?.addEventListener("controllerchange", () => (isSuperseded = true));

/**
 * @param {string} translation
 * @returns {string}
 */
export function versionOf(translation) {
  return STAMP.exec(translation)?.[1] ?? "";
}

/**
 * Reloads into the host's release if the translation belongs to it. The caller must limit the wait.
 * @param {string | undefined} translation
 * @param {() => boolean} hasGameStarted It is then left to play.
 * @returns {Promise<void>}
 */
export async function matchRelease(translation, hasGameStarted) {
  if (translation === undefined || versionOf(translation) === offered.localesVersion) return;
  await updateRelease();
  if (!isSuperseded || hasGameStarted()) return;
  leavePage(() => location.reload());
  // The game must not start meanwhile, and use up the link.
  await new Promise(() => {});
}
