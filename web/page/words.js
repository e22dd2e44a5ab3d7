// Puts the page's own words into a language. index.html has them in English, each marked with its message's id.

import { setUsualTitle } from "./turn.js";

/** Each mark in index.html, and the attribute that it fills. `data-say` fills the element. */
const MARKS = { "data-say": undefined, "data-say-label": "aria-label", "data-say-alt": "alt" };

/** @type {{id: string, english: string, show: (words: string) => void}[]} */
const places = [{ id: "ui-game-title", english: document.title, show: setUsualTitle }];
for (const [mark, attribute] of Object.entries(MARKS)) {
  for (const element of document.querySelectorAll(`[${mark}]`)) {
    const node = attribute ? element.getAttributeNode(attribute) : element;
    const show = (words) => (node.textContent = words);
    places.push({ id: element.getAttribute(mark), english: node.textContent.trim(), show });
  }
}

/**
 * @param {string} tag
 * @param {string} text A Fluent file. What it lacks is shown in English.
 */
export function showWords(tag, text) {
  document.documentElement.lang = tag;
  for (const { id, english, show } of places) show(plainMessage(text, id) ?? english);
}

/**
 * @param {string} text A Fluent file.
 * @param {string} id Of a message that is plain text on one line.
 * @returns {string | undefined}
 */
export function plainMessage(text, id) {
  return new RegExp(`^${id} *= *([^ \r\n].*?) *$`, "m").exec(text)?.[1];
}
