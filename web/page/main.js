// Prepares the page, then downloads and starts the game.

import { announce } from "./announcements.js";
import { resumeAudioOnInput, setSounding } from "./audio.js";
import { canvas, giveInputToCanvas } from "./canvas.js";
import { raiseCurtain, showContextLost, showCrash, showMissingFile, showNoWebGl, showProgress } from "./curtain.js";
import { downloadGame } from "./game-files.js";
import { copyLink, takeQuery } from "./links.js";
import { listen, send } from "./messages.js";
import { askName } from "./name-dialog.js";
import { capPixelRatio } from "./pixel-ratio.js";
import { download, pickRecord } from "./record-files.js";
import { read, remove, write } from "./storage.js";
import { maxTextureSize } from "./webgl.js";

/** Everything that the game asks of the page. */
const gardenPage = {
  announce,
  askName,
  copyLink,
  download,
  listen,
  pickRecord,
  read,
  remove,
  setSounding,
  takeQuery,
  write,
  ready: raiseCurtain,
  fail: showCrash,

  /** @type {object | null} The game's latest outline of its screen. */
  outline: null,

  /** @param {string} json */
  describe(json) {
    gardenPage.outline = JSON.parse(json);
  },

  // Async, so that a browser without fullscreen rejects a promise instead of throwing through the game.
  async toggleFullscreen() {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  },

  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,

  wasReloaded: () => performance.getEntriesByType("navigation")[0].type === "reload",
};

function tellGameWhenHidden() {
  addEventListener("pagehide", () => send({ kind: "hidden" }));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send({ kind: "hidden" });
  });
}

function showFailuresInPlay() {
  canvas.addEventListener("webglcontextlost", showContextLost);
  // A trap, such as running out of memory, bypasses the game's panic hook.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showCrash(String(error));
  });
}

async function start() {
  const surfaceLimit = maxTextureSize();
  if (!surfaceLimit) return showNoWebGl();

  capPixelRatio(canvas, surfaceLimit);
  resumeAudioOnInput();
  giveInputToCanvas();
  tellGameWhenHidden();
  showFailuresInPlay();

  const runGame = await downloadGame(showProgress).catch((error) => showMissingFile(error.message));
  if (!runGame) return;
  // Only now, so that the worker finds the wasm in the browser's cache. Plain HTTP has no service workers.
  navigator.serviceWorker?.register("service-worker.js");
  await runGame();
}

globalThis.gardenPage = gardenPage;
start().catch((error) => showCrash(String(error)));
