// The form of fonts/index.json, which web/fonts/build.js writes. A letter comes from the first entry that has it.

/**
 * @typedef {object} Entry
 * @property {string} file
 * @property {string} version Changes when the file does.
 * @property {number[]} runs From U+0000 on, by turns: how many code points it lacks, and how many it has.
 */

/** @param {number[]} codePoints In rising order. */
export function toRuns(codePoints) {
  const runs = [];
  let end = 0;
  for (const codePoint of codePoints) {
    if (runs.length > 0 && codePoint === end) runs[runs.length - 1]++;
    else runs.push(codePoint - end, 1);
    end = codePoint + 1;
  }
  return runs;
}

/**
 * @param {Entry[]} index
 * @param {string} letters
 * @returns {Entry[]} Each once. A letter that none has is passed over.
 */
export function fontsFor(index, letters) {
  const fonts = [...letters].flatMap((letter) => index.find(({ runs }) => holds(runs, letter.codePointAt(0))) ?? []);
  return [...new Set(fonts)];
}

/**
 * @param {number[]} runs
 * @param {number} codePoint
 */
function holds(runs, codePoint) {
  let end = 0;
  return runs.findIndex((length) => (end += length) > codePoint) % 2 === 1;
}
