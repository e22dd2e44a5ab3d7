// The download, unpacked somewhere else.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { openPage, SMALL, waitForGame } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import { hostAndRegainAnAlbum } from "./harness/hosting.js";
import { Machine } from "./harness/machine.js";
import { openWindow, startServer } from "./harness/program.js";

const PACKAGE = fileURLToPath(new URL("../../scripts/package", import.meta.url));

test("the unpacked archive", async (t) => {
  const { home } = await Machine.start(t);
  const env = { ...process.env, GARDEN_BROTLI_QUALITY: "1" };
  const archive = execFileSync(PACKAGE, [home], { env, encoding: "utf8" }).trim();
  const games = path.join(home, "Zoë’s games");
  await mkdir(games);
  execFileSync("tar", ["-xf", archive, "-C", games]);
  const folder = path.join(games, ...(await readdir(games)));
  const program = path.join(folder, "nancys-garden");

  await t.test("opens a window on a game", async (t) => {
    const desktop = await openWindow(t, ["--size", "3", "--gardener", "Ann", "--gardener", "Bo"], program);
    await eventually(async () => (await desktop.outline())?.awaiting === "roll");
  });

  await t.test("serves the site beside it, compressed", async (t) => {
    const { port } = await startServer(t, [program, "serve"]);
    const page = await openPage(t, SMALL);
    const [wasm] = await Promise.all([page.waitForResponse(/\.wasm$/), page.goto(`http://127.0.0.1:${port}/`)]);
    assert.equal(await wasm.headerValue("content-encoding"), "br");
    await waitForGame(page);
  });

  await t.test("hosts two phones from its window, and gives one its album back", (t) => hostAndRegainAnAlbum(t, program));

  await t.test("adds itself to the menu", async () => {
    execFileSync(path.join(folder, "add-to-menu"), { env: { HOME: home, PATH: process.env.PATH } });
    const entry = path.join(home, ".local/share/applications/nancys-garden.desktop");
    execFileSync("desktop-file-validate", [entry]);
    const text = await readFile(entry, "utf8");
    assert.ok(text.includes(`Exec="${program}"`));
    assert.equal((await readFile(/^Icon=(.*)/m.exec(text)[1])).toString("latin1", 1, 4), "PNG");
  });

  await t.test("credits what it is built with, and nothing that only tests it", async () => {
    const notices = await readFile(path.join(folder, "NOTICES.txt"), "utf8");
    for (const notice of [/^bevy /m, /^wasm-bindgen /m, /^sqlx /m, /SIL OPEN FONT LICENSE/i]) assert.match(notices, notice);
    assert.doesNotMatch(notices, /^proptest /m);
  });
});
