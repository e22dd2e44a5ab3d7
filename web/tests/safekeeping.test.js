// What protects an album that only a browser has.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { openGame, SMALL_PHONE } from "./harness/browser.js";
import { hurry, tap, waitToRead } from "./harness/player.js";

test("a Home Screen icon offers to bring the album in, and then asks for lasting storage", async (t) => {
  const prepare = async (page) => {
    await hurry(page);
    await page.addInitScript(() => {
      navigator.standalone = true;
      navigator.storage.persist = async () => (globalThis.wasAsked = true);
    });
  };
  const { page } = await openGame(t, { browser: SMALL_PHONE, prepare });
  await waitToRead(page, "This icon starts with an empty album");
  assert.equal(await page.evaluate(() => globalThis.wasAsked), undefined);

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "open-record")]);
  const buffer = await readFile(new URL("../../tests/fixtures/album-1.json", import.meta.url));
  await chooser.setFiles({ name: "album.json", mimeType: "application/json", buffer });
  await page.waitForFunction(() => globalThis.wasAsked);
});
