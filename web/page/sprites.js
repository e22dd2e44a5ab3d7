// Fetches the sprites that the first screen does without.

import { send } from "./messages.js";

const RETRY_MS = 5000;

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();

/** @param {string} names A JSON array of paths without `.png`. */
export function fetchSprites(names) {
  fetchAll(JSON.parse(names));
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

/** @param {string[]} names */
async function fetchAll(names) {
  const outcomes = await Promise.allSettled(names.map(fetchOne));
  const missing = names.filter((_, index) => outcomes[index].status === "rejected");
  if (missing.length < names.length) send({ kind: "sprites" });
  if (missing.length > 0) setTimeout(fetchAll, RETRY_MS, missing);
}

/** @param {string} name */
async function fetchOne(name) {
  const response = await fetch(`${name}.png`);
  if (!response.ok) throw new Error(response.statusText);
  arrived.set(name, new Uint8Array(await response.arrayBuffer()));
}
