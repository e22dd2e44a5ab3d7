// The browser's Back closes a dialog instead of leaving the site, by way of one spare entry in the history.

import { send } from "./messages.js";

const SPARE = "dialog";

let gameHasDialog = false;
let isOnSpare = history.state === SPARE;
/** False on a spare entry that was reached by a reload or by Forward, which is no dialog's to take away. */
let spareIsInUse = false;
/** `history.back()` ends later, in a `popstate` that is not the visitor's. */
let isSteppingBack = false;
/** Another page is loading, which a step back would cancel. */
let isLeaving = false;

/** @returns {HTMLDialogElement | null} */
const pageDialog = () => document.querySelector("dialog[open]");

/** @param {boolean} hasDialog Whether one of the game's dialogs is open. Each `back` message resets it. */
export function catchBack(hasDialog) {
  gameHasDialog = hasDialog;
  followDialogs();
}

/** Call when a dialog opens or closes. */
export function followDialogs() {
  // Later, so that one dialog giving way to another leaves the history alone, and no refusal throws through the game.
  queueMicrotask(() => {
    if (isSteppingBack) return;
    if (gameHasDialog || pageDialog()) {
      if (!isOnSpare) history.pushState(SPARE, "");
      isOnSpare = spareIsInUse = true;
    } else if (spareIsInUse && !isLeaving) {
      isSteppingBack = true;
      history.back();
    }
  });
}

/** @param {() => void} navigate Called once no step back is under way. */
export function leavePage(navigate) {
  isLeaving = true;
  if (isSteppingBack) addEventListener("popstate", () => setTimeout(navigate), { once: true });
  else navigate();
}

function answerBack() {
  if (pageDialog()) {
    pageDialog().close();
  } else if (gameHasDialog) {
    gameHasDialog = false;
    send({ kind: "back" });
  } else {
    // Nothing was open, so the visitor meant to leave.
    history.back();
  }
}

// For a page that was kept for Back.
addEventListener("pageshow", () => (isLeaving = false));
addEventListener("popstate", () => {
  const isVisitorsBack = isOnSpare && history.state !== SPARE && !isSteppingBack;
  isOnSpare = history.state === SPARE;
  spareIsInUse = isSteppingBack = false;
  if (isVisitorsBack) answerBack();
  followDialogs();
});
