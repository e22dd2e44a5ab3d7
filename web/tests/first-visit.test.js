// A first visit fetches little, and fetches it side by side.

import assert from "node:assert/strict";
import { test } from "node:test";

import { AT_HOME, IN_A_GAME } from "../page/first-sprites.js";
import { openPage, SMALL } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import { DIST, startHost } from "./harness/host.js";
import { gzippedBytes } from "./harness/weight.js";

/** One and a half times the bare app's. */
const MOST_GZIPPED_BYTES = 5_600_000;

for (const [visit, query, sprites] of [
  ["a plain visit", "", AT_HOME],
  ["a link to a game", "?gardener=Ann&bot=easy", IN_A_GAME],
]) {
  test(`${visit} is within its weight`, async (t) => {
    const bytes = await gzippedBytes(DIST, sprites);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= MOST_GZIPPED_BYTES, `${bytes} bytes`);
  });

  test(`${visit} fetches its first sprites, and no others, while the wasm is on its way`, async (t) => {
    const [host, page, fetched] = [await startHost(t), await openPage(t, SMALL), []];
    await page.route("**/*.wasm", () => {});
    page.on("requestfinished", (request) => fetched.push(...(request.url().match(/(?<=sprites\/).*(?=\.png)/) ?? [])));
    await page.goto(host.url + query, { waitUntil: "commit" });
    await eventually(() => fetched.length >= sprites.length);
    assert.deepEqual(fetched.sort(), [...sprites].sort());
  });
}
