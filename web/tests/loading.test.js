import assert from "node:assert/strict";
import { stat } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { constants, gunzipSync } from "node:zlib";
import { openPage, readTrouble, waitForGame, waitUntilStored } from "./harness/browser.js";
import { DIST, SLOW_LINE, startHost } from "./harness/host.js";

const WASM = /\.wasm$/;
const NEEDED_FILES = { "the wasm": WASM, "its bindings": /nancys-garden-\w+\.js$/, "a page script": /curtain\.js$/ };
const STALL_MS = 10_000;

const waitForProgress = (page, least) =>
  page.waitForFunction((least) => document.querySelector("progress")?.position > least, least);

test("the logo and the progress bar need less than a slow line brings in a second", async (t) => {
  const host = await startHost(t, { gzip: true, stalled: /\.(js|wasm|png|json)$/ });
  const page = await openPage(t);
  await page.goto(host.url, { waitUntil: "commit" });
  await page.getByRole("progressbar").waitFor();
  await page.waitForFunction(() => document.getElementById("logo").naturalWidth > 0);

  const needed = host.answers.filter(({ path }) => path === "/" || path.endsWith(".svg"));
  const milliseconds = ({ body }) => SLOW_LINE.latencyMs + (1000 * body.length) / SLOW_LINE.bytesPerSecond;
  assert.equal(needed.length, 2);
  // Half of the second is left for connecting and drawing.
  assert.ok(milliseconds(needed[0]) + milliseconds(needed[1]) < 500);
});

for (const gzip of [false, true]) {
  test(`the bar shows the share that has arrived, ${gzip ? "with" : "without"} gzip`, async (t) => {
    const host = await startHost(t, { gzip, stalled: WASM });
    const page = await openPage(t);
    await page.goto(host.url);
    await waitForProgress(page, 0);

    const sent = host.answers.find((answer) => WASM.test(answer.path));
    const arrived = gzip ? gunzipSync(sent.body, { finishFlush: constants.Z_SYNC_FLUSH }) : sent.body;
    const share = arrived.length / (await stat(path.join(DIST, sent.path))).size;
    await waitForProgress(page, share - 0.02);
    assert.ok((await page.getByRole("progressbar").evaluate((bar) => bar.position)) < share + 0.02);
  });
}

test("a line that drops in mid-download is explained", async (t) => {
  const host = await startHost(t, { stalled: WASM });
  const page = await openPage(t);
  await page.goto(host.url);
  await waitForProgress(page, 0);
  host.stop();
  assert.match(await readTrouble(page), /could not be loaded/);
});

test("a stalled download is explained, with Reload", async (t) => {
  const page = await openPage(t);
  await page.clock.install();
  const notice = page.getByRole("alert");
  const stallOn = async (stalled, progress) => {
    const host = await startHost(t, { stalled });
    await page.goto(host.url, { waitUntil: "commit" });
    await page.locator("#record-chooser").waitFor({ state: "attached" });
    await waitForProgress(page, progress);
    await page.clock.fastForward(STALL_MS);
    assert.match(await readTrouble(page), /has stalled.*Reload/s);
    return host;
  };

  await t.test("in a page script", () => stallOn(NEEDED_FILES["a page script"], -1));
  await t.test("in the bindings", () => stallOn(NEEDED_FILES["its bindings"], 0.98));
  await t.test("in the wasm, until it resumes", async () => {
    const host = await stallOn(WASM, 0.49);
    host.resume();
    await notice.waitFor({ state: "hidden" });
    await page.clock.fastForward(STALL_MS);
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
    assert.ok(await notice.isHidden());
  });
});

for (const [name, missing] of Object.entries(NEEDED_FILES)) {
  test(`a missing file is explained: ${name}`, async (t) => {
    const host = await startHost(t, { missing });
    const page = await openPage(t);
    await page.goto(host.url);
    assert.match(await readTrouble(page), /could not be loaded/);
    assert.ok(await page.getByRole("progressbar").isHidden());
  });
}

test("under a sub-path of a host that answers 403, no request fails or leaves the site", async (t) => {
  const host = await startHost(t, { subPath: "/games/garden/", unknownStatus: 403, gzip: true });
  const page = await openPage(t);
  const requested = [];
  const errors = [];
  page.context().on("request", (request) => requested.push(request.url()));
  page.on("pageerror", (error) => errors.push(error));

  await page.goto(host.url);
  await waitForGame(page);
  await waitUntilStored(page);

  const refused = host.answers.filter(({ status }) => status >= 400).map(({ path }) => path);
  const outside = requested.filter((url) => !url.startsWith(host.url));
  assert.deepEqual({ refused, outside, errors }, { refused: [], outside: [], errors: [] });
});
