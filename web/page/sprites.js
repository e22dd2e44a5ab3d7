// Fetches the sprites: the first screen's beside the wasm, then the rest, with any that the game misses ahead of them.

import { send } from "./messages.js";

const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 60_000;
/** Few enough that one which is missed need not wait long on a slow line. */
const AT_ONCE = 6;
/** The game draws its screen afresh each time that it is told of arrivals. */
const GATHER_MS = 300;

/** @type {string[]} */
const waiting = [];
/** @type {Set<string>} */
const begun = new Set();
/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
/** @type {Set<string>} */
const missed = new Set();
let fetching = 0;
/** @type {number | undefined} */
let telling;

/** @param {string} names A JSON array of file names without `.png`. */
export function fetchSprites(names) {
  waiting.push(...JSON.parse(names));
  fetchMore();
}

/**
 * @param {string} name
 * @returns {Uint8Array | undefined} Only once for each.
 */
export function takeSprite(name) {
  const png = arrived.get(name);
  arrived.delete(name);
  if (!png) missed.add(name);
  fetchOnce(name);
  return png;
}

function tellSoon() {
  const tell = () => {
    clearTimeout(telling);
    telling = undefined;
    send({ kind: "sprites" });
  };
  if (missed.size === 0) tell();
  else telling ??= setTimeout(tell, GATHER_MS);
}

function fetchMore() {
  while (fetching < AT_ONCE && waiting.length > 0) fetchOnce(waiting.shift());
}

/** @param {string} name */
function fetchOnce(name) {
  if (begun.has(name)) return;
  begun.add(name);
  fetchOne(name, FIRST_RETRY_MS);
}

/**
 * Each is drawn as it comes, so that one slow file holds back no other.
 * @param {string} name
 * @param {number} retryMs
 */
async function fetchOne(name, retryMs) {
  fetching++;
  try {
    const response = await fetch(`sprites/${name}.png`);
    if (!response.ok) throw new Error(response.statusText);
    arrived.set(name, new Uint8Array(await response.arrayBuffer()));
    if (missed.delete(name)) tellSoon();
  } catch {
    setTimeout(fetchOne, retryMs, name, Math.min(2 * retryMs, LONGEST_RETRY_MS));
  }
  fetching--;
  fetchMore();
}
