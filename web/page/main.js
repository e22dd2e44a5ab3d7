// Prepares the page, then downloads and starts the game.

import { isAnIcon, keepStorage, postAlbum } from "./album.js";
import { announce } from "./announcements.js";
import { resumeAudioOnInput, setSounding } from "./audio.js";
import { catchBack } from "./back.js";
import { canvas, giveInputToCanvas } from "./canvas.js";
import { setChime } from "./chime.js";
import { raiseCurtain, showProgress, showTrouble } from "./curtain.js";
import { sharePicture } from "./downloads.js";
import { AT_HOME, IN_A_GAME } from "./first-sprites.js";
import { fetchFonts, takeFont } from "./fonts.js";
import { takeFragment } from "./fragment.js";
import { downloadGame } from "./game-files.js";
import { raiseKeyboardOnTaps, setTypingAreas } from "./keyboard.js";
import { fetchLanguage, settleLanguage, showLanguage, startingLanguage } from "./language.js";
import { clearQuery, copyLink, copyText, showQuery, takeQuery } from "./links.js";
import { listen, send } from "./messages.js";
import { askName, closeName } from "./name-dialog.js";
import { askForOutline, describe, wantsOutline } from "./outline.js";
import { watchPads } from "./pads.js";
import { capPixelRatio } from "./pixel-ratio.js";
import { recallPlace, rememberPlace } from "./place.js";
import { download, pickRecord } from "./record-files.js";
import { connect, disconnect, greet, sendToRoom } from "./room.js";
import { findServer, ownServer, visit } from "./server.js";
import { hush, listVoices, prepareSpeech, speak } from "./speech.js";
import { fetchSprites, takeSprite } from "./sprites.js";
import { names, read, remove, tellGameWhenStored, write } from "./storage.js";
import { letTabThrough, setTabExits } from "./tab-key.js";
import { maxTextureSize } from "./webgl.js";
import { tellGameWhenZoomed, zoom } from "./zoom.js";

/** @param {string} detail */
const showCrash = (detail) => showTrouble("crash", detail);

/** Everything that the game asks of the page. */
const gardenPage = {
  announce,
  askName,
  catchBack,
  clearQuery,
  closeName,
  connect,
  copyLink,
  copyText,
  describe,
  disconnect,
  download,
  fetchFonts,
  fetchLanguage,
  fetchSprites,
  findServer,
  greet,
  hush,
  isAnIcon,
  keepStorage,
  listen,
  listVoices,
  names,
  ownServer,
  pickRecord,
  postAlbum,
  read,
  recallPlace,
  rememberPlace,
  remove,
  sendToRoom,
  setChime,
  setSounding,
  setTabExits,
  setTypingAreas,
  sharePicture,
  showLanguage,
  showQuery,
  speak,
  startingLanguage,
  takeFont,
  takeFragment,
  takeQuery,
  takeSprite,
  visit,
  wantsOutline,
  write,
  zoom,
  ready: raiseCurtain,
  fail: showCrash,

  /** For tests: reading it asks the game to describe its screen from then on. */
  get outline() {
    return askForOutline();
  },

  // Async, so that a browser without fullscreen rejects a promise instead of throwing through the game.
  async toggleFullscreen() {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  },

  hasFullscreen: () => Boolean(document.fullscreenEnabled),
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
};

function tellGameWhenHidden() {
  addEventListener("pagehide", () => send({ kind: "hidden" }));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send({ kind: "hidden" });
  });
}

function showFailuresInPlay() {
  canvas.addEventListener("webglcontextlost", () => showTrouble("context-lost"));
  // A trap, such as running out of memory, bypasses the game's panic hook.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showCrash(String(error));
  });
}

async function start() {
  // First, since trouble is told in that language too.
  const waitForLanguage = settleLanguage();
  const surfaceLimit = maxTextureSize();
  if (!surfaceLimit) return showTrouble("no-webgl");

  capPixelRatio(canvas, surfaceLimit);
  resumeAudioOnInput();
  giveInputToCanvas();
  letTabThrough();
  raiseKeyboardOnTaps();
  tellGameWhenHidden();
  tellGameWhenStored();
  tellGameWhenZoomed();
  showFailuresInPlay();
  prepareSpeech();
  watchPads();

  fetchSprites(JSON.stringify(/[?&](gardener|bot)=/.test(location.search) ? IN_A_GAME : AT_HOME));
  const runGame = await downloadGame(showProgress).catch((error) => {
    const isTheBrowsers = error instanceof WebAssembly.CompileError || error instanceof RangeError;
    showTrouble(isTheBrowsers ? "crash" : "missing-file", error.message);
  });
  if (!runGame) return;
  // Only now, so that the worker finds the wasm in the browser's cache. Plain HTTP has no service workers.
  navigator.serviceWorker?.register("service-worker.js");
  await waitForLanguage();
  await runGame();
}

globalThis.gardenPage = gardenPage;
start().catch((error) => showCrash(String(error)));
