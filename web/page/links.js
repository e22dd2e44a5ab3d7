// Links that carry a set-up or a room in their query.

import { openDialog } from "./dialogs.js";
import { send } from "./messages.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("link-dialog"));
const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("link-field"));

const parameters = location.search.slice(1).split("&");
const namesLanguage = (parameter) => parameter.split("=")[0] === "language";

let shownQuery = parameters.filter((parameter) => !namesLanguage(parameter)).join("&");
/** No part of a link: it is this visitor's own, and outlasts the rest of the query. */
let languageParameter = parameters.find(namesLanguage);

/** @returns {string | null} */
export function languageInAddress() {
  return new URLSearchParams(languageParameter).get("language");
}

export function dropLanguageFromAddress() {
  languageParameter = undefined;
  updateAddress();
}

/** The query stays in the address until it is cleared, so that a reload still opens the link. */
export function takeQuery() {
  return shownQuery;
}

/** Afterwards a reload continues the game instead of starting it again. */
export function clearQuery() {
  showQuery("");
}

/** @param {string} query Takes the place of the present one, for a reload to open. */
export function showQuery(query) {
  shownQuery = query;
  updateAddress();
}

/**
 * @param {string} query
 * @param {string} words JSON: `{"title", "done"}`, for when the link has to be copied by hand.
 * @param {string} [lines] What goes above the link.
 */
export function copyLink(query, words, lines) {
  return copyText(lines ? `${lines}\n${linkWith(query)}` : linkWith(query), words);
}

/**
 * @param {string} text
 * @param {string} words As for `copyLink`.
 */
export async function copyText(text, words) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    field.value = text;
    return openDialog(dialog, words);
  }
  send({ kind: "copied" });
}

/** @param {string} query */
function linkWith(query) {
  return Object.assign(new URL(location.href), { search: query, hash: "" }).href;
}

function updateAddress() {
  const query = [shownQuery, languageParameter].filter(Boolean).join("&");
  if (location.search.slice(1) !== query) history.replaceState(history.state, "", linkWith(query));
}

// A query that was changed while a dialog was open is still in the entry beneath the dialog's.
addEventListener("popstate", updateAddress);

// As in a field of one line.
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.repeat) dialog.close();
});
