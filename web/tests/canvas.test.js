import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, openPage, PHONE, REAL_WINDOW, setBrowserZoom, waitForGame } from "./harness/browser.js";
import { limitSurface, SMALLEST_GPU_LIMIT } from "./harness/gpu.js";
import { startHost } from "./harness/host.js";
import { findControl, waitForFrames } from "./harness/player.js";

/** Resizes the window, then waits until the canvas and the game's logical size both equal it. */
async function resizeAndCheck(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction(
    ([width, height]) => {
      const surface = document.getElementById("garden");
      const fits = (pixels, cssPixels) => Math.abs(pixels - cssPixels * devicePixelRatio) <= 1;
      return fits(surface.width, width) && fits(surface.height, height);
    },
    [width, height],
  );
  assert.deepEqual(await page.locator("#garden").boundingBox(), { x: 0, y: 0, width, height });
  const scrollable = await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  assert.deepEqual(scrollable, [width, height]);
}

/** Runs in the page. It reports on the console because `page.evaluate` counts as a visitor's input. */
function logAudioState() {
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      setInterval(() => console.log(`audio ${this.state}`), 200);
    }
  };
}

test("the canvas equals the viewport at every size", async (t) => {
  const { page } = await openGame(t);
  await resizeAndCheck(page, 1280, 800);
  await resizeAndCheck(page, 360, 640);
  await resizeAndCheck(page, 300, 170);
  await resizeAndCheck(page, 1500, 700);
});

test("on a dense phone the surface stays within the GPU's limit, from the first frame", async (t) => {
  const host = await startHost(t);
  const page = await openPage(t, PHONE);
  await page.addInitScript(limitSurface, SMALLEST_GPU_LIMIT);
  await page.goto(host.url);
  await waitForGame(page);

  await resizeAndCheck(page, 412, 915);
  await resizeAndCheck(page, 915, 412);
  // Browser bars and split screens change the longer side, and with it the ratio.
  await resizeAndCheck(page, 412, 500);
  assert.equal(await page.evaluate(() => devicePixelRatio), PHONE.deviceScaleFactor);
  await resizeAndCheck(page, 412, 915);

  assert.equal(await page.evaluate(() => Math.max(...surfaceSides)), SMALLEST_GPU_LIMIT);
});

test("zooming the browser to 125% at 1920 x 1080 makes the game larger", async (t) => {
  const { page } = await openGame(t, { browser: REAL_WINDOW });
  const devicePixelsBetweenButtons = async () => {
    const [left, right] = [await findControl(page, "help"), await findControl(page, "menu")];
    return (right.at[0] - left.at[0]) * (await page.evaluate(() => devicePixelRatio));
  };
  const before = await devicePixelsBetweenButtons();
  await setBrowserZoom(page, 1.25);
  await page.waitForFunction(() => gardenPage.zoom() === 1.25);
  await waitForFrames(page);
  assert.ok((await devicePixelsBetweenButtons()) > 1.1 * before);
});

test("the canvas has focus and takes the game's input, but leaves the browser its shortcuts", async (t) => {
  const { page } = await openGame(t);
  assert.equal(await page.evaluate(() => document.activeElement.id), "garden");

  const isTaken = (kind, type, details) =>
    page
      .locator("#garden")
      .evaluate(
        (canvas, [kind, type, details]) =>
          !canvas.dispatchEvent(new globalThis[kind](type, { cancelable: true, ...details })),
        [kind, type, details],
      );
  for (const key of ["Tab", " ", "ArrowDown"]) assert.ok(await isTaken("KeyboardEvent", "keydown", { key }), key);
  assert.ok(await isTaken("MouseEvent", "contextmenu"));
  assert.ok(await isTaken("WheelEvent", "wheel", { ctrlKey: true }));

  const functionKeys = ["F5", "F11", "F12"].map((key) => ({ key }));
  for (const press of [...functionKeys, { key: "Tab", ctrlKey: true }, { key: "ArrowLeft", metaKey: true }]) {
    assert.ok(!(await isTaken("KeyboardEvent", "keydown", press)), press.key);
  }
});

const FIRST_INPUTS = { click: (page) => page.mouse.click(5, 5), key: (page) => page.keyboard.press("x") };
for (const [name, give] of Object.entries(FIRST_INPUTS)) {
  test(`sound starts with the first ${name}`, async (t) => {
    const host = await startHost(t);
    const page = await openPage(t);
    const audioIs = (state) => page.waitForEvent("console", (line) => line.text() === `audio ${state}`);
    await page.addInitScript(logAudioState);
    await page.goto(host.url);

    await audioIs("suspended");
    await give(page);
    await audioIs("running");
  });
}
