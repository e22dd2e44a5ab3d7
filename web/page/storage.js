// The save and the settings. Each call throws when storage is blocked or full, and the game tells the player.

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
 */
export function write(key, text) {
  localStorage.setItem(PREFIX + key, text);
}

/** @param {string} key */
export function remove(key) {
  localStorage.removeItem(PREFIX + key);
}
