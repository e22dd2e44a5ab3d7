// The browser's Back closes a dialog, or goes Home, instead of leaving the site.

import { send } from "./messages.js";
import { SpareEntries } from "./spare-entries.js";

const spares = new SpareEntries();

let gameSteps = 0;
/** Another page is loading, which a step back would cancel. */
let isLeaving = false;

/** @returns {HTMLDialogElement | null} */
const pageDialog = () => document.querySelector("dialog[open]");

/** @param {number} steps How many presses of Back the game has a use for. Each `back` message takes one off. */
export function catchBack(steps) {
  gameSteps = steps;
  followDialogs();
}

/** Call when a dialog opens or closes. */
export function followDialogs() {
  // Later, so that one dialog giving way to another leaves the history alone, and no refusal throws through the game.
  queueMicrotask(() => spares.keep(gameSteps + (pageDialog() ? 1 : 0), !isLeaving));
}

/** @param {() => void} navigate Called once no step back is under way. */
export function leavePage(navigate) {
  isLeaving = true;
  if (spares.isSteppingBack) addEventListener("popstate", () => setTimeout(navigate), { once: true });
  else navigate();
}

/** @param {number} steps More than one from the browser's list of pages. */
function answerBack(steps) {
  // Nothing was open, so the visitor meant to leave.
  if (!pageDialog() && !gameSteps) return spares.leaveSite();
  for (let step = 0; step < steps; step++) {
    if (pageDialog()) {
      pageDialog().close();
    } else if (gameSteps > 0) {
      gameSteps--;
      send({ kind: "back" });
    }
  }
}

// For a page that was kept for Back.
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("popstate", () => {
  const steps = spares.noteMove();
  if (steps > 0) answerBack(steps);
  followDialogs();
});
