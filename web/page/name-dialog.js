// Names are typed in a real text field, because only that brings up a phone's keyboard.

import { openDialog } from "./dialogs.js";
import { send } from "./messages.js";

/** Safari ends a composition before the key that ended it arrives, so only this code marks that key. */
const INPUT_METHOD_KEY_CODE = 229;

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("name-dialog"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("name-field"));

/**
 * @param {string} current
 * @param {string} problem Why the last name was refused, or empty.
 * @param {string} words JSON: `{"title", "ok", "cancel"}`, with `"kind": "link"` to ask for a room's code or link.
 */
export function askName(current, problem, words) {
  const isLink = JSON.parse(words).kind === "link";
  field.setAttribute("autocapitalize", isLink ? "none" : "words");
  field.setAttribute("autocorrect", isLink ? "off" : "on");
  field.inputMode = isLink ? "url" : "text";
  field.value = current;
  field.ariaInvalid = String(problem !== "");
  document.getElementById("name-problem").textContent = problem;
  openDialog(dialog, words);
}

export function closeName() {
  dialog.close();
}

field.addEventListener("keydown", (event) => {
  const isInputMethods = event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
  // A repeat is the Enter that opened the dialog, still held.
  if (["Enter", "Escape"].includes(event.key) && (isInputMethods || event.repeat)) event.preventDefault();
});
document.getElementById("name-cancel").addEventListener("click", () => dialog.close());
document.getElementById("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  // Closed first, as the game may answer by asking again.
  dialog.close();
  send({ kind: "name", text: field.value });
});
