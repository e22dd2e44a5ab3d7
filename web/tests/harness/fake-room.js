// Stand-ins for a room's sockets and for the device around the page, so that a test decides all that happens.

/**
 * Runs in the page before its scripts. The test then has `sockets`, `setHidden` and `device` there.
 * Closing a socket brings no event, as with a dead one, and a closed one can still be made to speak.
 */
export function fakeRoom() {
  globalThis.sockets = [];
  globalThis.RealWebSocket = WebSocket;
  globalThis.WebSocket = class {
    static CONNECTING = 0;
    static OPEN = 1;
    readyState = 0;
    sent = [];
    madeAt = Date.now();

    constructor(url) {
      this.url = url;
      sockets.push(this);
    }
    send(text) {
      if (this.readyState !== WebSocket.OPEN) throw new Error("the socket is not open");
      this.sent.push(text);
    }
    close() {
      this.readyState = 2;
    }

    accept() {
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    }
    say(data) {
      this.onmessage?.({ data });
    }
    drop() {
      this.readyState = 3;
      this.onclose?.();
    }
  };

  // Playwright keeps every tab visible.
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  globalThis.setHidden = (isHidden) => {
    hidden = isHidden;
    document.dispatchEvent(new Event("visibilitychange"));
  };

  globalThis.device = { buzzes: 0, notes: 0 };
  navigator.vibrate = () => ++device.buzzes;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    if (this.context.state === "running") device.notes++;
    start.call(this, when);
  };
}
