// Two soft notes. They have a context of their own, since audio.js suspends the game's in a hidden tab.

const NOTES_HZ = [659.25, 880];
const GAP_SECONDS = 0.16;
const RISE_SECONDS = 0.02;
const NOTE_SECONDS = 0.7;
const LOUDEST = 0.15;
const FAINTEST = 0.001;
const RUN_MS = 2000;

/** Taken before audio.js replaces it. */
const PlainAudioContext = globalThis.AudioContext;

/** @type {AudioContext | undefined} */
let context;
let isWanted = true;
let suspension = 0;

/** @param {boolean} isOn The game's sound setting. */
export function setChime(isOn) {
  isWanted = isOn;
}

/** Call during input: Safari lets a context run later only if it has once been started by some. */
export function prepareChime() {
  if (isWanted && !context) runBriefly();
}

export async function playChime() {
  // A browser that has had no input holds this up until the player is back, when it is too late.
  if (!isWanted || !(await runBriefly()) || !document.hidden) return;
  NOTES_HZ.forEach((frequency, index) => playNote(frequency, context.currentTime + index * GAP_SECONDS));
}

/** @returns {Promise<boolean>} Whether there is any sound to be had. */
async function runBriefly() {
  clearTimeout(suspension);
  try {
    context ??= new PlainAudioContext();
    await context.resume();
  } catch {
    return false;
  }
  suspension = setTimeout(() => context.suspend(), RUN_MS);
  return true;
}

/**
 * @param {number} frequency
 * @param {number} start By the context's clock.
 */
function playNote(frequency, start) {
  const note = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(LOUDEST, start + RISE_SECONDS);
  volume.gain.exponentialRampToValueAtTime(FAINTEST, start + NOTE_SECONDS);
  note.connect(volume).connect(context.destination);
  note.start(start);
  note.stop(start + NOTE_SECONDS);
}
