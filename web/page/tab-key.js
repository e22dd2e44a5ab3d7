// Tab moves among the game's buttons, and past either end to the browser, as on any page.

import { canvas } from "./canvas.js";
import { send } from "./messages.js";

const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));

/** @type {{backward: boolean, forward: boolean}} */
let exits = { backward: false, forward: false };
/** @type {{hadShift: boolean} | undefined} From the focus until a key: a Tab let go meanwhile was pressed outside. */
let arrival;
/** @type {boolean} */
let isShiftMimicked = false;

/**
 * @param {boolean} backward Whether Shift+Tab would now leave the game.
 * @param {boolean} forward The same for Tab.
 * @returns {void}
 */
export function setTabExits(backward, forward) {
  exits = { backward, forward };
}

/** @returns {void} */
export function letTabThrough() {
  canvas.addEventListener("focus", () => (arrival = { hadShift: false }));
  // On the way down to the canvas, ahead of its own listeners.
  addEventListener("keydown", leaveAtEitherEnd, { capture: true });
  canvas.addEventListener("keyup", noticeArrival);
  canvas.addEventListener("keyup", endMimickedShift);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isPlainTab(event) {
  return event.key === "Tab" && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function leaveAtEitherEnd(event) {
  if (event.target !== canvas) return;
  arrival = undefined;
  /** @type {boolean} */
  const isAtEnd = !curtain.hidden || (event.shiftKey ? exits.backward : exits.forward);
  // Neither cancelled nor seen by the game, it is the browser's.
  if (isPlainTab(event) && isAtEnd) event.stopPropagation();
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function noticeArrival(event) {
  if (!arrival) return;
  // The two keys can be let go in either order.
  if (event.key === "Shift") {
    arrival.hadShift = true;
    return;
  }
  /** @type {boolean} */
  const backward = arrival.hadShift || event.shiftKey;
  arrival = undefined;
  if (!isPlainTab(event) || !curtain.hidden) return;
  // The game did not see Shift go down, and would take the next Shift+Tab for a Tab.
  if (event.shiftKey) mimicShift(true);
  send({ kind: "tabbed-in", backward });
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function endMimickedShift(event) {
  if (isShiftMimicked && !event.shiftKey) mimicShift(false);
}

/**
 * @param {boolean} isDown
 * @returns {void}
 */
function mimicShift(isDown) {
  isShiftMimicked = isDown;
  /** @type {KeyboardEventInit} */
  const key = { key: "Shift", code: "ShiftLeft", location: KeyboardEvent.DOM_KEY_LOCATION_LEFT, shiftKey: isDown };
  canvas.dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", key));
}
