// Fingers on keys. A key fires as it is touched, and a card when it is let go or flicked.

/** @import {Flick} from "./types.js" */

const FLICK_PIXELS = 48;

export class Touches {
  /**
   * @param {(key: string, flick: Flick | null) => void} press
   * @param {() => void} released
   */
  constructor(press, released) {
    this.press = press;
    this.released = released;
    /** @type {Map<number, {key: HTMLElement, x: number, y: number}>} */
    this.fingers = new Map();
    addEventListener("pointerdown", (event) => this.down(event));
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.up(event));
    addEventListener("pointercancel", (event) => this.lift(event.pointerId));
    addEventListener("blur", () => this.liftAll());
    addEventListener("click", (event) => {
      // A keyboard or a screen reader clicks with no pointer.
      const key = keyAt(event);
      if (key && event.detail === 0) {
        press(nameOf(key), null);
        released();
      }
    });
    // Without these, a long or a double touch brings up a magnifier, a menu or a zoom.
    for (const kind of ["touchstart", "contextmenu"]) {
      addEventListener(kind, (event) => keyAt(event) && event.preventDefault(), { passive: false });
    }
  }

  held() {
    return [...this.fingers.values()].map((finger) => nameOf(finger.key));
  }

  /** @param {PointerEvent} event */
  down(event) {
    const key = keyAt(event);
    if (!key || event.button !== 0) return;
    this.fingers.set(event.pointerId, { key, x: event.clientX, y: event.clientY });
    key.classList.add("down");
    if (!isCard(key)) this.press(nameOf(key), null);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const finger = this.fingers.get(event.pointerId);
    if (finger && isCard(finger.key)) {
      finger.key.style.translate = `${event.clientX - finger.x}px ${event.clientY - finger.y}px`;
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const finger = this.fingers.get(event.pointerId);
    if (finger && isCard(finger.key)) {
      const [x, y] = [event.clientX - finger.x, event.clientY - finger.y];
      const length = Math.hypot(x, y);
      if (length < FLICK_PIXELS) this.press(nameOf(finger.key), null);
      else if (y < -FLICK_PIXELS / 2) this.press(nameOf(finger.key), [x / length, y / length]);
    }
    this.lift(event.pointerId);
  }

  /** @param {number} pointer */
  lift(pointer) {
    const finger = this.fingers.get(pointer);
    if (!finger) return;
    this.fingers.delete(pointer);
    finger.key.classList.remove("down");
    finger.key.style.translate = "";
    this.released();
  }

  liftAll() {
    for (const pointer of [...this.fingers.keys()]) this.lift(pointer);
  }
}

/** @param {Event} event */
function keyAt(event) {
  const key = event.target instanceof Element && event.target.closest("[data-key]:enabled");
  return key instanceof HTMLElement ? key : null;
}

/** @param {HTMLElement} key */
function nameOf(key) {
  return key.dataset.key ?? "";
}

/** @param {HTMLElement} key */
function isCard(key) {
  return key.closest(".cards") !== null;
}
