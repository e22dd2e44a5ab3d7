// Links that carry a set-up in their query.

import { openDialog } from "./dialogs.js";
import { send } from "./messages.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("link-dialog"));
const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("link-field"));

let openedWith = location.search.slice(1);

/** The query stays in the address until it is cleared, so that a reload still opens the link. */
export function takeQuery() {
  return openedWith;
}

/** Afterwards a reload continues the game instead of starting it again. */
export function clearQuery() {
  openedWith = "";
  showQuery();
}

/**
 * @param {string} query
 * @param {string} words JSON: `{"title", "done"}`, for when the link has to be copied by hand.
 * @param {string} [lines] What goes above the link.
 */
export async function copyLink(query, words, lines) {
  const link = lines ? `${lines}\n${linkWith(query)}` : linkWith(query);
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    field.value = link;
    return openDialog(dialog, words);
  }
  send({ kind: "copied" });
}

/** @param {string} query */
function linkWith(query) {
  return Object.assign(new URL(location.href), { search: query, hash: "" }).href;
}

function showQuery() {
  if (location.search.slice(1) !== openedWith) history.replaceState(history.state, "", linkWith(openedWith));
}

// A query that was cleared while a dialog was open is still in the entry beneath the dialog's.
addEventListener("popstate", showQuery);

// As in a field of one line.
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.repeat) field.form.requestSubmit();
});
