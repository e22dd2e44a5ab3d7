// Writes the fonts that the site offers on demand, their index and their licences.
// Usage: node build.js FOLDER CHINESE_TRANSLATION

import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import fontverter from "fontverter";
import * as harfbuzz from "harfbuzzjs";
import subsetFont from "subset-font";
import { toRuns } from "../page/font-index.js";

const WEIGHT = 600;

/**
 * A letter comes from the first of these that has it. Those with a `whole` file are not taken in slices, since a joined
 * word or an emoji sequence is shaped within one font.
 * @type {{family: string, whole?: string}[]}
 */
const SOURCES = [
  { family: "noto-emoji", whole: "emoji" },
  { family: "noto-sans-sc" },
  { family: "noto-sans-jp" },
  { family: "noto-sans-kr" },
  { family: "noto-sans-arabic", whole: "arabic" },
  { family: "noto-sans-hebrew", whole: "hebrew" },
  { family: "noto-sans-devanagari", whole: "devanagari" },
  { family: "noto-sans-thai", whole: "thai" },
];

const LAST_ASCII = 0x7f;
/** The game's own fonts have the Latin, Greek and Cyrillic up to here. */
const LAST_BUILT_IN = 0x52f;
/** Each font that needs these has them, so they are no reason to fetch one. */
const JOINERS = [0x200c, 0x200d];

const [folder, translation] = process.argv.slice(2);
/** @type {import("../page/font-index.js").Entry[]} */
const index = [];
const taken = new Set(JOINERS);

/**
 * @param {string} family
 * @param {string} file
 */
const inPackage = (family, file) => new URL(`node_modules/@fontsource/${family}/${file}`, import.meta.url);

/**
 * @param {string} family
 * @param {string} slice
 * @returns {Promise<Buffer>} As TTF, since Bevy reads no WOFF.
 */
async function unpack(family, slice) {
  const packed = await readFile(inPackage(family, `files/${family}-${slice}-${WEIGHT}-normal.woff2`));
  return fontverter.convert(packed, "sfnt");
}

/** @param {Buffer} font */
const lettersOf = (font) => [...new harfbuzz.Face(new harfbuzz.Blob(font)).collectUnicodes()];

/**
 * @param {Buffer} font
 * @param {number[]} letters
 */
const cutTo = (font, letters) => subsetFont(font, String.fromCodePoint(...letters), { targetFormat: "sfnt" });

/**
 * @param {string} name
 * @param {Buffer} font
 * @param {number[]} letters Those that it is fetched for.
 */
async function offer(name, font, letters) {
  const file = `${name}.ttf`;
  await writeFile(path.join(folder, file), font);
  index.push({ file, version: createHash("sha256").update(font).digest("hex").slice(0, 8), runs: toRuns(letters) });
}

/** Each font costs the game memory at every text size, so the whole Chinese interface gets one of its own. */
async function offerChineseInterface() {
  const letters = [...new Set(await readFile(translation, "utf8"))].map((letter) => letter.codePointAt(0));
  const whole = await unpack("noto-sans-sc", "chinese-simplified");
  const font = await cutTo(whole, letters.filter((letter) => letter > LAST_ASCII));
  await offer("chinese-interface", font, lettersOf(font));
}

/**
 * The numbered ones, which leaves out those of Latin, Cyrillic and Vietnamese.
 * @param {string} family
 */
async function slicesOf(family) {
  const names = Object.keys(JSON.parse(await readFile(inPackage(family, "unicode.json"), "utf8")));
  // The commonest letters come last.
  return names.flatMap((name) => /^\[(\d+)\]$/.exec(name)?.[1] ?? []).sort((a, b) => b - a);
}

/** @param {(typeof SOURCES)[number]} source */
async function offerFamily({ family, whole }) {
  for (const slice of whole ? [whole] : await slicesOf(family)) {
    const font = await unpack(family, slice);
    const own = lettersOf(font).filter((letter) => letter > LAST_BUILT_IN && !taken.has(letter));
    if (own.length === 0) continue;
    for (const letter of own) taken.add(letter);
    // The game asks only for letters that it lacks, so a slice that kept an emoji would stand in for the emoji font.
    await (whole ? offer(family, font, own) : offer(`${family}-${slice}`, await cutTo(font, own), own));
  }
  await copyFile(inPackage(family, "LICENSE"), path.join(folder, "licences", `${family}.txt`));
}

await mkdir(path.join(folder, "licences"), { recursive: true });
await offerChineseInterface();
for (const source of SOURCES) await offerFamily(source);
await writeFile(path.join(folder, "index.json"), JSON.stringify(index));
