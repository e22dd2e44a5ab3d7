// Prints the licence notices of every crate that is built into the game for the targets given.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|ofl|unlicense)(?!.*\.rs$)/i;
const RULE = "=".repeat(78);

/** @param {string[]} args */
function cargo(...args) {
  const project = new URL("..", import.meta.url);
  return execFileSync("cargo", [...args, "--locked"], { cwd: project, encoding: "utf8", maxBuffer: Infinity });
}

/** @param {string[]} targets */
function cratesBuiltFor(targets) {
  const tree = cargo("tree", "--edges=normal", "--prefix=none", ...targets.map((target) => `--target=${target}`));
  const used = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1"));
  return packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));
}

/** From every folder, since a crate may carry another's font or C library. */
function noticesOf({ manifest_path }) {
  const folder = path.dirname(manifest_path);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(path.join(entry.parentPath, entry.name), "utf8").trim());
}

console.log("Crazy Nancy's Garden is built with the crates below, and with Rust's standard library (MIT OR Apache-2.0).");
console.log("The notices that the crates carry follow the list. Those of the site's fonts are in site/fonts/licences.\n");

/** @type {Map<string, Set<string>>} */
const cratesByNotice = new Map();
for (const crate of cratesBuiltFor(process.argv.slice(2))) {
  const title = `${crate.name} ${crate.version}`;
  console.log([title, crate.license, crate.authors.join(", "), crate.repository].filter(Boolean).join(" | "));
  for (const notice of noticesOf(crate)) cratesByNotice.set(notice, (cratesByNotice.get(notice) ?? new Set()).add(title));
}
for (const [notice, titles] of cratesByNotice) console.log(`\n${RULE}\n${[...titles].join(", ")}\n${RULE}\n\n${notice}`);
