// Fetches the sprites that the first screen does without.

import { send } from "./messages.js";

const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 60_000;

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();

/** @param {string} names A JSON array of paths without `.png`. */
export function fetchSprites(names) {
  for (const name of JSON.parse(names)) fetchOne(name, FIRST_RETRY_MS);
}

/**
 * @param {string} name
 * @returns {Uint8Array | undefined} Only once for each.
 */
export function takeSprite(name) {
  const png = arrived.get(name);
  arrived.delete(name);
  return png;
}

/**
 * Each is drawn as it comes, so that one slow file holds back no other.
 * @param {string} name
 * @param {number} retryMs
 */
async function fetchOne(name, retryMs) {
  try {
    const response = await fetch(`${name}.png`);
    if (!response.ok) throw new Error(response.statusText);
    arrived.set(name, new Uint8Array(await response.arrayBuffer()));
  } catch {
    return setTimeout(fetchOne, retryMs, name, Math.min(2 * retryMs, LONGEST_RETRY_MS));
  }
  send({ kind: "sprites" });
}
