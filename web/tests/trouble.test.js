import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame, openPage, readTrouble, waitForGame } from "./harness/browser.js";
import { startHost } from "./harness/host.js";
import { askName, openWithoutGame } from "./harness/stand-in.js";

test("without WebGL2 the page says so and spares the download", async (t) => {
  const host = await startHost(t);
  const page = await openPage(t, { args: ["--disable-webgl2"] });
  await page.goto(host.url);
  assert.match(await readTrouble(page), /needs WebGL2/);
  assert.ok(!host.answers.some(({ path }) => path.endsWith(".wasm")));
});

test("a lost context is explained, and Reload brings the game back", async (t) => {
  const { page } = await openGame(t);
  await page
    .locator("#garden")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await readTrouble(page), /picture was lost/);

  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await waitForGame(page);
});

test("a panic shows as text, over any dialog, and later trouble does not replace it", async (t) => {
  const { page } = await openWithoutGame(t);
  await askName(page);
  await page.evaluate(() => {
    gardenPage.fail("no room for <b>Poppy</b>");
    gardenPage.fail("unreachable");
  });
  assert.match(await readTrouble(page), /has stopped.*no room for <b>Poppy<\/b>/s);
  assert.equal(await page.locator("dialog[open]").count(), 0);
});
