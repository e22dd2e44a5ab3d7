// Messages from the page to the game.

/**
 * @typedef {"back" | "copied" | "hidden" | "outline-wanted" | "pad" | "record-not-text" | "record-too-large"
 *   | "returned" | "sprites" | "stored" | "zoomed"} Signal
 * @typedef {{kind: "record" | "name" | "room" | "fragment", text: string} | {kind: "server", found: boolean}
 *   | {kind: "language", tag: string, text: string | null} | {kind: "fonts", letters: string}
 *   | {kind: "room-lost", cause: import("./loss-cause.js").Cause} | {kind: "tabbed-in", backward: boolean}
 *   | {kind: "voices", voices: {id: string, tag: string}[]} | {kind: "said", line: number}
 *   | {kind: "album", text: string | null} | {kind: Signal}} Message
 * @typedef {(json: string) => void} Listener
 */

/** @type {Listener[]} */
const listeners = [];

/** @param {Listener} listener */
export function listen(listener) {
  listeners.push(listener);
}

/** @param {Message} message */
export function send(message) {
  const json = JSON.stringify(message);
  for (const listener of listeners) listener(json);
}
