// What covers the canvas while there is no game to see: the logo, with progress or with trouble.

import { catchBack } from "./back.js";
import { canvas } from "./canvas.js";

const curtain = document.getElementById("curtain");
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const trouble = document.getElementById("trouble");

/** @param {number} fraction */
export function showProgress(fraction) {
  progress.value = fraction;
}

export function raiseCurtain() {
  if (!trouble.hidden) return;
  curtain.hidden = true;
  canvas.focus();
}

/**
 * @param {"missing-file" | "no-webgl" | "context-lost" | "crash"} kind Chooses among the words in index.html.
 * @param {string} [detail]
 */
export function showTrouble(kind, detail = "") {
  // The first trouble is the cause of any that follow.
  if (!trouble.hidden) return;
  for (const words of trouble.querySelectorAll("[data-trouble]")) words.hidden = words.dataset.trouble !== kind;
  document.getElementById("trouble-detail").textContent = detail;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  catchBack(0);
  canvas.inert = true;
  curtain.hidden = false;
  trouble.hidden = false;
  document.getElementById("reload").focus();
}
