// What the site costs in a browser, beside the bare app in BARE_DIST. scripts/bench-cost runs it.

import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { DESKTOP, openPage, PHONE } from "./harness/browser.js";
import { DIST, SLOW_LINE, startHost } from "./harness/host.js";
import { hurry, makeMove, playToTheEnd, press, waitForTurn, waitToRead } from "./harness/player.js";

const SITES = [DIST, process.env.BARE_DIST];
const STARTS = 5;
const WAIT_MS = 10_000;

/** Runs in the page: notes when the loader goes, the frames drawn and the wasm's memory. */
function meter() {
  globalThis.meters = { frames: 0 };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    meters.memory = instance.exports.memory;
    return instance;
  };
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) => request((time) => (meters.frames++, draw(time)));
  new MutationObserver(() => {
    if (document.getElementById("curtain")?.hidden) meters.readyMs ??= performance.now();
  }).observe(document, { attributes: true, subtree: true });
}

/** Gives `measure` a host and a fresh browser, and closes both afterwards. */
async function inFreshBrowser(hostOptions, browser, measure) {
  const cleanUps = [];
  const scope = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
  const host = await startHost(scope, hostOptions);
  const reading = await measure(host, await openPage(scope, { ...browser, serviceWorkers: "block" }));
  for (const cleanUp of cleanUps) await cleanUp();
  return reading;
}

/** Gives `measure` the page once the site is playable. */
function visit(folder, query, measure, { screen = DESKTOP, settings = {} } = {}) {
  return inFreshBrowser({ folder }, screen, async (host, page) => {
    await page.addInitScript(meter);
    await hurry(page, { music: 0, speed: "normal", reduced_motion: false, ...settings });
    await page.goto(`${host.url}?${query}`);
    await page.waitForFunction(() => meters.readyMs, null, { polling: 200 });
    return measure(page);
  });
}

function millisecondsToTheLogo() {
  // A software GPU takes seconds to compile the shaders that would draw the page itself.
  const args = ["--disable-gpu-compositing", "--disable-gpu-rasterization"];
  return inFreshBrowser({ line: SLOW_LINE, gzip: true }, { args }, async (host, page) => {
    // A browser's first page also pays for starting its processes.
    await page.goto(`${host.url}manifest.json`);
    await page.screenshot();
    await page.goto(host.url);
    const painted = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
    return (await page.waitForFunction(painted)).jsonValue();
  });
}

/** Leaves the page alone, then gives its main thread's share of a core and its frames. */
async function waiting(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => ({
    seconds: (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value,
    frames: await page.evaluate(() => meters.frames),
  });
  await sleep(WAIT_MS);
  const before = await read();
  await sleep(WAIT_MS);
  const after = await read();
  const percent = ((after.seconds - before.seconds) * 100_000) / WAIT_MS;
  return { percent, frames: after.frames - before.frames };
}

/** It never shrinks, so this is its peak. */
async function wasmMegabytes(page) {
  await sleep(3000);
  return page.evaluate(() => meters.memory.buffer.byteLength / 1e6);
}

async function wasmMegabytesAfterAGame(page) {
  await press(page, "Play");
  await playToTheEnd(page);
  await sleep(1000);
  await press(page, "Review");
  await waitToRead(page, "Measured against perfect play");
  return wasmMegabytes(page);
}

async function gzippedMegabytes(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  let bytes = 0;
  for (const file of entries.filter((entry) => entry.isFile())) {
    bytes += gzipSync(await readFile(path.join(file.parentPath, file.name)), { level: 9 }).length;
  }
  return bytes / 1e6;
}

function row(what, [game, bare]) {
  const cells = [game.toFixed(2).padStart(10), bare.toFixed(2).padStart(10), (game / bare).toFixed(3).padStart(8)];
  console.log(what.padEnd(52) + cells.join(""));
}

console.log(`${"".padEnd(52)}      Game  Baseline   Ratio`);
row("The site, gzipped, MB", await Promise.all(SITES.map(gzippedMegabytes)));
console.log("Logo and progress bar on a slow line, ms".padEnd(52) + (await millisecondsToTheLogo()).toFixed(0).padStart(10));

const starts = SITES.map(() => []);
for (let start = 0; start < STARTS; start++) {
  for (const [index, site] of SITES.entries()) {
    starts[index].push(await visit(site, "", (page) => page.evaluate(() => meters.readyMs)));
  }
}
const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
row("Start to first playable frame, ms", starts.map(median));

const game = await visit(DIST, "size=4&seed=7&gardener=Poppy&gardener=Basil", async (page) => {
  await makeMove(page);
  await waitForTurn(page);
  return waiting(page);
});
const bare = await visit(SITES[1], "", waiting);
row("Waiting: main thread, % of a core", [game.percent, bare.percent]);
row("Waiting: frames in ten seconds", [game.frames, bare.frames]);

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const options = { screen, settings: { size: 4, speed: "fast" } };
  row(`Wasm memory after a whole game, ${name}, MB`, [
    await visit(DIST, "seed=7", wasmMegabytesAfterAGame, options),
    await visit(SITES[1], "", wasmMegabytes, options),
  ]);
}
