// Ends a WebSocket in the way that is safe in this browser.

/** @type {boolean} Every browser on an iPhone says so too. */
const IS_WEBKIT = navigator.vendor === "Apple Computer, Inc.";

/**
 * Closing one that is still connecting can break all of Safari's sockets until it restarts (rails/rails#44304).
 * Elsewhere it must be closed: Chromium holds back the next socket for as long as that one is connecting.
 * @param {WebSocket} socket
 * @returns {void}
 */
export function hangUp(socket) {
  if (IS_WEBKIT && socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
  else socket.close();
}
