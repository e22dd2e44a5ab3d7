// Why a room's socket was lost. A browser does not say, so it is inferred from whether plain requests get through.

import { isServerUp } from "./health.js";

/** @typedef {"unreachable" | "blocked"} Cause */

/** `blocked` takes an answer between two sockets that never opened, so a server that restarts is not taken for it. */
export class LossCause {
  /** @type {Cause} */
  latest = "unreachable";
  /** @type {boolean} Of the present socket. */
  #hasOpened = false;
  /** @type {{isUp: boolean} | undefined} Made after the last socket, if that never opened. Its answer comes later. */
  #check;

  /** @returns {void} */
  noteOpened() {
    this.#hasOpened = true;
    this.#check = undefined;
    this.latest = "unreachable";
  }

  /**
   * @param {string} server Ending in a slash.
   * @returns {void}
   */
  noteEnded(server) {
    if (this.#hasOpened) {
      this.#hasOpened = false;
      return;
    }
    this.latest = this.#check?.isUp ? "blocked" : "unreachable";
    /** @type {{isUp: boolean}} */
    const check = { isUp: false };
    this.#check = check;
    isServerUp(server).then((isUp) => (check.isUp = isUp));
  }
}
