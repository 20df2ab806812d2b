// The shapes that encoding.py writes and messages.py reads.

/** @typedef {[art: number, size: number, x: number, y: number, angle: number, flip: boolean]} Layer */

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {string} label
 * @property {string} figure
 * @property {Layer[]} picture
 * @property {string} fill
 * @property {string} glyph
 * @property {boolean} active
 * @property {boolean} lit
 * @property {boolean} dim
 */

/** @typedef {{area: string, shape: "tiles" | "cards" | "rows", keys: Key[]}} Panel */
/** @typedef {{name: string, label: string, longest: number, enter: string, capitals: boolean}} Field */

/**
 * @typedef {object} Page
 * @property {string} heading
 * @property {string} line
 * @property {string} colour
 * @property {Layer[]} emblem
 * @property {Key | null} corner
 * @property {Field | null} field
 * @property {Panel[]} panels
 * @property {{upright: string[], sideways: string[]}} layout
 * @property {boolean} realTime
 */

/**
 * @typedef {{type: "welcome", token: string, language: string, notices: Record<string, string>}
 *   | {type: "page", art: Record<string, string>, page: Page}
 *   | {type: "buzz", milliseconds: number}
 *   | {type: "end", why: string, notice: string, retry: string}
 *   | {type: "alive"}} Heard
 */

/** @typedef {[x: number, y: number]} Flick */

/**
 * @typedef {{type: "hello", secret: string, token: string, languages: string[]}
 *   | {type: "press", number: number, key: string, text: string, flick: Flick | null}
 *   | {type: "holding", keys: string[]}} Said
 */

export {};
