// A copy of the site that a test may change and release again.

import { execFileSync } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { DIST } from "./host.js";

const STAMP_RELEASE = fileURLToPath(new URL("../../../scripts/stamp-release", import.meta.url));
const EMPTY_WASM = Buffer.from("\0asm\x01\0\0\0", "latin1");
const IDLE_GAME = "export default () => { globalThis.startedWith = JSON.parse(gardenPage.startingLanguage()); };";

/**
 * Its game only notes, in `startedWith`, the language that it was started in.
 * @param {import("node:test").TestContext} t
 */
export async function siteWithIdleGame(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "garden-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });

  /** @param {Record<string, string | Buffer>} files What is new in this release. */
  async function release(files) {
    for (const [name, content] of Object.entries(files)) {
      await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
      await writeFile(path.join(folder, name), content);
    }
    execFileSync(STAMP_RELEASE, { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  }

  const index = await readFile(path.join(folder, "index.html"), "utf8");
  const [wasm, bindings] = [/data-wasm="(.*?)"/, /data-bindings="(.*?)"/].map((name) => name.exec(index)[1]);
  await release({ [wasm]: EMPTY_WASM, [bindings]: IDLE_GAME });
  return { folder, release };
}
