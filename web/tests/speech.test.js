// Nancy's voice, through a speech synthesis that takes notes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame, SMALL } from "./harness/browser.js";
import { hurry, press, pressKey, waitForTurn, waitToRead } from "./harness/player.js";

const REMOTE = { voiceURI: "cloud", lang: "en-GB", localService: false, default: true };
const GERMAN = { voiceURI: "anna", lang: "de-DE", localService: true, default: false };
const ENGLISH = { voiceURI: "sam", lang: "en_US", localService: true, default: false };

/** Runs in the page. */
function takeNotes(voices) {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice, onend }) => {
    globalThis.said.push({ text, voice: voice.voiceURI });
    setTimeout(onend);
  };
}

async function openWith(t, voices, query) {
  const prepare = (page) => Promise.all([hurry(page), page.addInitScript(takeNotes, voices)]);
  return (await openGame(t, { browser: SMALL, query, prepare })).page;
}

test("a game is finished by ear, in a voice of the device's own", async (t) => {
  const page = await openWith(t, [REMOTE, GERMAN, ENGLISH], "size=3&seed=7&gardener=Poppy&bot=easy");
  await waitForTurn(page);
  await pressKey(page, "v");
  await pressKey(page, "n");
  for (let heard = 0; ; ) {
    const next = (from) => {
      const at = globalThis.said.findIndex(({ text }, at) => at >= from && /Roll the|Roll,|It fits|Careful|Again/.test(text));
      return at >= 0 && [at, globalThis.said[at].text];
    };
    const [at, cue] = await (await page.waitForFunction(next, heard)).jsonValue();
    if (cue.includes("Again")) break;
    heard = at + 1;
    await pressKey(page, "Enter");
  }
  const said = await page.evaluate(() => globalThis.said);
  assert.ok(said.some(({ text }) => / wins/.test(text)));
  assert.deepEqual([...new Set(said.map(({ voice }) => voice))], ["sam"]);
});

test("a remote voice is never used, and the setting says why she is silent", async (t) => {
  const page = await openWith(t, [REMOTE, GERMAN], "");
  await pressKey(page, "n");
  for (const id of ["menu", "speech", "speech-everything"]) await press(page, id);
  await waitToRead(page, "no voice of its own for English");
  assert.deepEqual(await page.evaluate(() => globalThis.said), []);
});
