// Wakes the game for a gamepad. Browsers send no event for a press, and Bevy looks only while it draws.

import { runWhileNeeded } from "./audio.js";
import { send } from "./messages.js";
import { keepAwake } from "./wake-lock.js";

/** @type {number} Well under the length of a quick press. */
const LOOK_EVERY_MS = 25;
/** @type {number} A stick at rest is never quite still. */
const LEANING = 0.4;
/** @type {number} The right-hand face button, in the standard mapping. */
const BACK = 1;
/** @type {number} A system may not count a pad's press as use, and would blank the screen. */
const AWAKE_FOR_MS = 300_000;

/** @type {number | undefined} */
let watch;
/** @type {string} */
let lastSeen = "";
/** @type {boolean} */
let wasBackHeld = false;
/** @type {number | undefined} */
let bedtime;

/**
 * @param {number} value Of a button or a stick.
 * @returns {number} In steps, so that a slow push keeps waking the game until it counts.
 */
function roughly(value) {
  return Math.abs(value) > LEANING ? Math.round(value * 10) : 0;
}

/** @returns {void} */
function look() {
  /** @type {Gamepad[]} */
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  /** @type {string} */
  const seen = JSON.stringify(pads.map(({ buttons, axes }) => [...buttons.map((it) => it.value), ...axes].map(roughly)));
  if (pads.length === 0) clearInterval(watch);
  if (seen === lastSeen) return;
  lastSeen = seen;
  /** @type {boolean} */
  const isBackHeld = pads.some((pad) => pad.buttons[BACK]?.pressed);
  // As it is let go, or the game would get the focus and take the same press.
  if (wasBackHeld && !isBackHeld) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }
  wasBackHeld = isBackHeld;
  keepAwake(true, "pad");
  clearTimeout(bedtime);
  bedtime = setTimeout(keepAwake, AWAKE_FOR_MS, false, "pad");
  runWhileNeeded();
  send({ kind: "pad" });
}

/** @returns {void} */
export function watchPads() {
  addEventListener("gamepadconnected", () => {
    clearInterval(watch);
    watch = setInterval(look, LOOK_EVERY_MS);
  });
}
