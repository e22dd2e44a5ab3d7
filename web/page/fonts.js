// Fetches fonts for the letters that the game's own lack.

import { fontsFor } from "./font-index.js";
import { send } from "./messages.js";
import { fetchOnDemand, offered } from "./on-demand.js";

const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 300_000;
const TRUETYPE_SIGNATURE = [0, 1, 0, 0];

/** @type {Map<string, Promise<any>>} The files that have come or are on their way. */
const fetches = new Map();
/** @type {Uint8Array[]} */
const untaken = [];
let arrivals = 0;

/** @type {Set<string>} Letters to try again. */
const failed = new Set();
let retryMs = FIRST_RETRY_MS;
/** @type {number | undefined} */
let retryTimer;

/** @param {string} letters Sent back once their fonts have come or failed. */
export async function fetchFonts(letters) {
  await fetchFor(letters);
  send({ kind: "fonts", letters });
}

/** @returns {Uint8Array | undefined} Only once for each. */
export function takeFont() {
  return untaken.shift();
}

/** @param {string} letters */
async function fetchFor(letters) {
  try {
    const index = await once("index.json", (file) => fetchOnDemand(file, offered.fontsVersion, parseIndex));
    const fonts = fontsFor(index, letters).map(({ file, version }) => once(file, (file) => fetchFont(file, version)));
    await Promise.allSettled(fonts);
    await Promise.all(fonts);
  } catch {
    for (const letter of letters) failed.add(letter);
    retryTimer ??= setTimeout(retry, retryMs);
  }
}

/**
 * @template T
 * @param {string} name
 * @param {(file: string) => Promise<T>} get Called again only after it has failed.
 * @returns {Promise<T>}
 */
function once(name, get) {
  if (!fetches.has(name)) {
    fetches.set(name, get(`fonts/${name}`));
    fetches.get(name).catch(() => fetches.delete(name));
  }
  return fetches.get(name);
}

/**
 * @param {string} file
 * @param {string} version
 */
async function fetchFont(file, version) {
  untaken.push(await fetchOnDemand(file, version, checkFont));
  arrivals++;
}

async function retry() {
  if (failed.size === 0) return;
  clearTimeout(retryTimer);
  retryTimer = undefined;
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  const [letters, before] = [[...failed].join(""), arrivals];
  failed.clear();
  await fetchFor(letters);
  if (failed.size === 0) retryMs = FIRST_RETRY_MS;
  if (arrivals > before) send({ kind: "fonts", letters: "" });
}

/**
 * @param {Uint8Array} bytes
 * @returns {import("./font-index.js").Entry[]}
 */
function parseIndex(bytes) {
  const index = JSON.parse(new TextDecoder().decode(bytes));
  if (!Array.isArray(index)) throw new Error("not an index of fonts");
  return index;
}

/** @param {Uint8Array} bytes */
function checkFont(bytes) {
  if (!TRUETYPE_SIGNATURE.every((byte, at) => bytes[at] === byte)) throw new Error("not a font");
  return bytes;
}

addEventListener("online", retry);
