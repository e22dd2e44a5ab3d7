// Wakes the game for a gamepad. Browsers send no event for a press, and Bevy looks only while it draws.

import { runWhileNeeded } from "./audio.js";
import { send } from "./messages.js";

/** @type {number} Well under the length of a quick press. */
const LOOK_EVERY_MS = 25;
/** @type {number} A stick at rest is never quite still. */
const LEANING = 0.4;
/** @type {number} The right-hand face button, in the standard mapping. */
const BACK = 1;

/** @type {number | undefined} */
let watch;
/** @type {string} */
let lastSeen = "";

/** @returns {void} */
function look() {
  /** @type {Gamepad[]} */
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  /** @type {string} */
  const seen = JSON.stringify(
    pads.map(({ buttons, axes }) => [buttons.map(({ pressed }) => pressed), axes.map((at) => Math.abs(at) > LEANING)]),
  );
  if (pads.length === 0) clearInterval(watch);
  if (seen === lastSeen) return;
  lastSeen = seen;
  if (pads.some((pad) => pad.buttons[BACK]?.pressed)) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }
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
