import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openGame, PATIENCE_MS, waitForGame, waitUntilStored } from "./harness/browser.js";
import { DIST } from "./harness/host.js";

const STAMP_RELEASE = fileURLToPath(new URL("../../scripts/stamp-release", import.meta.url));

async function releaseWithTitle(folder, title) {
  const index = path.join(folder, "index.html");
  await writeFile(index, (await readFile(index, "utf8")).replace(/<title>.*<\/title>/, `<title>${title}</title>`));
  execFileSync(STAMP_RELEASE, { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
}

test("after one visit and one download the game starts offline, from a link too", async (t) => {
  const { host, page } = await openGame(t, { host: { subPath: "/garden/", redirectIndex: true } });
  await waitUntilStored(page);
  assert.equal(host.answers.filter(({ path, status }) => path.endsWith(".wasm") && status === 200).length, 1);

  host.stop();
  await page.goto(`${host.url}?size=4&seed=7`);
  await waitForGame(page);
});

test("a new release replaces the cached one and leaves the rest alone", { timeout: 3 * PATIENCE_MS }, async (t) => {
  const folder = await mkdtemp(path.join(tmpdir(), "garden-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });
  const { host, page } = await openGame(t, { host: { folder, maxAge: 600, missing: /\/\./ } });
  await waitUntilStored(page);
  const [oldCache] = await page.evaluate(() => caches.keys());
  await page.evaluate(() => gardenPage.write("keepsake", "tulip"));
  await page.evaluate(() => caches.open("another site's"));

  // The host drops this file, as many do.
  await writeFile(path.join(folder, "icons", ".DS_Store"), "");
  await releaseWithTitle(folder, "Second release");
  await page.reload();
  while (await page.evaluate((name) => caches.has(name), oldCache)) await page.waitForTimeout(200);

  host.stop();
  await page.reload();
  await waitForGame(page);
  assert.equal(await page.title(), "Second release");
  assert.equal(await page.evaluate(() => gardenPage.read("keepsake")), "tulip");
  assert.ok(await page.evaluate(() => caches.has("another site's")));
});

test("the browser finds the site installable", async (t) => {
  const { host, page } = await openGame(t, { host: { subPath: "/garden/" } });
  const devTools = await page.context().newCDPSession(page);

  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, host.url);
  assert.deepEqual(await devTools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});
