// A parent opens the download and presses Play with phones, and the family brings its phones.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";

import { HOME_NETWORK, openPage, SMALL_PHONE, waitForGame } from "./browser.js";
import { eventually } from "./eventually.js";
import { hurry, makeMove, tap, waitForScreen, waitToRead } from "./player.js";
import { openWindow } from "./program.js";

async function press(desktop, id) {
  const { at } = await eventually(async () => {
    const seen = await desktop.outline();
    return seen?.ready && seen.controls.find((control) => control.id === id && control.enabled);
  });
  await desktop.pointAt(at);
}

/** As a phone's camera would. */
function scan(desktop) {
  const command = "import -window root png:- | zbarimg --quiet --raw --nodbus - || true";
  return execSync(command, { env: { ...process.env, DISPLAY: desktop.display }, encoding: "utf8" }).trim();
}

async function arrive(page, link) {
  await page.goto(link);
  await waitForGame(page);
  await waitToRead(page, "One of the family?");
  assert.ok(!page.url().includes("album"), "the key is still in the address");
}

async function phone(t, link, answer, name) {
  const page = await openPage(t, { ...SMALL_PHONE, ...HOME_NETWORK });
  await hurry(page);
  const sent = [];
  page.on("request", (request) => request.url().includes("api/album") && sent.push(request));
  await arrive(page, link);
  assert.equal(sent.length, 0);
  await tap(page, answer, "join");
  await page.getByRole("textbox").fill(name);
  await page.getByRole("button", { name: "OK" }).tap();
  await tap(page, "close");
  return { page, sent };
}

const albumOf = (page) => page.evaluate(() => JSON.parse(gardenPage.read("album.json") ?? "{}"));
const namesIn = (album) => Object.values(album.cards ?? {}).map(({ label }) => label.name);

export async function hostAndRegainAnAlbum(t, program) {
  const desktop = await openWindow(t, [], program, { NANCYS_GARDEN_LISTEN: "127.0.0.1:0" });
  await press(desktop, "online");
  await press(desktop, "host");
  const link = await eventually(() => scan(desktop).match(/^http.*#album=.*/)?.[0]);
  const { origin, searchParams } = new URL(link);
  const room = async () => (await fetch(`${origin}/api/rooms/${searchParams.get("room")}`)).json();
  assert.ok(!(await room()).link.includes("album"));

  const mia = await phone(t, link, "family-accept", "Mia");
  const guest = await phone(t, link, "family-decline", "Zoe");
  await tap(mia.page, "garden", "size-3", "close", "start");
  await eventually(async () => (await room()).next);
  for (let state = await room(); state.next; state = await room()) {
    await makeMove([mia, guest][state.next.seat].page, "touch");
    await eventually(async () => (await room()).v > state.v);
  }
  for (const { page } of [mia, guest]) await waitToRead(page, "wins!");
  await (await eventually(() => mia.sent.find((request) => request.postData().includes("Mia")))).response();
  const earned = await albumOf(mia.page);
  assert.deepEqual([namesIn(earned), namesIn(await albumOf(guest.page)), guest.sent], [["Mia"], ["Zoe"], []]);

  await mia.page.evaluate(() => localStorage.clear());
  await arrive(mia.page, link.replace("127.0.0.1", "garden.internal"));
  assert.deepEqual(await albumOf(mia.page), {});
  await tap(mia.page, "family-accept");
  await eventually(async () => (await albumOf(mia.page)).cards);
  assert.deepEqual(await albumOf(mia.page), earned);
  await waitForScreen(mia.page, "Results");
}
