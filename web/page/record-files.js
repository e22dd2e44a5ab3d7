// Records saved to and opened from the visitor's own files.

import { downloadFile } from "./downloads.js";
import { send } from "./messages.js";

const MAX_RECORD_BYTES = 16_000_000;
const ENCODING_OF_MARK = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" };

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("record-chooser"));

/**
 * @param {string} fileName
 * @param {string} text
 */
export function download(fileName, text) {
  downloadFile(new File([text], fileName, { type: "application/json" }));
}

/** Async, so that a refusal is not thrown through the game. */
export async function pickRecord() {
  // The game asks a frame after the press, when WebKit may no longer take `click()` for the player's.
  if (chooser.showPicker) chooser.showPicker();
  else chooser.click();
}

chooser.addEventListener("change", async () => {
  const [file] = chooser.files;
  // Choosing the same file again would otherwise be no change.
  chooser.value = "";
  send(await readRecord(file));
});

/**
 * Accepts what the desktop game accepts: UTF-8, or UTF-16 with a byte order mark.
 * @param {File} file
 * @returns {Promise<import("./messages.js").Message>}
 */
async function readRecord(file) {
  if (file.size > MAX_RECORD_BYTES) return { kind: "record-too-large" };
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A decoder drops its own encoding's mark, but does not switch to another's.
  const encoding = ENCODING_OF_MARK[(bytes[0] << 8) | bytes[1]] ?? "utf-8";
  try {
    return { kind: "record", text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    return { kind: "record-not-text" };
  }
}
