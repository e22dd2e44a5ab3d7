// What the page's own dialogs share: their words, and the ways in and out.

import { followDialogs } from "./back.js";
import { canvas } from "./canvas.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

/** @type {MouseEvent | undefined} The latest press on the game, or repeat of it, until another kind is made. */
let pressOnGame;

/**
 * Shows a dialog with its field selected.
 * @param {HTMLDialogElement} dialog
 * @param {string} words A JSON object with a sentence for each `data-words` in the dialog.
 */
export function openDialog(dialog, words) {
  const sentences = JSON.parse(words);
  for (const part of dialog.querySelectorAll("[data-words]")) part.textContent = sentences[part.dataset.words];
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("input, textarea").select();
  followDialogs();
}

/**
 * The browser counts a mouse's clicks by the visitor's own setting, but does not always count taps.
 * @param {MouseEvent} press
 */
function repeatsPressOnGame(press) {
  if (!pressOnGame) return false;
  const distance = Math.hypot(press.clientX - pressOnGame.clientX, press.clientY - pressOnGame.clientY);
  return distance < DOUBLE_TAP_PIXELS && (press.detail > 1 || press.timeStamp - pressOnGame.timeStamp < DOUBLE_TAP_MS);
}

/**
 * The backdrop and the dialog's own padding are the same target.
 * @param {HTMLDialogElement} dialog
 * @param {MouseEvent} event
 */
function isOutside(dialog, { target, clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** @param {HTMLDialogElement} dialog */
function judgePresses(dialog) {
  let isRepeat = false;
  let beganOutside = false;
  dialog.addEventListener("mousedown", (press) => {
    isRepeat = repeatsPressOnGame(press);
    pressOnGame = isRepeat ? press : undefined;
    // A selection dragged out of the field also ends in a click outside.
    beganOutside = isOutside(dialog, press);
    // Keeps the field's focus and selection.
    if (isRepeat || beganOutside) press.preventDefault();
  });
  dialog.addEventListener(
    "click",
    (click) => {
      const isByKeyboard = click.detail === 0;
      if (isRepeat && !isByKeyboard) {
        click.preventDefault();
        click.stopPropagation();
      } else if (beganOutside && isOutside(dialog, click)) {
        dialog.close();
      }
    },
    { capture: true },
  );
}

canvas.addEventListener("pointerdown", (press) => (pressOnGame = press));
for (const dialog of document.querySelectorAll("dialog")) {
  judgePresses(dialog);
  dialog.addEventListener("close", () => {
    canvas.focus();
    followDialogs();
  });
}
