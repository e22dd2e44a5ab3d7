// What keeps the album safe: the family's server, and storage that the browser leaves alone.

import { askWithin } from "./asking.js";
import { send } from "./messages.js";

/** @type {number} */
const ANSWER_MS = 30_000;

/**
 * As plain text, so that another site's server needs no preflight.
 * @param {string} url
 * @param {string} body
 * @param {string} language For the text of a refusal.
 * @returns {Promise<void>}
 */
export async function postAlbum(url, body, language) {
  // Only from now, so that a game with no family's album is not woken. Adding them again does nothing.
  addEventListener("online", tellOfReturn);
  document.addEventListener("visibilitychange", tellOfReturn);
  /** @type {RequestInit} */
  const request = { method: "POST", body, headers: { "Accept-Language": language }, redirect: "error" };
  send({ kind: "album", text: await askWithin(url, request, ANSWER_MS) });
}

/** @returns {void} */
function tellOfReturn() {
  if (!document.hidden) send({ kind: "returned" });
}

/**
 * Plain HTTP has no way to ask, and any browser may say no.
 * @returns {void}
 */
export function keepStorage() {
  navigator.storage?.persist().catch(() => false);
}

/** @returns {boolean} Whether this is an icon on an iPhone's or an iPad's Home Screen. */
export function isAnIcon() {
  return "standalone" in navigator && navigator.standalone === true;
}
