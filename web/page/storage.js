// The saves and the settings. Each call throws when storage is blocked or full, and the game tells the player.

import { send } from "./messages.js";

const PREFIX = "nancys-garden/";

/**
 * @param {string} key
 * @returns {string | undefined}
 */
export function read(key) {
  return localStorage.getItem(PREFIX + key) ?? undefined;
}

/**
 * @param {string} key
 * @param {string} text
 * @throws {Error} Whose `cause` is "full" or "blocked".
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch (error) {
    throw new Error(error.message, { cause: error.name === "QuotaExceededError" ? "full" : "blocked" });
  }
}

/** @param {string} key */
export function remove(key) {
  localStorage.removeItem(PREFIX + key);
}

/** @returns {string} A JSON array of the keys. */
export function names() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return JSON.stringify(ours.map((key) => key.slice(PREFIX.length)).sort());
}

export function tellGameWhenStored() {
  const tell = () => send({ kind: "stored" });
  addEventListener("storage", ({ key }) => {
    const wasCleared = key === null;
    if (wasCleared || key.startsWith(PREFIX)) tell();
  });
  // A page that was frozen, or kept for Back, has missed those events.
  addEventListener("pageshow", tell);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) tell();
  });
}
