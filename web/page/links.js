// Links that carry a set-up in their query.

import { send } from "./messages.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("link-dialog"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("link-field"));

/** Returns the query and clears it, so that a reload continues the game instead of starting it again. */
export function takeQuery() {
  const query = location.search.slice(1);
  history.replaceState(null, "", linkWith(""));
  return query;
}

/** @param {string} query */
export async function copyLink(query) {
  const link = linkWith(query);
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    return showToCopyByHand(link);
  }
  send({ kind: "copied" });
}

/** @param {string} query */
function linkWith(query) {
  return Object.assign(new URL(location.href), { search: query, hash: "" }).href;
}

/** @param {string} link */
function showToCopyByHand(link) {
  field.value = link;
  dialog.showModal();
  field.select();
}
