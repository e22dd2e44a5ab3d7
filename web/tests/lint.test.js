// scripts/lint-js, on a copy of the project's JavaScript with one more file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const UNTYPED = "export const twice = (number) => 2 * number;\n";

test("a new file is checked without being listed", async (t) => {
  const copy = await mkdtemp(path.join(tmpdir(), "garden-lint-"));
  t.after(() => rm(copy, { recursive: true }));
  for (const folder of ["scripts", "web/lint", "web/page", "web/worker", "web/tests/harness"]) {
    await cp(path.join(PROJECT, folder), path.join(copy, folder), { recursive: true, verbatimSymlinks: true });
  }

  for (const [file, text, fault] of [
    ["web/tests/new.test.js", "missing();\n", /new\.test\.js.*no-undef/s],
    ["web/page/new.js", UNTYPED, /web\/page\/new\.js.*TS7006/],
    ["web/worker/new.js", "caches.open(7);\n", /web\/worker\/new\.js.*TS2345/],
    ["scripts/new.mjs", UNTYPED, /scripts\/new\.mjs.*TS7006/],
  ]) {
    await t.test(file, async (t) => {
      await writeFile(path.join(copy, file), text);
      t.after(() => rm(path.join(copy, file)));
      const { status, stdout, stderr } = spawnSync(path.join(copy, "scripts/lint-js"), { encoding: "utf8" });
      assert.equal(status, 1);
      assert.match(stdout + stderr, fault);
    });
  }
});
