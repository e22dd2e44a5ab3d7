// Telling the browser's zoom from what resembles it. A stand-in takes the game's place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, REAL_WINDOW, setBrowserZoom } from "./harness/browser.js";
import { waitForFrames } from "./harness/player.js";
import { nextMessage, openWithoutGame, standIn, unreadMessages } from "./harness/stand-in.js";

const zoomOf = (page) => page.evaluate(() => gardenPage.zoom());

/** Changes what the page sees, and leaves the window's outer size as it is. */
async function showAt(page, devTools, { width, height, ratio, mobile = false }) {
  await devTools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile });
  await page.waitForFunction((width) => innerWidth === width, width);
  await waitForFrames(page);
}

test("the browser's zoom", async (t) => {
  const { host, page } = await openWithoutGame(t, { browser: REAL_WINDOW });
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
  const waitToBeTold = () => page.waitForFunction(() => messages.splice(0).some(({ kind }) => kind === "zoomed"));

  await t.test("is told as it changes, and known after a reload", async () => {
    assert.equal(await zoomOf(page), 1);
    await setBrowserZoom(page, 1.25);
    await waitToBeTold();
    assert.equal(await zoomOf(page), 1.25);

    await page.reload();
    await standIn(page);
    assert.equal(await zoomOf(page), 1.25);
    await setBrowserZoom(page, 1);
    await waitToBeTold();
    assert.equal(await zoomOf(page), 1);
  });

  await t.test("is not a denser monitor or a side panel", async () => {
    const devTools = await page.context().newCDPSession(page);
    for (const panel of [0, width / 5, width / 2]) {
      for (const ratio of [2, 1.25, 1]) {
        await showAt(page, devTools, { width: Math.round(width - panel), height, ratio });
        assert.equal(await zoomOf(page), 1, `ratio ${ratio}, panel ${panel}`);
      }
    }
    assert.deepEqual(await unreadMessages(page), []);
    await devTools.send("Emulation.clearDeviceMetricsOverride");
  });

  await t.test("is followed by the pixel ratio alone beside a side panel", async () => {
    const devTools = await page.context().newCDPSession(page);
    await showAt(page, devTools, { width: 1000, height: 600, ratio: 1 });
    await showAt(page, devTools, { width: 800, height: 480, ratio: 1.25 });
    assert.deepEqual(await nextMessage(page), { kind: "zoomed" });
    assert.equal(await zoomOf(page), 1.25);
    await devTools.send("Emulation.clearDeviceMetricsOverride");
  });

  await t.test("is not a small frame in another page", async () => {
    const devTools = await page.context().newCDPSession(page);
    await page.goto(`${host.url}manifest.json`);
    await showAt(page, devTools, { width, height, ratio: 2 });
    await page.setContent(`<iframe src="${host.url}" width="${width / 2}" height="300"></iframe>`);
    assert.equal(await zoomOf(page.frames()[1]), 1);
  });
});

test("a phone has no zoom", async (t) => {
  const { page } = await openWithoutGame(t, { browser: { ...PHONE, deviceScaleFactor: 1 } });
  const devTools = await page.context().newCDPSession(page);
  await showAt(page, devTools, { width: 206, height: 458, ratio: 2, mobile: true });
  assert.equal(await zoomOf(page), 1);
});
