// What covers the canvas while there is no game to see: the logo, with progress or with trouble.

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

/** @param {string} detail */
export function showMissingFile(detail) {
  showTrouble({ detail });
}

export function showNoWebGl() {
  showTrouble({
    heading: "This browser cannot draw the game",
    advice: "It needs WebGL2. Turn on graphics acceleration in the browser’s settings, or try another browser.",
  });
}

export function showContextLost() {
  showTrouble({
    heading: "The picture was lost",
    advice: "The browser took the graphics away from the game. Reload to carry on from your saved game.",
  });
}

/** @param {string} detail */
export function showCrash(detail) {
  showTrouble({
    heading: "The game has stopped",
    advice: "Sorry, something went wrong. Reload to carry on from your saved game.",
    detail,
  });
}

/** @param {{heading?: string, advice?: string, detail?: string}} parts Those left out keep the words of index.html. */
function showTrouble(parts) {
  // The first trouble is the cause of any that follow.
  if (!trouble.hidden) return;
  for (const [part, text] of Object.entries(parts)) {
    document.getElementById(`trouble-${part}`).textContent = text;
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  canvas.inert = true;
  curtain.hidden = false;
  trouble.hidden = false;
  document.getElementById("reload").focus();
}
