// A stored release, when its host has changed since. The game is one that does nothing.

import assert from "node:assert/strict";
import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { openPage, waitUntilStored } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import { startHost } from "./harness/host.js";
import { siteWithIdleGame } from "./harness/site.js";

/** Asks from outside, as the page's clock may be stopped, and through any reload. */
const startedWith = (page) => eventually(() => page.evaluate(() => globalThis.startedWith).catch(() => undefined));
const countWorkers = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

test("when another program takes the address", async (t) => {
  const { folder, release } = await siteWithIdleGame(t);
  const [index, worker] = ["index.html", "service-worker.js"].map((name) => path.join(folder, name));
  const gamesPage = await readFile(index);
  const host = await startHost(t, { folder });
  const page = await openPage(t);

  async function storeGame(url) {
    await release({ "index.html": gamesPage });
    await page.goto(url);
    await waitUntilStored(page);
    await rm(worker);
  }

  await t.test("its page shows, and the game's saves wait for it", async () => {
    await storeGame(host.url);
    await page.evaluate(() => gardenPage.write("keepsake", "tulip"));
    await writeFile(index, "<!doctype html><title>Another program</title>");
    await page.reload({ waitUntil: "commit" });
    await page.waitForFunction(() => document.title === "Another program");
    assert.deepEqual([await countWorkers(page), await page.evaluate(() => caches.keys())], [0, []]);

    await storeGame(host.url);
    assert.equal(await page.evaluate(() => gardenPage.read("keepsake")), "tulip");
  });

  await t.test("one on this computer shows though it has no front page", async () => {
    await rm(index);
    await page.reload({ waitUntil: "commit" });
    await page.waitForFunction(() => location.protocol === "chrome-error:");
  });

  await t.test("a site that is only taken down, or failing, still plays", async (t) => {
    const failing = await startHost(t, { folder, unknownStatus: 503 });
    // Secure like localhost, but not taken for this computer.
    for (const [{ answers }, url] of [
      [host, host.url.replace("127.0.0.1", "garden.localhost")],
      [failing, failing.url],
    ]) {
      await storeGame(url);
      await rm(index);
      for (let visit = 0; visit < 2; visit++) {
        answers.length = 0;
        await page.reload();
        await startedWith(page);
        await eventually(async () => answers.some(({ path }) => path === "/"));
      }
      assert.equal(await countWorkers(page), 1);
    }
  });
});

test("when the host has a newer release's translations", async (t) => {
  const { folder, release } = await siteWithIdleGame(t);
  const releaseNamed = (name) => release({ "locales/it/garden.ftl": `language-name = Italiano\n${name} = Ciao\n` });
  const versionOfPage = () => page.locator("meta[name=on-demand]").getAttribute("data-locales-version");
  await releaseNamed("first");
  const host = await startHost(t, { folder });
  const page = await openPage(t);
  await page.goto(host.url);
  await waitUntilStored(page);

  await t.test("the game starts in that release, with its link", async () => {
    const older = await versionOfPage();
    await releaseNamed("second");
    // Or a busy machine would use up the wait for the release.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3600_000);
    await page.goto(`${host.url}?seed=7&language=it`, { waitUntil: "commit" });
    const { text } = await startedWith(page);
    assert.notEqual(await versionOfPage(), older);
    assert.match(text, new RegExp(`second = Ciao\n### Version ${await versionOfPage()}\n$`));
    assert.equal(await page.evaluate(() => gardenPage.takeQuery()), "seed=7");
  });

  await t.test("one that is chosen in mid-game is kept for its own release, not the page's", async () => {
    await releaseNamed("third");
    await page.evaluate(() => gardenPage.fetchLanguage("de"));
    const keptAs = await page.evaluate(async () =>
      (await caches.match("locales/de/garden.ftl")).headers.get("Garden-Version"),
    );
    assert.notEqual(keptAs, await versionOfPage());
    assert.match(await readFile(path.join(folder, "index.html"), "utf8"), new RegExp(`locales-version="${keptAs}"`));
  });
});
