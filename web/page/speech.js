// Nancy's voice. Only voices that run on the device are offered, since any other would be sent the players' names.

import { send } from "./messages.js";

/** @type {number} Some browsers never report the end of a line, so none may take longer than these two allow. */
const LONGEST_WAIT_MS = 4000;
/** @type {number} */
const LONGEST_LETTER_MS = 300;

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;

/** @type {boolean} */
let isWanted = false;
/** @type {number | undefined} */
let deadline;

/** @returns {SpeechSynthesisVoice[]} The device's default first. */
function localVoices() {
  /** @type {SpeechSynthesisVoice[]} */
  const local = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  return local.sort((one, other) => Number(other.default) - Number(one.default));
}

/** @returns {void} One for each language, since Chromium lists thousands of eSpeak's. */
export function listVoices() {
  isWanted = true;
  /** @type {Map<string, {id: string, tag: string}>} */
  const firsts = new Map();
  for (const { voiceURI, lang } of localVoices()) {
    if (!firsts.has(lang)) firsts.set(lang, { id: voiceURI, tag: lang });
  }
  send({ kind: "voices", voices: [...firsts.values()] });
}

/**
 * Cuts off any line before it.
 * @param {number} line
 * @param {string} id A voice that was listed.
 * @param {string} text
 * @returns {void}
 */
export function speak(line, id, text) {
  hush();
  /** @type {() => void} */
  const finish = () => send({ kind: "said", line });
  /** @type {SpeechSynthesisVoice | undefined} */
  const voice = localVoices().find(({ voiceURI }) => voiceURI === id);
  // With no voice named, the browser would choose, and might choose a remote one.
  if (!synthesis || !voice) return finish();

  /** @type {SpeechSynthesisUtterance} */
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, onend: finish, onerror: finish });
  deadline = setTimeout(finish, LONGEST_WAIT_MS + LONGEST_LETTER_MS * text.length);
  synthesis.speak(utterance);
}

/** @returns {void} */
export function hush() {
  clearTimeout(deadline);
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** @returns {void} */
export function prepareSpeech() {
  if (!synthesis) return;
  // Voices load some time after they are first asked for.
  synthesis.getVoices();
  synthesis.onvoiceschanged = () => isWanted && listVoices();
  // iOS lets a page speak only once it has done so during a tap, and the game answers a frame later.
  addEventListener("touchend", () => synthesis.speak(new SpeechSynthesisUtterance("")), { once: true, capture: true });
  addEventListener("pagehide", hush);
}
