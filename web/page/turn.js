// Calls a player back to a hidden tab, where the game draws no frames and so cannot.

import { playChime, prepareChime } from "./chime.js";

let usualTitle = document.title;
/** @type {string | undefined} Nothing outside a room. */
let turnTitle;
/** @type {number[]} */
let ourSeats = [];
/** @type {number | undefined} Whichever of them is in play. */
let seatInPlay;

/** @param {string} title */
export function setUsualTitle(title) {
  usualTitle = title;
  showTitle();
}

/** @param {string} title */
export function startFollowingTurns(title) {
  turnTitle = title;
}

export function stopFollowingTurns() {
  [turnTitle, ourSeats, seatInPlay] = [undefined, [], undefined];
  showTitle();
}

/** @param {{t?: string, you?: number[], awaited?: {seat: number}[]}} reply */
export function followTurn({ t, you, awaited }) {
  if (!["state", "step", "undone"].includes(t)) return;
  if (t === "state") ourSeats = you ?? [];
  const before = seatInPlay;
  seatInPlay = ourSeats.find((seat) => awaited?.some((next) => next.seat === seat));
  showTitle();
  if (!isAwaited() || seatInPlay === before) return;
  playChime();
}

function isAwaited() {
  return document.hidden && seatInPlay !== undefined;
}

function showTitle() {
  const title = isAwaited() ? turnTitle : usualTitle;
  if (document.title !== title) document.title = title;
}

document.addEventListener("visibilitychange", showTitle);
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => turnTitle === undefined || prepareChime(), { capture: true });
}
