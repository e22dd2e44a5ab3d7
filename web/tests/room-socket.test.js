// The page's side of online play. The game, the sockets and the clock are stand-ins.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { openPage, PATIENCE_MS, waitUntilStored } from "./harness/browser.js";
import { fakeRoom } from "./harness/fake-room.js";
import { DIST, startHost } from "./harness/host.js";
import { askName, LINK_WORDS, NAME_WORDS, standIn, unreadMessages, waitForNoDialog } from "./harness/stand-in.js";

const STAMP_RELEASE = fileURLToPath(new URL("../../scripts/stamp-release", import.meta.url));
/** Since 127.0.0.1 counts as secure. */
const INSECURE = { args: ["--host-resolver-rules=MAP garden.test 127.0.0.1", "--no-proxy-server"] };
const EMPTY_WASM = "\0asm\x01\0\0\0";

const YOUR_TURN = "À vous !";
const HELLO = '{"t":"hello"}';
const PING = '{"t":"ping"}';
const PONG = '{"t":"pong","v":1}';
const LOST = { kind: "room-lost", cause: "unreachable" };

const turnOf = (seat) => (seat === undefined ? [] : [{ seat, do: "roll" }]);
const state = (you = [], seat) => JSON.stringify({ t: "state", you, awaited: turnOf(seat) });
const step = (seat, t = "step") => JSON.stringify({ t, awaited: turnOf(seat) });
const bye = (why, retry) => JSON.stringify({ t: "bye", why, text: "Au revoir", retry });
const passedOn = (text) => ({ kind: "room", text });
const OLD_CLIENT = bye("old_client", false);

/** Asks from outside, as the page's own timers may be stopped. */
async function until(page, isSo) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await page.evaluate(isSo))) {
    assert.ok(Date.now() < deadline, `never came true: ${isSo}`);
    await sleep(20);
  }
}

/** What a test does in the game's place, and in the server's on the newest socket. */
function controls(page) {
  const room = {
    connect: () =>
      page.evaluate((args) => gardenPage.connect(...args), [HELLO, JSON.stringify({ yourTurn: YOUR_TURN })]),
    disconnect: () => page.evaluate(() => gardenPage.disconnect()),
    accept: () => page.evaluate(() => sockets.at(-1).accept()),
    say: (text) => page.evaluate((text) => sockets.at(-1).say(text), text),
    drop: () => page.evaluate(() => sockets.at(-1).drop()),
    sent: () => page.evaluate(() => sockets.at(-1).sent),
    count: () => page.evaluate(() => sockets.length),
    setHidden: (isHidden) => page.evaluate((isHidden) => setHidden(isHidden), isHidden),
    goOnline: () => page.evaluate(() => dispatchEvent(new Event("online"))),
    heard: async () => (await unreadMessages(page)).filter(({ kind }) => !["hidden", "stored"].includes(kind)),

    async enter(first = state()) {
      await room.connect();
      await room.accept();
      await room.say(first);
      await room.heard();
    },
    async beToldOld() {
      await room.connect();
      await room.accept();
      // Not awaited, as the page may go before it answers.
      room.say(OLD_CLIENT).catch(() => {});
    },
    async reloadAsOld() {
      await Promise.all([page.waitForEvent("load"), room.beToldOld()]);
      await standIn(page);
    },
    async findServer() {
      await page.evaluate(() => gardenPage.findServer());
      return room.heard();
    },
  };
  return room;
}

/** The clock stands still but for `page.clock.runFor`. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(24 * 3600_000);
}

async function openInsecurePage(t) {
  const host = await startHost(t, { subPath: "/garden/", stalled: /\.wasm$/ });
  const url = host.url.replace("127.0.0.1", "garden.test");
  const page = await openPage(t, INSECURE);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.addInitScript(fakeRoom);
  await page.goto(`${url}index.html?seed=7#top`);
  await standIn(page);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  return { host, url, page, errors, room: controls(page) };
}

test("a room's socket, on an insecure origin", async (t) => {
  const { host, url, page, errors, room } = await openInsecurePage(t);
  await stopClock(page);
  const wait = (ms) => page.clock.runFor(ms);
  const usualTitle = await page.title();
  t.afterEach(async () => {
    await page.evaluate(() => {
      gardenPage.disconnect();
      setHidden(false);
      sockets.length = messages.length = device.buzzes = device.notes = 0;
    });
    assert.deepEqual(errors.splice(0), []);
  });

  await t.test("says hello first, drops what it cannot send, and passes on every text", async () => {
    await room.connect();
    await page.evaluate(() => gardenPage.sendToRoom("too early"));
    await room.accept();
    await page.evaluate(() => gardenPage.sendToRoom("roll"));
    assert.equal(await page.evaluate(() => sockets[0].url), `${url.replace("http", "ws")}api/ws`);
    assert.deepEqual(await room.sent(), [HELLO, "roll"]);

    const texts = [state(), "not JSON", "null", '{"t":"state"}', PONG];
    for (const text of texts) await room.say(text);
    assert.deepEqual(await room.heard(), texts.map(passedOn));
  });

  await t.test("comes back after a passing bye, with the newest greeting", async () => {
    await room.enter();
    await page.evaluate(() => gardenPage.greet("hello again"));
    await room.say(bye("restarting", true));
    await room.drop();
    await page.evaluate(() => gardenPage.sendToRoom("lost"));
    assert.deepEqual(await room.heard(), [passedOn(bye("restarting", true)), LOST]);
    await wait(250);
    await room.accept();
    assert.deepEqual(await room.sent(), ["hello again"]);
  });

  await t.test("waits from 0.25 s to 10 s, unevenly, and starts over only after a state", async () => {
    const measureWait = async (longest) => {
      await room.drop();
      const [droppedAt, count] = await page.evaluate(() => [Date.now(), sockets.length]);
      await wait(longest);
      assert.equal(await room.count(), count + 1);
      const waited = (await page.evaluate(() => sockets.at(-1).madeAt)) - droppedAt;
      assert.ok(waited >= longest / 2 - 1, `${waited} ms of ${longest}`);
      return waited / longest;
    };
    await room.connect();
    const shares = new Set();
    for (const longest of [250, 500, 1000, 2000, 4000, 8000, 10_000, 10_000]) {
      await room.accept();
      await room.say(bye("unavailable", true));
      shares.add((await measureWait(longest)).toFixed(2));
    }
    assert.ok(shares.size > 1);
    await room.accept();
    await room.say(state());
    await measureWait(250);
  });

  // Fault 3.
  await t.test("gives up an attempt that brings no message in 10 s, opened or not", async () => {
    for (const opens of [false, true]) {
      await room.connect();
      if (opens) await room.accept();
      const count = await room.count();
      await wait(9999);
      assert.deepEqual(await room.heard(), []);
      await wait(251);
      assert.deepEqual([await room.heard(), await room.count()], [[LOST], count + 1]);
      assert.equal(await page.evaluate(() => sockets.at(-2).readyState), 2);
    }
  });

  // Fault 7.
  await t.test("brings a watcher back at once when the screen wakes or the network returns", async () => {
    await room.enter();
    await room.setHidden(true);
    for (const wake of [() => room.setHidden(false), room.goOnline]) {
      const count = await room.count();
      await room.drop();
      await wake();
      await room.accept();
      await room.say(state());
      await wait(1000);
      assert.deepEqual([await room.count(), await room.sent()], [count + 1, [HELLO]]);
      assert.deepEqual(await room.heard(), [LOST, passedOn(state())]);
    }
  });

  // Fault 8.
  await t.test("on waking, probes a socket that looks open and replaces one that is connecting", async () => {
    await room.enter();
    await room.setHidden(true);
    await room.setHidden(false);
    assert.deepEqual(await room.sent(), [HELLO, PING]);
    await wait(4999);
    assert.deepEqual(await room.heard(), []);
    await wait(251);
    assert.deepEqual([await room.heard(), await room.count()], [[LOST], 2]);

    await room.setHidden(true);
    await room.setHidden(false);
    assert.deepEqual([await room.heard(), await room.count()], [[LOST], 3]);
  });

  // Fault 9.
  await t.test("keeps its heartbeat, and reconnects, in a hidden tab with no frames", async () => {
    await page.evaluate(() => void (globalThis.requestAnimationFrame = () => 0));
    await room.enter();
    await room.setHidden(true);
    await wait(9999);
    assert.deepEqual(await room.sent(), [HELLO]);
    await wait(5000);
    await room.say(PONG);
    await wait(14_999);
    assert.deepEqual([await room.sent(), await room.heard()], [[HELLO, PING, PING], [passedOn(PONG)]]);
    await wait(251);
    assert.deepEqual([await room.heard(), await room.count()], [[LOST], 2]);
  });

  const assertEnded = async () => {
    const count = await room.count();
    await page.evaluate(() => gardenPage.greet("too late"));
    await room.goOnline();
    await wait(30_000);
    assert.deepEqual([await room.heard(), await room.count()], [[], count]);
  };

  await t.test("lets nothing through from a socket that was replaced, given up or left", async () => {
    await room.enter();
    await room.connect();
    await wait(10_250);
    await room.disconnect();
    assert.deepEqual(await room.heard(), [LOST]);
    assert.deepEqual(await page.evaluate(() => sockets.map((socket) => socket.readyState)), [2, 2, 2]);
    await page.evaluate(() => sockets.forEach((socket) => [socket.accept(), socket.say("late"), socket.drop()]));
    await assertEnded();
  });

  await t.test("stops when the game leaves in answer to a loss", async () => {
    await room.enter();
    await page.evaluate(() => {
      let isFirst = true;
      gardenPage.listen(() => {
        if (isFirst) gardenPage.disconnect();
        isFirst = false;
      });
    });
    await room.drop();
    assert.deepEqual(await room.heard(), [LOST]);
    await assertEnded();
  });

  await t.test("ends for good at a final bye", async () => {
    await room.enter(state([0], 0));
    await room.setHidden(true);
    await room.say(bye("no_room", false));
    await room.drop();
    assert.deepEqual([await room.heard(), await page.title()], [[passedOn(bye("no_room", false))], usualTitle]);
    await assertEnded();
  });

  await t.test("tells of our turn in the title, only while hidden", async () => {
    await room.enter(state([0, 2], 1));
    for (const [change, title] of [
      [() => room.say(step(0)), usualTitle],
      [() => room.setHidden(true), YOUR_TURN],
      [() => room.say(PONG), YOUR_TURN],
      [() => room.say(step(1)), usualTitle],
      [() => room.say(step(0, "undone")), YOUR_TURN],
      [() => room.say(state([2], 0)), usualTitle],
      [() => room.say(step(2)), YOUR_TURN],
      [() => room.say(step(undefined)), usualTitle],
      [() => room.say(state([2], 2)), YOUR_TURN],
      [() => room.setHidden(false), usualTitle],
    ]) {
      await change();
      assert.equal(await page.title(), title, String(change));
    }
  });

  await t.test("chimes once as a turn begins unseen, unless the sound is off, and asks for no buzz that would be refused", async () => {
    await room.enter(state([0, 2], 1));
    await page.keyboard.press("a");
    await room.say(step(0));
    await room.setHidden(true);
    await room.say(step(0));
    await page.evaluate(() => gardenPage.setChime(false));
    await room.say(step(2));
    await page.evaluate(() => gardenPage.setChime(true));
    for (const text of [step(1), step(0), step(0)]) await room.say(text);
    await until(page, () => device.notes > 0);
    await room.drop();
    await wait(250);
    await room.accept();
    await room.say(state([0, 2], 0));
    assert.deepEqual(await page.evaluate(() => device), { buzzes: 0, notes: 2 });
  });

  // Fault 7.
  await t.test("holds a wake lock while in a room and visible, where there is one", async () => {
    await page.evaluate(() => {
      device.locks = 0;
      const request = async () => {
        if (device.isLow) throw new DOMException("refused", "NotAllowedError");
        device.locks++;
        return { release: async () => device.locks-- };
      };
      navigator.wakeLock = { request };
    });
    for (const [change, locks] of [
      [room.connect, 1],
      [room.connect, 1],
      [room.drop, 1],
      [() => room.setHidden(true), 0],
      [() => room.setHidden(false), 1],
      [room.disconnect, 0],
      [() => room.setHidden(false), 0],
      [() => page.evaluate(() => (device.isLow = true)).then(room.connect), 0],
    ]) {
      await change();
      assert.equal(await page.evaluate(() => device.locks), locks, String(change));
    }
  });

  await t.test("tells of a real socket that the host refuses, and of one that the browser forbids", async () => {
    await page.evaluate(() => void (globalThis.WebSocket = RealWebSocket));
    await room.connect();
    await until(page, () => messages.length > 0);
    assert.deepEqual(await room.heard(), [LOST]);
    assert.ok(host.answers.some(({ path }) => path === "/garden/api/ws"));

    await page.evaluate(() => void (globalThis.WebSocket = class extends null {}));
    await room.connect();
    assert.deepEqual(await room.heard(), []);
    await wait(1);
    assert.deepEqual(await room.heard(), [LOST]);
  });
});

test("the ways into a room, on an insecure origin", async (t) => {
  const { host, url, page, errors, room } = await openInsecurePage(t);

  await t.test("the page's own server is its folder", async () => {
    assert.equal(await page.evaluate(() => gardenPage.ownServer()), url);
  });

  await t.test("a server is found only if it says ok, and in time", async () => {
    await page.clock.install();
    assert.deepEqual(await room.findServer(), [{ kind: "server", found: false }]);
    for (const [answer, found] of [
      [(route) => route.fulfill({ body: "ok" }), true],
      [(route) => route.fulfill({ body: "<!doctype html>ok" }), false],
      [(route) => route.abort(), false],
      [() => page.clock.fastForward(10_000), false],
    ]) {
      await page.route(`${url}healthz`, answer);
      assert.deepEqual(await room.findServer(), [{ kind: "server", found }]);
      await page.unroute(`${url}healthz`);
    }
  });

  await t.test("a room's query outlasts a dialog and a reload", async () => {
    await askName(page);
    await page.evaluate(() => gardenPage.showQuery("room=KTRWBX"));
    await page.keyboard.press("Escape");
    await waitForNoDialog(page);
    await page.reload();
    await standIn(page);
    assert.equal(await page.evaluate(() => gardenPage.takeQuery()), "room=KTRWBX");
    assert.equal(page.url(), `${url}index.html?room=KTRWBX`);
  });

  await t.test("a text is shown to be copied by hand, until Enter", async () => {
    const text = "Come and play\nhttp://garden.test/?room=KTRWBX";
    await page.evaluate((args) => gardenPage.copyText(...args), [text, LINK_WORDS]);
    assert.equal(await page.getByRole("textbox", { name: "Copiez ce lien" }).inputValue(), text);
    await page.keyboard.press("Enter");
    await waitForNoDialog(page);
    assert.deepEqual(await room.heard(), []);
  });

  await t.test("a long link is taken as typed, and a name has its capitals again", async () => {
    const field = page.getByRole("textbox");
    const habits = () => field.evaluate((it) => [it.autocapitalize, it.getAttribute("autocorrect"), it.spellcheck]);
    const text = `${url}${"far/".repeat(200)}?room=ktrwbx`;
    const words = JSON.stringify({ ...JSON.parse(NAME_WORDS), kind: "link" });
    await page.evaluate((words) => gardenPage.askName("", "", words), words);
    assert.deepEqual(await habits(), ["none", "off", false]);
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
    await waitForNoDialog(page);
    assert.deepEqual(await room.heard(), [{ kind: "name", text }]);

    await askName(page);
    assert.deepEqual(await habits(), ["words", "on", false]);
    await page.keyboard.press("Escape");
    await waitForNoDialog(page);
  });

  await t.test("another server's page is reached, though a dialog closes just before or after", async () => {
    const other = await startHost(t, { line: { latencyMs: 500, bytesPerSecond: 1e9 } });
    const target = `${other.url}manifest.json?room=KTRWBX`;
    for (const closesFirst of [true, false]) {
      await page.evaluate(() => gardenPage.catchBack(true));
      await page.evaluate(
        async ([target, closesFirst]) => {
          if (closesFirst) await gardenPage.catchBack(false);
          gardenPage.visit(target);
          setTimeout(gardenPage.catchBack, 100, false);
        },
        [target, closesFirst],
      );
      await page.waitForURL(target);
      await page.goto(url);
      await standIn(page);
    }
  });

  // Fault 21.
  await t.test("an old client reloads once, and again only after a state", async () => {
    await room.reloadAsOld();
    await room.beToldOld();
    await until(page, () => messages.length > 0);
    assert.deepEqual(await room.heard(), [passedOn(OLD_CLIENT)]);
    await room.enter();
    await room.reloadAsOld();
  });

  await t.test("an old client that cannot count its reloads makes none", async () => {
    await room.enter();
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await room.beToldOld();
    await until(page, () => messages.length > 0);
    assert.deepEqual(await room.heard(), [passedOn(OLD_CLIENT)]);
  });

  await t.test("a text goes to the clipboard where there is one", async () => {
    await page.goto(host.url);
    await standIn(page);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.evaluate((words) => gardenPage.copyText("KTRWBX", words), LINK_WORDS);
    assert.deepEqual(await room.heard(), [{ kind: "copied" }]);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "KTRWBX");
  });

  assert.deepEqual(errors, []);
});

test("online play behind the service worker", async (t) => {
  // The worker is registered only once the wasm has come, so here the game is one that does nothing.
  const folder = await mkdtemp(path.join(tmpdir(), "garden-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(DIST, folder, { recursive: true });
  const write = (name, text) => writeFile(path.join(folder, name), text);
  const index = await readFile(path.join(folder, "index.html"), "utf8");
  await write(index.match(/data-wasm="(.*?)"/)[1], EMPTY_WASM);
  await write(index.match(/data-bindings="(.*?)"/)[1], "export default () => {};");
  const release = async (title) => {
    await write("index.html", index.replace(/<title>.*<\/title>/, `<title>${title}</title>`));
    execFileSync(STAMP_RELEASE, { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  };

  await release("First release");
  const host = await startHost(t, { folder, maxAge: 600 });
  const page = await openPage(t);
  const room = controls(page);
  await page.addInitScript(fakeRoom);
  await page.goto(host.url);
  await waitUntilStored(page);
  await page.reload();
  await standIn(page);
  assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null));

  // Fault 21.
  await t.test("an old client gets the new release in one reload", async () => {
    await release("Second release");
    await room.reloadAsOld();
    assert.equal(await page.title(), "Second release");
  });

  await t.test("the server's health and its routes come from no cache", async () => {
    await write("healthz", "ok");
    assert.deepEqual(await room.findServer(), [{ kind: "server", found: true }]);
    await rm(path.join(folder, "healthz"));
    assert.deepEqual(await room.findServer(), [{ kind: "server", found: false }]);
    await page.evaluate(() => fetch("api/rooms/KTRWBX"));
    assert.ok(host.answers.some(({ path }) => path === "/api/rooms/KTRWBX"));
  });

  await t.test("an update that hangs ends in a reload, unless the game has left the room", async () => {
    await stopClock(page);
    await room.enter();
    await page.evaluate(() => void (ServiceWorkerRegistration.prototype.update = () => new Promise(() => {})));
    const beToldOld = () => room.connect().then(() => room.say(OLD_CLIENT));
    await beToldOld();
    await room.disconnect();
    await page.clock.runFor(60_000);
    await beToldOld();
    await page.clock.runFor(59_999);
    assert.deepEqual(await room.heard(), []);
    await Promise.all([page.waitForEvent("load"), page.clock.runFor(1).catch(() => {})]);
  });
});
