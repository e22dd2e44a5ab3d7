// Keeps a socket to the room open. It runs on timers and events, because a hidden tab draws no frames.
// The game may call back in while it is sent a message, so sending always comes last.

import { LossCause } from "./loss-cause.js";
import { send } from "./messages.js";
import { forgetReload, mayReload, reloadOnce, updateRelease } from "./release.js";
import { ownServer } from "./server.js";
import { Socket } from "./socket.js";
import { followTurn, startFollowingTurns, stopFollowingTurns } from "./turn.js";
import { keepAwake } from "./wake-lock.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;

/** @type {string | undefined} Nothing while no room is wanted. */
let greeting;
/** @type {Socket | undefined} */
let socket;
let lossCause = new LossCause();
let retry = 0;
let retryMs = FIRST_RETRY_MS;
/** Counted, so that a slow update can tell that the game has moved on. */
let departures = 0;

/**
 * @param {string} hello Sent first on each socket.
 * @param {string} words JSON: `{"yourTurn"}`.
 */
export function connect(hello, words) {
  disconnect();
  greeting = hello;
  lossCause = new LossCause();
  retryMs = FIRST_RETRY_MS;
  startFollowingTurns(JSON.parse(words).yourTurn);
  keepAwake(true, "room");
  openSocket();
}

/** @param {string} hello For later sockets. */
export function greet(hello) {
  if (greeting !== undefined) greeting = hello;
}

export function disconnect() {
  departures++;
  greeting = undefined;
  closeSocket();
  stopFollowingTurns();
  keepAwake(false, "room");
}

/** @param {string} text Dropped unless a socket is open: the game sends its commands again. */
export function sendToRoom(text) {
  socket?.send(text);
}

function openSocket() {
  closeSocket();
  socket = new Socket(`${ownServer().replace(/^http/, "ws")}api/ws`, {
    onOpen() {
      lossCause.noteOpened();
      socket.send(greeting);
    },
    onText: receive,
    onEnd() {
      lossCause.noteEnded(ownServer());
      retryLater();
    },
  });
}

function closeSocket() {
  clearTimeout(retry);
  socket?.close();
  socket = undefined;
}

function retryLater() {
  socket = undefined;
  // Uneven, so that a restarted server does not get everyone back at once.
  retry = setTimeout(openSocket, retryMs * (1 - Math.random() / 2));
  retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  send({ kind: "room-lost", cause: lossCause.latest });
}

/** @param {string} text */
function receive(text) {
  const reply = parse(text);
  followTurn(reply);
  if (reply.t === "state") {
    retryMs = FIRST_RETRY_MS;
    forgetReload();
  } else if (reply.t === "bye") {
    if (reply.why === "old_client" && mayReload()) return void replaceOldClient(text);
    if (reply.retry === false) disconnect();
  }
  send({ kind: "room", text });
}

/** @param {string} text Anything that is not a reply is the game's to ignore. */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** @param {string} bye */
async function replaceOldClient(bye) {
  disconnect();
  const before = departures;
  await updateRelease();
  // A reload would now interrupt something else.
  if (departures !== before) return;
  if (!reloadOnce()) send({ kind: "room", text: bye });
}

function wake() {
  if (greeting === undefined) return;
  if (socket?.hasAnswered) return socket.probe();
  // An attempt from before a sleep, or on another network, may never end.
  const wasTrying = socket !== undefined;
  openSocket();
  if (wasTrying) send({ kind: "room-lost", cause: lossCause.latest });
}

addEventListener("online", wake);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) wake();
});
// The browser answers the server's pings for a frozen page, whose player would seem to be there.
document.addEventListener("freeze", closeSocket);
document.addEventListener("resume", () => {
  if (greeting === undefined || socket) return;
  retryMs = FIRST_RETRY_MS;
  retryLater();
});
