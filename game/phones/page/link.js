// Stays in touch with the game, through locked screens and lost Wi-Fi.

import { openPolling, openSocket } from "./transports.js";

/** @import {Flick, Heard, Said} from "./types.js" */
/** @import {Transport} from "./transports.js" */

const BEAT_MS = 100;
const BEATS_AT_REST = 3;
const PATIENCE_MS = 2500;
const RETRY_MS = 400;
const SECRET = /^[\w-]{0,43}$/;
const LANGUAGE = /^[a-z\d-]{1,35}$/i;

/** Storage may be switched off. The token then lasts until the page is closed. */
function storedToken() {
  try {
    return localStorage.getItem("token") ?? "";
  } catch {
    return "";
  }
}

/** @param {string} token */
function storeToken(token) {
  try {
    localStorage.setItem("token", token);
  } catch {}
}

export class Link {
  /**
   * @param {(message: Heard) => void} hear
   * @param {() => void} lost
   * @param {() => string[]} held
   */
  constructor(hear, lost, held) {
    this.hear = hear;
    this.lost = lost;
    this.held = held;
    this.realTime = false;
    /** @type {Transport | null} */
    this.transport = null;
    this.token = "";
    this.polling = false;
    this.welcomed = false;
    /** A tab that another has replaced must not take the seat back unasked. */
    this.ended = false;
    this.presses = 0;
    this.beats = 0;
    this.heardAt = 0;
    this.retryAt = 0;
    setInterval(() => this.beat(), BEAT_MS);
  }

  connect() {
    this.hangUp();
    this.ended = false;
    this.heardAt = Date.now();
    /** @param {string} text */
    const checked = (text) => (SECRET.test(text) ? text : "");
    /** @type {Said} */
    const hello = {
      type: "hello",
      secret: checked(location.hash.slice(1)),
      token: checked(this.token || storedToken()),
      languages: navigator.languages.filter((tag) => LANGUAGE.test(tag)).slice(0, 8),
    };
    try {
      this.transport = (this.polling ? openPolling : openSocket)(
        hello,
        (message) => this.receive(message),
        () => this.broke(),
      );
    } catch {
      this.broke();
    }
  }

  hangUp() {
    this.transport?.close();
    this.transport = null;
    this.welcomed = false;
  }

  /** Some browsers refuse a WebSocket, so a way that never worked yields to the other. */
  broke() {
    this.polling = this.welcomed ? false : !this.polling;
    this.hangUp();
    this.retryAt = Date.now() + RETRY_MS;
    this.lost();
  }

  /** @param {Heard} message */
  receive(message) {
    this.heardAt = Date.now();
    if (message.type === "welcome") {
      this.welcomed = true;
      this.token = message.token;
      storeToken(message.token);
    } else if (message.type === "end") {
      this.ended = true;
      this.hangUp();
    }
    this.hear(message);
  }

  beat() {
    if (this.ended || document.hidden) return;
    if (!this.transport) {
      if (Date.now() >= this.retryAt) this.connect();
    } else if (Date.now() - this.heardAt > PATIENCE_MS) {
      this.broke();
    } else if (++this.beats % BEATS_AT_REST === 0 || this.realTime) {
      this.sayHeld();
    }
  }

  sayHeld() {
    if (this.welcomed) this.transport?.say({ type: "holding", keys: this.held().slice(0, 10) });
  }

  /**
   * A press made with no link is dropped: played late, it would surprise.
   * @param {string} key
   * @param {string} text
   * @param {Flick | null} flick
   */
  press(key, text, flick) {
    if (!this.welcomed) return;
    this.transport?.say({ type: "press", number: ++this.presses, key, text, flick });
  }
}
