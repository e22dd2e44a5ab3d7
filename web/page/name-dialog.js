// Names are typed in a real text field, because only that brings up a phone's keyboard.

import { send } from "./messages.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("name-dialog"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("name-field"));

/**
 * @param {string} current
 * @param {string} problem Why the last name was refused, or empty.
 */
export function askName(current, problem) {
  field.value = current;
  field.ariaInvalid = String(problem !== "");
  document.getElementById("name-problem").textContent = problem;
  dialog.showModal();
  field.select();
}

document.getElementById("name-cancel").addEventListener("click", () => dialog.close());
document.getElementById("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  // Closed first, as the game may answer by asking again.
  dialog.close();
  send({ kind: "name", text: field.value });
});
