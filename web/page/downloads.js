// Handing a file to the visitor.

const DOWNLOAD_LIFETIME_MS = 60_000;

/** @param {File} file */
export function downloadFile(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari reads the file only once the visitor has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

/**
 * Opens the device's share sheet where it has one, and downloads the picture elsewhere.
 * @param {string} fileName
 * @param {Uint8Array} png
 */
export async function sharePicture(fileName, png) {
  const files = [new File([png], fileName, { type: "image/png" })];
  try {
    await navigator.share({ files });
  } catch (error) {
    const wasCancelled = error.name === "AbortError";
    if (!wasCancelled) downloadFile(files[0]);
  }
}
