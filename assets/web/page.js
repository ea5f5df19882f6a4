// The view as real elements, which lie unseen over the canvas. A screen reader reads and presses them, Tab goes through
// them, and their text fields are the ones that are typed in. src/app/web/page.rs is the other side.

import { count, tell } from "./outbox.js";

/** @typedef {[left: number, top: number, width: number, height: number]} Box */
/**
 * @typedef {object} Part
 * @property {keyof typeof ELEMENTS} role
 * @property {string} key Names it to the program, and from one view to the next.
 * @property {string} name
 * @property {Part[]} [children]
 * @property {Box} [box] Where it is seen, if it is.
 * @property {boolean} [isStop] Tab stops at it.
 * @property {boolean} [isDisabled]
 * @property {boolean} [isChosen]
 * @property {boolean} [wantsFocus]
 * @property {string} [text] Of a field.
 */
/** @typedef {{ text: string, box: Box, clip: Box, font: string, colour: string, wraps: boolean }} Lettering */
/**
 * @typedef {object} Page
 * @property {number} heard How many of our messages it reflects.
 * @property {Part[]} parts
 * @property {Lettering[]} lettering Text that the program's own typeface has no letters for.
 * @property {string | null} focus
 * @property {string} title
 * @property {string} language
 * @property {boolean} isPresenting
 * @property {{ size: number, ink: string, card: string }} style
 */

/** Each role's tag, and the attributes that go with it. */
const ELEMENTS = /** @type {const} */ ({
  navigation: ["nav", {}],
  title: ["h1", {}],
  heading: ["h2", {}],
  text: ["p", {}],
  picture: ["div", { role: "img" }],
  button: ["button", { type: "button" }],
  field: ["input", { autocomplete: "off", spellcheck: "false", maxlength: "200" }],
  notation: ["input", { autocomplete: "off", spellcheck: "false", autocapitalize: "off", maxlength: "200" }],
  secret: ["input", { autocomplete: "new-password", type: "password", maxlength: "200" }],
  line: ["input", { autocomplete: "off", spellcheck: "false", autocapitalize: "off", class: "line" }],
  board: ["div", { role: "grid" }],
  rank: ["div", { role: "row" }],
  square: ["div", { role: "gridcell" }],
  table: ["table", {}],
  row: ["tr", {}],
  columnHeader: ["th", { scope: "col" }],
  rowHeader: ["th", { scope: "row" }],
  cell: ["td", {}],
});
const NAMED_BY_LABEL = new Set(["navigation", "picture", "field", "notation", "secret", "line", "board", "table"]);

export const root = /** @type {HTMLElement} */ (document.getElementById("view"));
const letters = /** @type {HTMLElement} */ (document.getElementById("letters"));
/** @type {WeakMap<EventTarget, Part>} */
const parts = new WeakMap();
/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string | null} */
let lastFocus = null;
export let isPresenting = false;

/** @param {HTMLElement} element @param {string} name @param {string | false | undefined} value */
function set(element, name, value) {
  if (value === false || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Box} box */
const placed = ([left, top, width, height]) => `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;

/** @param {HTMLElement} element @param {Part} part @param {boolean} isCurrent Whether the program has heard all that was typed. */
function update(element, part, isCurrent) {
  parts.set(element, part);
  const isInput = element instanceof HTMLInputElement;
  if (NAMED_BY_LABEL.has(part.role)) set(element, "aria-label", part.name);
  else if (!part.children && element.textContent !== part.name) element.textContent = part.name;
  if (isInput) set(element, "placeholder", part.name);
  if (isInput && isCurrent && part.text !== undefined && element.value !== part.text) element.value = part.text;
  if (!part.children && part.role !== "line") {
    set(element, "style", placed(part.box ?? [0, 0, 1, 1]));
    set(element, "data-seen", part.box ? "yes" : "no");
  }
  if (part.role === "button" || part.role === "square") set(element, "tabindex", part.isStop ? "0" : "-1");
  set(element, "aria-disabled", part.isDisabled && "true");
  set(element, part.role === "square" ? "aria-selected" : "aria-pressed", part.isChosen && "true");
}

/**
 * Keeps the elements that are still wanted, so that neither the focus nor a screen reader loses its place.
 * @param {HTMLElement} parent @param {Part[]} wanted @param {Map<string, HTMLElement>} kept @param {boolean} isCurrent
 */
function fill(parent, wanted, kept, isCurrent) {
  const children = wanted.map((part) => {
    let key = part.key;
    while (kept.has(key)) key += "+";
    const [tag, attributes] = ELEMENTS[part.role];
    const element = elements.get(key) ?? document.createElement(tag);
    if (!elements.has(key)) Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    kept.set(key, element);
    update(element, part, isCurrent);
    if (part.children) fill(element, part.children, kept, isCurrent);
    return element;
  });
  const stay = new Set(/** @type {Element[]} */ (children));
  [...parent.children].filter((child) => !stay.has(child)).forEach((child) => child.remove());
  children.forEach((child, index) => parent.children[index] !== child && parent.insertBefore(child, parent.children[index] ?? null));
}

/** @param {Lettering} lettering */
function lettered({ text, box, clip, font, colour, wraps }) {
  const [frame, span] = [document.createElement("div"), document.createElement("div")];
  frame.style.cssText = placed(clip);
  span.style.cssText = `${placed([box[0] - clip[0], box[1] - clip[1], box[2], box[3]])};font:${font};color:${colour}`;
  span.style.whiteSpace = wraps ? "pre-wrap" : "nowrap";
  Object.assign(span, { textContent: text, dir: "auto" });
  frame.append(span);
  return frame;
}

/** @param {string} json */
export function paint(json) {
  /** @type {Page} */
  const page = JSON.parse(json);
  const [kept, isCurrent] = [new Map(), page.heard === count];
  isPresenting = page.isPresenting;
  document.title = page.title;
  document.documentElement.lang = page.language;
  root.style.cssText = `font-size:${page.style.size}px;--ink:${page.style.ink};--card:${page.style.card}`;
  fill(root, page.parts, kept, isCurrent);
  const eager = [...kept].find(([key, element]) => !elements.has(key) && parts.get(element)?.wantsFocus);
  elements = kept;
  letters.replaceChildren(...page.lettering.map(lettered));

  let focus = eager?.[1] ?? (document.activeElement === document.body ? root : undefined);
  if (isCurrent && page.focus !== lastFocus && !eager && !(document.activeElement instanceof HTMLInputElement)) {
    const hasNoTwin = !parts.get(document.activeElement ?? root)?.isStop && document.activeElement !== root && lastFocus === null;
    if (page.focus !== null || !hasNoTwin) focus = elements.get(page.focus ?? "") ?? root;
  }
  if (isCurrent) lastFocus = page.focus;
  isFollowing = true;
  focus?.focus({ preventScroll: true });
  isFollowing = false;
}

/** The focus is being moved to where the program has it, so the program need not be told. */
let isFollowing = false;

/** @param {Event} event */
export const partOf = (event) => (event.target ? parts.get(event.target) : undefined);

root.addEventListener("focusin", (event) => isFollowing || tell({ focus: partOf(event)?.key ?? null }));
root.addEventListener("click", (event) => {
  const part = partOf(event);
  if (part && (part.role === "button" || part.role === "square")) tell({ press: part.key });
});
root.addEventListener("input", (event) => {
  const part = partOf(event);
  if (part?.text !== undefined && event.target instanceof HTMLInputElement) tell({ type: [part.key, event.target.value] });
});
