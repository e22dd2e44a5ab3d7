// Records saved to and opened from the visitor's own files.

import { send } from "./messages.js";

const MAX_RECORD_BYTES = 16_000_000;
const DOWNLOAD_LIFETIME_MS = 60_000;

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("record-chooser"));

/**
 * @param {string} fileName
 * @param {string} text
 */
export function download(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // Safari reads the file only once the visitor has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

export function pickRecord() {
  chooser.click();
}

chooser.addEventListener("change", async () => {
  const [file] = chooser.files;
  // Choosing the same file again would otherwise be no change.
  chooser.value = "";
  send(file.size > MAX_RECORD_BYTES ? { kind: "record-too-large" } : { kind: "record", text: await file.text() });
});
