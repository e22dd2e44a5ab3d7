// A link's fragment may hold a family's key, so it leaves the address before anyone can pass it on.

import { send } from "./messages.js";

/** @type {string | undefined} Nothing once the game has started. */
let waiting;
hold(cutFromAddress() || heldFragment());

/** @returns {string} That of the link that opened the page. Later ones are sent. */
export function takeFragment() {
  /** @type {string} */
  const taken = waiting ?? "";
  waiting = undefined;
  if (heldFragment()) history.replaceState(null, "");
  return taken;
}

/**
 * The history's entry keeps it too, since a slow download is often reloaded.
 * @param {string} fragment
 * @returns {void}
 */
function hold(fragment) {
  waiting = fragment;
  if (fragment) history.replaceState(fragment, "");
}

/** @returns {string} */
function heldFragment() {
  return typeof history.state === "string" ? history.state : "";
}

/** @returns {string} */
function cutFromAddress() {
  /** @type {string} */
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(history.state, "", location.pathname + location.search);
  return fragment;
}

// A link to the page that is open already loads nothing.
addEventListener("hashchange", (/** @type {HashChangeEvent} */ { newURL }) => {
  cutFromAddress();
  /** @type {string} */
  const text = new URL(newURL).hash.slice(1);
  if (waiting === undefined) send({ kind: "fragment", text });
  else hold(text);
});
