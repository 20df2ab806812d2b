// Draws a page. Words only ever become text nodes, and art only ever the source of an image.

/** @import {Field, Key, Layer, Page, Panel} from "./types.js" */

const GAP = 6;
const CARD_SHAPE = 0.76;
const TALLEST_ROW = 68;
const SMALLEST_LETTERS = 10;
/** Width over height. */
const BEST_SHAPE = { tiles: 1, cards: CARD_SHAPE, rows: 5 };

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const field = /** @type {HTMLInputElement} */ (element("field"));

/** @type {Map<number, string>} */
const art = new Map();
/** @type {Map<string, {button: HTMLButtonElement, drawn: string}>} */
const keys = new Map();
/** @type {Map<string, HTMLElement>} */
const panels = new Map();
/** @type {Page | null} */
let shown = null;

/** Pictures are numbered afresh on each link. */
export function forgetArt() {
  for (const address of art.values()) URL.revokeObjectURL(address);
  art.clear();
  keys.clear();
  shown = null;
}

/** @param {Record<string, string>} fresh */
export function learnArt(fresh) {
  for (const [number, markup] of Object.entries(fresh)) {
    const svg = markup.includes("xmlns=")
      ? markup
      : markup.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
    art.set(Number(number), URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
}

/** @param {Page} page */
export function show(page) {
  document.body.style.setProperty("--colour", page.colour);
  element("heading").textContent = page.heading;
  element("line").textContent = page.line;
  if (JSON.stringify(page.emblem) !== JSON.stringify(shown?.emblem)) {
    element("emblem").replaceChildren(...page.emblem.map(image));
  }
  place(element("corner"), page.corner ? [keyFor(page.corner)] : []);
  showField(page.field);
  place(element("panels"), page.panels.map(panelFor));
  for (const [name, { button }] of keys) {
    if (!button.isConnected) keys.delete(name);
  }
  shown = page;
  arrange();
}

/**
 * Leaves alone what is already in place, since moving a key would take it from under a finger.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function place(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.some((wanted) => wanted === child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** @param {Field | null} wanted */
function showField(wanted) {
  field.hidden = !wanted;
  if (!wanted) return;
  if (field.name !== wanted.name) field.value = "";
  field.name = wanted.name;
  field.placeholder = wanted.label;
  field.setAttribute("aria-label", wanted.label);
  field.maxLength = wanted.longest;
  field.autocapitalize = wanted.capitals ? "characters" : "words";
  field.classList.toggle("capitals", wanted.capitals);
  field.dataset.enter = wanted.enter;
}

/** @param {Panel} panel */
function panelFor(panel) {
  const section = panels.get(panel.area) ?? document.createElement("section");
  panels.set(panel.area, section);
  section.className = panel.shape;
  section.style.gridArea = panel.area;
  place(section, panel.keys.map(keyFor));
  return section;
}

/** @param {Key} key */
function keyFor(key) {
  const known = keys.get(key.name) ?? { button: document.createElement("button"), drawn: "" };
  keys.set(key.name, known);
  const { button } = known;
  button.dataset.key = key.name;
  button.disabled = !key.active;
  button.classList.add("key");
  button.classList.toggle("lit", key.lit);
  button.classList.toggle("dim", key.dim);
  button.style.setProperty("--fill", key.fill);
  const drawn = JSON.stringify([key.picture, key.label, key.figure, key.glyph]);
  if (drawn !== known.drawn) {
    known.drawn = drawn;
    const picture = span("picture", "");
    picture.append(...key.picture.map(image));
    const words = [span("label", key.label), span("figure", key.figure), span("glyph", key.glyph)];
    button.replaceChildren(picture, ...words);
  }
  return button;
}

/**
 * @param {string} kind
 * @param {string} text
 */
function span(kind, text) {
  const made = document.createElement("span");
  made.className = kind;
  made.dir = "auto";
  made.textContent = text;
  return made;
}

/** @param {Layer} layer */
function image([number, size, x, y, angle, flip]) {
  const made = new Image();
  made.alt = "";
  made.draggable = false;
  made.src = art.get(number) ?? "";
  const moved = `translate(calc(var(--side) * ${x}), calc(var(--side) * ${y}))`;
  made.style.transform = `${moved} rotate(${angle}deg) scale(${flip ? -size : size}, ${size})`;
  return made;
}

/** Shares out the screen, for the way that the phone is held. */
export function arrange() {
  if (!shown) return;
  const sideways = matchMedia("(orientation: landscape)").matches;
  const rows = sideways ? shown.layout.sideways : shown.layout.upright;
  element("panels").style.gridTemplateAreas = rows.map((row) => `"${row}"`).join(" ");
  for (const panel of shown.panels) {
    const section = panels.get(panel.area);
    if (section && panel.keys.length > 0) sizeKeys(section, panel);
  }
  shrinkToFit(element("words"));
  for (const { button } of keys.values()) {
    const [picture, label] = /** @type {HTMLElement[]} */ ([...button.children]);
    if (!picture || !label) continue;
    shrinkToFit(label);
    button.style.setProperty("--side", `${Math.min(picture.clientWidth, picture.clientHeight)}px`);
  }
}

/**
 * In as many columns as show the keys largest.
 * @param {HTMLElement} section
 * @param {Panel} panel
 */
function sizeKeys(section, panel) {
  const [count, shape] = [panel.keys.length, BEST_SHAPE[panel.shape]];
  let best = { width: 0, height: 0, size: -1 };
  for (let columns = 1; columns <= count; columns++) {
    const width = (section.clientWidth - 1 + GAP) / columns - GAP;
    const height = (section.clientHeight - 1 + GAP) / Math.ceil(count / columns) - GAP;
    const size = Math.min(width / shape, height);
    if (size > best.size) best = { width, height, size };
  }
  if (panel.shape === "cards") [best.width, best.height] = [best.size * shape, best.size];
  if (panel.shape === "rows") best.height = Math.min(best.height, TALLEST_ROW);
  section.style.setProperty("--width", `${Math.floor(best.width)}px`);
  section.style.setProperty("--height", `${Math.floor(best.height)}px`);
  section.classList.toggle("wide", panel.shape === "rows" || best.width > 1.9 * best.height);
}

/** @param {HTMLElement} box */
function shrinkToFit(box) {
  box.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(box).fontSize);
  const spills = () =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + size / 2;
  while (size > SMALLEST_LETTERS && spills()) {
    size -= 1;
    box.style.fontSize = `${size}px`;
  }
}
