// What a first visit downloads before the game is up.

import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** Fetched once the game is up, or only by those who need them. */
const NOT_AT_FIRST = ["sprites", "locales", "fonts"];

/**
 * @param {string} site
 * @param {string[]} sprites Those of its first screen.
 * @returns {Promise<number>}
 */
export async function gzippedBytes(site, sprites) {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(site, path.join(entry.parentPath, entry.name)))
    .filter((file) => !NOT_AT_FIRST.includes(file.split(path.sep)[0]));
  let bytes = 0;
  for (const file of [...files, ...sprites.map((name) => `sprites/${name}.png`)]) {
    bytes += gzipSync(await readFile(path.join(site, file)), { level: 9 }).length;
  }
  return bytes;
}
