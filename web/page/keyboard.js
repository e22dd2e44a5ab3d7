// iOS raises its keyboard only for a field that is focused during a tap, and the game asks for a name a frame later.
// So an unseen field takes the focus first, and the keyboard stays up when the dialog's field takes it over.

import { canvas } from "./canvas.js";

/** After this, the game has ignored the tap. */
const PATIENCE_MS = 1500;

const standIn = /** @type {HTMLInputElement} */ (document.getElementById("keyboard-raiser"));

/** @type {{x: number, y: number, width: number, height: number}[]} */
let areas = [];

/** @param {string} json The buttons that ask for text, in CSS pixels. */
export function setTypingAreas(json) {
  areas = JSON.parse(json);
}

export function raiseKeyboardOnTaps() {
  canvas.addEventListener("touchend", ({ changedTouches: [{ clientX, clientY }] }) => {
    const isHit = ({ x, y, width, height }) => clientX >= x && clientX < x + width && clientY >= y && clientY < y + height;
    if (!areas.some(isHit)) return;
    standIn.focus({ preventScroll: true });
    setTimeout(() => document.activeElement === standIn && canvas.focus(), PATIENCE_MS);
  });
}
