// Browsers keep an AudioContext silent until it is resumed after input, and Bevy keeps its own private.

/** How long silence runs before the context is suspended, which stops Bevy mixing it. */
const SILENCE_MS = 2000;
/** What Bevy gives its first buffer. */
const HEAD_START_SECONDS = 0.025;

/** @type {AudioContext[]} */
const contexts = [];
let sounding = true;
let suspension = 0;

/** Call before the game's bindings are imported: they look up `AudioContext` once. */
export function resumeAudioOnInput() {
  // Web Audio can be turned off, and the game is then silent.
  if (!globalThis.AudioContext) return;
  globalThis.AudioContext = class extends AudioContext {
    #secondsBehind = 0;

    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }

    /** After a slow frame, Bevy's buffers would start in the past and play over each other until they caught up. */
    createBufferSource() {
      const source = super.createBufferSource();
      source.start = (when = 0) => {
        const late = this.currentTime - (when + this.#secondsBehind);
        if (late > 0) this.#secondsBehind += late + HEAD_START_SECONDS;
        AudioBufferSourceNode.prototype.start.call(source, when + this.#secondsBehind);
      };
      return source;
    }
  };
  // On every input, because a phone call suspends the context again.
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    addEventListener(type, runWhileNeeded, { capture: true });
  }
  document.addEventListener("visibilitychange", runWhileNeeded);
}

/** @param {boolean} isSounding Whether the game is playing any sound. */
export function setSounding(isSounding) {
  sounding = isSounding;
  runWhileNeeded();
}

export function runWhileNeeded() {
  const open = contexts.filter((context) => context.state !== "closed");
  clearTimeout(suspension);
  if (!document.hidden) open.forEach((context) => context.resume());
  if (sounding && !document.hidden) return;
  suspension = setTimeout(() => open.forEach((context) => context.suspend()), document.hidden ? 0 : SILENCE_MS);
}
