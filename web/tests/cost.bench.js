// What the site costs in a browser, beside the bare app in BARE_DIST. scripts/bench-cost runs it.

import { setTimeout as sleep } from "node:timers/promises";
import { IN_A_GAME } from "../page/first-sprites.js";
import { DESKTOP, HOME_NETWORK, openPage, PHONE, SMALL, SMALL_PHONE } from "./harness/browser.js";
import { DIST, SLOW_LINE, startHost } from "./harness/host.js";
import { hurry, makeMove, playToTheEnd, press, waitForScreen, waitForTurn } from "./harness/player.js";
import { PROGRAM, startServer } from "./harness/program.js";
import { gzippedBytes } from "./harness/weight.js";

const SITES = [DIST, process.env.BARE_DIST];
/** The same two, with compressed files for `serve`. */
const SERVED_SITES = [process.env.SERVED_DIST, process.env.SERVED_BARE_DIST];
const HOME_LINE = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const FIRST_VISIT_BUDGET = 1.5;
const STARTS = 5;
const WAIT_MS = 10_000;
const PHONE_BUDGET_MB = 100;
const FEW_GAMES = 3;
const REMATCHING_MS = 120_000;
/** What still counts as flat: the allocator takes memory in steps. */
const GROWTH_BUDGET_MB = 1;
const SOLVE_BUDGET_MS = 3000;
/** The slowest to solve in the desktop's benchmark. */
const HARDEST_GARDEN = "garden=----o/-----/----o/---oo/ooooo";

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
  const reading = await measure(host, await openPage(scope, { ...browser, serviceWorkers: "block", draws: true }), scope);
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

function millisecondsToPlay(site) {
  return visit(site, "", (page) => page.evaluate(() => meters.readyMs));
}

/** From a link to when Roll can be pressed, or to the bare app's first frame. */
function millisecondsOfAFirstVisit(site) {
  return inFreshBrowser({}, { ...SMALL_PHONE, ...HOME_NETWORK }, async (_host, page, scope) => {
    const { port } = await startServer(scope, [PROGRAM, "serve", "--site", site]);
    await page.addInitScript(meter);
    await hurry(page);
    await page.goto(`http://garden.internal:${port}/manifest.json`);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", HOME_LINE);
    await page.goto(`http://garden.internal:${port}/?size=4&seed=7&gardener=Ann&gardener=Bo`);
    const playable = (isBare) => meters.readyMs && (isBare || gardenPage.outline?.awaiting) && performance.now();
    return (await page.waitForFunction(playable, site === SERVED_SITES[1], { polling: 50 })).jsonValue();
  });
}

/** Unlike the time to play, this shows work that is done while the GPU's process compiles shaders. */
function mainThreadToPlay(query) {
  return inFreshBrowser({}, SMALL, async (host, page) => {
    await page.addInitScript(meter);
    // The clock belongs to the site's process, which this starts.
    await page.goto(`${host.url}manifest.json`);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    await page.goto(`${host.url}?${query}`);
    await page.waitForFunction(() => meters.readyMs, null, { polling: 200 });
    return 1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  });
}

/** Of each case, taken in turn. */
async function medianStarts(visits, measure) {
  const starts = visits.map(() => []);
  for (let start = 0; start < STARTS; start++) {
    for (const [index, each] of visits.entries()) starts[index].push(await measure(each));
  }
  return starts.map((times) => times.sort((a, b) => a - b)[Math.floor(STARTS / 2)]);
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
  for (const id of ["set-up", "play"]) await press(page, id);
  await playToTheEnd(page);
  await press(page, "more");
  await press(page, "review");
  await waitForScreen(page, "Review");
  return wasmMegabytes(page);
}

/** Gives the memory after a few games between bots, and after as many as there is time for. */
async function wasmMegabytesOverRematches(page) {
  const deadline = Date.now() + REMATCHING_MS;
  let few;
  for (let games = 1; ; games++) {
    // An arrow key cuts short the pauses that even the instant speed keeps.
    while ((await page.evaluate(() => gardenPage.outline?.screen)) !== "Results") {
      await page.keyboard.press("ArrowUp");
      await sleep(100);
    }
    if (games === FEW_GAMES) few = await wasmMegabytes(page);
    if (games >= 2 * FEW_GAMES && Date.now() > deadline) return { few, many: await wasmMegabytes(page), games };
    await press(page, "rematch");
    await page.waitForFunction(() => gardenPage.outline.screen !== "Results");
  }
}

function row(what, [game, bare]) {
  const cells = [game.toFixed(2).padStart(10), bare.toFixed(2).padStart(10), (game / bare).toFixed(3).padStart(8)];
  console.log(what.padEnd(52) + cells.join(""));
}

/** A row with no baseline. One that is over its budget fails the run. */
function figure(what, value, budget = Infinity) {
  const isMissed = value > budget;
  const verdict = budget === Infinity ? "" : `  at most ${budget.toFixed(2)}${isMissed ? ": MISSED" : ""}`;
  console.log(what.padEnd(52) + value.toFixed(2).padStart(10) + verdict);
  if (isMissed) process.exitCode = 1;
}

console.log(`${"".padEnd(52)}      Game  Baseline   Ratio`);
const weights = [await gzippedBytes(SITES[0], IN_A_GAME), await gzippedBytes(SITES[1], [])];
row("The first download, gzipped, MB", weights.map((bytes) => bytes / 1e6));
figure("The first download, times the baseline", weights[0] / weights[1], FIRST_VISIT_BUDGET);
figure("Logo and progress bar on a slow line, ms", await millisecondsToTheLogo());

const firstVisits = await medianStarts(SERVED_SITES, millisecondsOfAFirstVisit);
row("Link to first roll at 10 Mbit/s, ms", firstVisits);
figure("Link to first roll, times the baseline", firstVisits[0] / firstVisits[1], FIRST_VISIT_BUDGET);

row("Start to first playable frame, ms", await medianStarts(SITES, millisecondsToPlay));

// A link with a head start needs its garden solved before the first frame.
const links = ["&head-start=1", ""].map((twist) => `${HARDEST_GARDEN}&gardener=Ann${twist}&gardener=Bo`);
const [solved, unsolved] = await medianStarts(links, mainThreadToPlay);
figure("Solving 16 squares of soil, ms", solved - unsolved, SOLVE_BUDGET_MS);

const game = await visit(DIST, "size=4&seed=7&gardener=Poppy&gardener=Basil", async (page) => {
  await makeMove(page);
  await waitForTurn(page);
  return waiting(page);
});
const bare = await visit(SITES[1], "", waiting);
row("Waiting: main thread, % of a core", [game.percent, bare.percent]);
row("Waiting: frames in ten seconds", [game.frames, bare.frames]);

const afterAGame = (screen) =>
  visit(DIST, "seed=7", wasmMegabytesAfterAGame, { screen, settings: { size: 4, speed: "fast" } });
figure("Wasm memory after a whole game, desktop, MB", await afterAGame(DESKTOP));
figure("Wasm memory after a whole game, phone, MB", await afterAGame(PHONE), PHONE_BUDGET_MB);

const { few, many, games } = await visit(DIST, "size=3&seed=7&bot=medium&bot=medium", wasmMegabytesOverRematches, {
  screen: SMALL,
  settings: { speed: "instant" },
});
figure(`Wasm memory after ${FEW_GAMES} games between bots, MB`, few);
figure(`Wasm memory after ${games} games between bots, MB`, many, few + GROWTH_BUDGET_MB);
