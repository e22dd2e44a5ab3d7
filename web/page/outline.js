// The game's description of its screen, which it builds only once a test has asked for it.

import { send } from "./messages.js";

let isWanted = false;
/** @type {object | null} */
let latest = null;

/** @returns {object | null} Null until the game has answered the first call. */
export function askForOutline() {
  if (!isWanted) {
    isWanted = true;
    send({ kind: "outline-wanted" });
  }
  return latest;
}

export function wantsOutline() {
  return isWanted;
}

/** @param {string} json */
export function describe(json) {
  latest = JSON.parse(json);
}
