// A room's socket through what browsers and proxies do to it. A stand-in takes the game's place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "./harness/browser.js";
import { eventually } from "./harness/eventually.js";
import { fakeRoom } from "./harness/fake-room.js";
import { startHost } from "./harness/host.js";
import { startRoomHost } from "./harness/room-host.js";
import { LINK_WORDS, standIn, unreadMessages, waitForNoDialog } from "./harness/stand-in.js";

const STATE = { kind: "room", text: '{"t":"state"}' };
const lost = (cause) => ({ kind: "room-lost", cause });

const connect = (page) => page.evaluate(() => gardenPage.connect("{}", "{}"));
const disconnect = (page) => page.evaluate(() => gardenPage.disconnect());

/** Waits for the next message about the room. */
async function nextNews(page) {
  for (;;) {
    const message = await eventually(() => page.evaluate(() => messages.shift()));
    if (message.kind.startsWith("room")) return message;
  }
}

test("a real socket", async (t) => {
  const host = await startRoomHost(t);
  const page = await openPage(t);
  await page.goto(host.url);
  await standIn(page);
  t.afterEach(async () => {
    await disconnect(page);
    await unreadMessages(page);
    await eventually(async () => host.open.size === 0);
    Object.assign(host, { upgrades: "accept", isUp: true, attempts: 0 });
  });

  await t.test("is blocked behind a proxy that passes no upgrade, until that is mended", async () => {
    host.upgrades = "refuse";
    await connect(page);
    assert.deepEqual(await nextNews(page), lost("unreachable"));
    await eventually(async () => (await nextNews(page)).cause === "blocked");

    host.upgrades = "accept";
    await eventually(async () => (await nextNews(page)).kind === "room");
    for (const line of host.open) line.destroy();
    assert.deepEqual(await nextNews(page), lost("unreachable"));
    assert.deepEqual(await nextNews(page), STATE);
  });

  await t.test("is unreachable behind a proxy whose server is down", async () => {
    Object.assign(host, { upgrades: "refuse", isUp: false });
    await connect(page);
    for (let loss = 0; loss < 4; loss++) assert.deepEqual(await nextNews(page), lost("unreachable"));
  });

  await t.test("is not held back by an attempt that hangs", async () => {
    host.upgrades = "hang";
    await connect(page);
    await eventually(async () => host.attempts > 0);
    host.upgrades = "accept";
    await page.evaluate(() => dispatchEvent(new Event("online")));
    assert.deepEqual([await nextNews(page), await nextNews(page)], [lost("unreachable"), STATE]);
  });

  await t.test("is closed while the page is frozen, and opened again only for a room that is wanted", async () => {
    const tell = (type) => page.evaluate((type) => document.dispatchEvent(new Event(type)), type);
    await connect(page);
    assert.deepEqual(await nextNews(page), STATE);
    await tell("freeze");
    await eventually(async () => host.open.size === 0);
    assert.deepEqual(await unreadMessages(page), []);
    await tell("resume");
    assert.deepEqual([await nextNews(page), await nextNews(page)], [lost("unreachable"), STATE]);

    await disconnect(page);
    for (const type of ["freeze", "resume"]) await tell(type);
    assert.deepEqual(await unreadMessages(page), []);
  });
});

/** Runs in the page before its scripts. */
function beSafari15() {
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  delete AbortSignal.timeout;
  delete HTMLFormElement.prototype.requestSubmit;
  delete HTMLInputElement.prototype.showPicker;
}

test("with the habits of Safari", async (t) => {
  const host = await startHost(t, { stalled: /\.wasm$/ });
  const page = await openPage(t);
  await page.addInitScript(fakeRoom);
  await page.addInitScript(beSafari15);
  await page.goto(host.url);
  await standIn(page);

  await t.test("version 15 finds its server", async () => {
    await page.route("**/healthz", (route) => route.fulfill({ body: "ok" }), { times: 1 });
    await page.evaluate(() => gardenPage.findServer());
    assert.deepEqual(await unreadMessages(page), [{ kind: "server", found: true }]);
  });

  await t.test("version 15 can choose a file, and put away a link with Enter", async () => {
    await Promise.all([page.waitForEvent("filechooser"), page.evaluate(() => gardenPage.pickRecord())]);
    await page.evaluate((words) => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
      return gardenPage.copyText("KTRWBX", words);
    }, LINK_WORDS);
    await page.keyboard.press("Enter");
    await waitForNoDialog(page);
  });

  await t.test("a socket that is given up while connecting is closed only once it opens, unheard", async () => {
    const states = () => page.evaluate(() => sockets.map((socket) => socket.readyState));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3600_000);
    await connect(page);
    await page.clock.runFor(10_250);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.evaluate(() => document.dispatchEvent(new Event("freeze")));
    await connect(page);
    await disconnect(page);
    assert.deepEqual(await states(), [0, 0, 0, 0]);

    await unreadMessages(page);
    await page.evaluate(() => sockets.forEach((socket) => [socket.accept(), socket.say("late")]));
    assert.deepEqual(await states(), [2, 2, 2, 2]);
    assert.deepEqual(await page.evaluate(() => sockets.flatMap((socket) => socket.sent)), []);
    assert.deepEqual(await unreadMessages(page), []);
  });

  await t.test("a wake lock that is refused or taken away is asked for at a tap or a key, in a room only", async () => {
    const held = () => page.evaluate(() => navigator.wakeLock.locks.filter((lock) => !lock.released).length);
    await page.evaluate(() => {
      let hasHadInput = false;
      addEventListener("pointerdown", () => (hasHadInput = true));
      const locks = [];
      async function request() {
        if (!hasHadInput) throw new DOMException("refused", "NotAllowedError");
        const lock = { released: false, release: async () => (lock.released = true) };
        locks.push(lock);
        return lock;
      }
      Object.defineProperty(navigator, "wakeLock", { value: { locks, request } });
    });
    const tap = () => page.mouse.click(5, 5);
    for (const [change, locks] of [
      [() => connect(page), 0],
      [tap, 1],
      [tap, 1],
      [() => page.evaluate(() => navigator.wakeLock.locks[0].release()), 0],
      [() => page.keyboard.press("a"), 1],
      [() => disconnect(page), 0],
      [tap, 0],
    ]) {
      await change();
      assert.equal(await held(), locks, String(change));
    }
  });
});
