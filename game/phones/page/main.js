// The page knows no game and no language: it shows what it is sent, and says what was touched.

import { Link } from "./link.js";
import { Touches } from "./touch.js";
import { arrange, element, field, forgetArt, learnArt, show } from "./view.js";

/** @import {Flick, Heard} from "./types.js" */

const LONE_SURROGATES = /\p{Surrogate}/gu;

let lostNotice = "";
const touches = new Touches(press, () => link.sayHeld());
/** @type {Link} */
const link = new Link(
  hear,
  () => notify(lostNotice),
  () => touches.held(),
);

/**
 * @param {string} key
 * @param {Flick | null} flick
 */
function press(key, flick) {
  link.press(key, field.hidden ? "" : field.value.replace(LONE_SURROGATES, ""), flick);
  field.blur();
}

/** @param {Heard} message */
function hear(message) {
  if (message.type === "welcome") {
    lostNotice = message.notices.lost ?? "";
    document.documentElement.lang = message.language;
    forgetArt();
  } else if (message.type === "page") {
    link.realTime = message.page.realTime;
    learnArt(message.art);
    show(message.page);
    element("notice").hidden = true;
  } else if (message.type === "buzz") {
    // Before the first touch a browser refuses, and complains.
    if (navigator.userActivation?.hasBeenActive !== false) {
      navigator.vibrate?.(message.milliseconds);
    }
  } else if (message.type === "end") {
    element("panels").replaceChildren();
    notify(message.notice, message.retry);
  }
}

/** @param {string} words */
function notify(words, retry = "") {
  touches.liftAll();
  element("notice-words").textContent = words;
  element("retry").textContent = retry;
  element("retry").hidden = !retry;
  element("notice").hidden = false;
}

element("retry").addEventListener("click", () => link.connect());
field.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) press(field.dataset.enter ?? "", null);
});
// Scanning a new code in the same tab changes only the fragment, which reloads nothing.
addEventListener("hashchange", () => link.connect());
document.addEventListener("visibilitychange", () => {
  touches.liftAll();
  // After a locked screen a socket may look open and be dead.
  if (!document.hidden && !link.ended) link.connect();
});
addEventListener("resize", arrange);
document.fonts.ready.then(arrange);
link.connect();
