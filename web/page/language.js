// Settles the language to start in, and fetches translations. English is in the wasm and in index.html.

import { dropLanguageFromAddress, languageInAddress } from "./links.js";
import { send } from "./messages.js";
import { fetchOnDemand, offered } from "./on-demand.js";
import { read } from "./storage.js";
import { matchRelease, versionOf } from "./translation-version.js";
import { plainMessage, showWords } from "./words.js";

const ENGLISH = "en";
/** How long a game that could start waits for its translation. */
const PATIENCE_MS = 5000;

const asked = ours(languageInAddress());
const device = navigator.languages.map(ours).find(Boolean) ?? ENGLISH;
const starting = asked ?? ours(storedLanguage()) ?? device;

/** @type {Map<string, string>} The files that have arrived, by tag. */
const texts = new Map();

/**
 * Starts fetching the language to start in, and shows the page in it when it comes.
 * @returns {() => Promise<void>} Waits a little longer for it. From then on only the game changes the language.
 */
export function settleLanguage() {
  let isTooLate = false;
  const arrival =
    starting === ENGLISH ||
    fetchText(starting)
      .then(() => isTooLate || show(starting))
      .then(() => matchRelease(texts.get(starting), () => isTooLate));
  return async () => {
    await Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    isTooLate = true;
  };
}

/** @returns {string} JSON: the tags of the address, of the device and to start in, and the last one's file. */
export function startingLanguage() {
  return JSON.stringify({ asked, device, tag: starting, text: texts.get(starting) ?? null });
}

/** @param {string} tag */
export async function fetchLanguage(tag) {
  await fetchText(tag);
  send({ kind: "language", tag, text: texts.get(tag) ?? null });
}

/** @param {string} tag English, or one whose file has arrived. */
export function showLanguage(tag) {
  // Or a reload would undo the player's choice.
  if (tag !== asked && tag !== document.documentElement.lang) dropLanguageFromAddress();
  show(tag);
}

/** @param {string} tag */
function show(tag) {
  if (tag !== ENGLISH && texts.has(tag)) showWords(tag, texts.get(tag));
  else showWords(ENGLISH, "");
}

/** @param {string} tag Is in `texts` afterwards, if it can be had. */
async function fetchText(tag) {
  if (texts.has(tag) || ours(tag) !== tag) return;
  const arrival = fetchOnDemand(`locales/${tag}/garden.ftl`, offered.localesVersion, parseTranslation, versionOf);
  await arrival.then((text) => texts.set(tag, text)).catch(() => {});
}

/** @param {Uint8Array} bytes */
function parseTranslation(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (!plainMessage(text, "language-name")) throw new Error("not a translation");
  return text;
}

/**
 * @param {unknown} tag Such as `es-MX`, `ES` or `pt_BR`.
 * @returns {string | null} The name of its folder in locales/.
 */
function ours(tag) {
  if (typeof tag !== "string") return null;
  const [language] = tag.trim().toLowerCase().split(/[-_]/);
  return offered.languages.split(" ").find((folder) => folder === language) || null;
}

/** @returns {unknown} */
function storedLanguage() {
  try {
    return JSON.parse(read("settings.json")).language;
  } catch {
    return undefined;
  }
}
