// Browsers keep an AudioContext silent until it is resumed after input, and Bevy keeps its own private.

/** Call before the game's bindings are imported: they look up `AudioContext` once. */
export function resumeAudioOnInput() {
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      // On every input, because a phone call suspends the context again.
      for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
        addEventListener(type, () => this.state === "closed" || this.resume(), { capture: true });
      }
    }
  };
}
