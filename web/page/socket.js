// One WebSocket, given up when it stays silent, since a dead one can look open or connecting for ever.

import { hangUp } from "./hang-up.js";

const FIRST_MESSAGE_MS = 10_000;
const SILENCE_MS = 10_000;
const PONG_MS = 5000;
const PING = '{"t":"ping"}';

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #onEnd;
  #timer = 0;
  /** Whether any message has come. */
  hasAnswered = false;

  /**
   * No handler is called before this returns, or after `close`.
   * @param {string} url
   * @param {{onOpen: () => void, onText: (text: string) => void, onEnd: () => void}} handlers
   */
  constructor(url, { onOpen, onText, onEnd }) {
    this.#onEnd = onEnd;
    try {
      this.#socket = new WebSocket(url);
    } catch {
      // The browser forbids the address.
      this.#unlessHeard(0, () => this.#end());
      return;
    }
    this.#socket.onopen = onOpen;
    this.#socket.onclose = () => this.#end();
    this.#socket.onmessage = ({ data }) => {
      this.hasAnswered = true;
      this.#unlessHeard(SILENCE_MS, () => this.probe());
      if (typeof data === "string") onText(data);
    };
    this.#unlessHeard(FIRST_MESSAGE_MS, () => this.#end());
  }

  /** @param {string} text Dropped unless the socket is open. */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  probe() {
    this.#unlessHeard(PONG_MS, () => this.#end());
    this.send(PING);
  }

  /** Without waiting for the close event, which a dead socket holds back. */
  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    hangUp(this.#socket);
  }

  #end() {
    this.close();
    this.#onEnd();
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #unlessHeard(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
