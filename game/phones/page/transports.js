// Two ways to reach the game. Neither retries: a broken one is replaced whole.

/** @import {Heard, Said} from "./types.js" */
/** @typedef {{say: (message: Said) => void, close: () => void}} Transport */
/** @typedef {(hello: Said, hear: (message: Heard) => void, broke: () => void) => Transport} Open */

const POLL_MS = 100;
const POLL_GAP_MS = 25;
const MESSAGES_A_POLL = 4;

/** @type {Open} */
export function openSocket(hello, hear, broke) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = broke;
  return {
    say(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * One request at a time, so that presses keep their order.
 * @type {Open}
 */
export function openPolling(hello, hear, broke) {
  const unsent = [hello];
  const closing = new AbortController();
  let wake = () => {};

  async function poll() {
    /** @type {Record<string, string>} */
    const headers = {};
    while (!closing.signal.aborted) {
      headers["X-Say"] = encodeURIComponent(JSON.stringify(unsent.splice(0, MESSAGES_A_POLL)));
      const response = await fetch("/poll", { headers, signal: closing.signal });
      if (!response.ok) throw new Error(response.statusText);
      headers["X-Link"] = response.headers.get("X-Link") ?? "";
      for (const message of await response.json()) {
        if (!closing.signal.aborted) hear(message);
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_GAP_MS));
      if (unsent.length === 0) {
        await new Promise((resolve) => {
          wake = () => resolve(undefined);
          setTimeout(resolve, POLL_MS - POLL_GAP_MS);
        });
      }
    }
  }

  poll().catch(() => closing.signal.aborted || broke());
  return {
    say(message) {
      unsent.push(message);
      wake();
    },
    close: () => closing.abort(),
  };
}
