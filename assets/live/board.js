// The board: it slides pieces, and turns taps, drags and keys into squares' names. src/live/page/board.rs is the other side.

import { morph } from "./morph.js";

/**
 * @typedef {object} Board
 * @property {string} under
 * @property {string} over
 * @property {[picture: string, square: string, place: [number, number]][]} pieces
 * @property {Record<string, string[]>} movable
 */
/** @typedef {{ element: SVGElement, picture: string, square: string, place: [number, number] }} Piece */

/** In squares. A finger that stays within this has tapped. */
const WOBBLE = 0.25;
const ARROWS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 });

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [root, layer, squares] = [byId("board"), byId("pieces"), byId("squares")];
const cells = () => /** @type {HTMLElement[]} */ ([...squares.querySelectorAll("[data-square]")]);
/** @type {Piece[]} */
let pieces = [];
/** @type {Board["movable"]} */
let movable = {};
/** @type {{ pointer: number, from: string, start: number[], piece?: Piece } | undefined} */
let grip;

/** @param {Piece} piece @param {number[]} place */
const put = ({ element }, [x, y] = [0, 0]) => (element.style.transform = `translate(${x}px, ${y}px)`);

/** Animation is the difference between two placements. @param {Board | null} board @param {boolean} isNew */
export function showBoard(board, isNew) {
  root.hidden = !board;
  if (!board) return;
  morph(byId("under"), board.under);
  morph(byId("over"), board.over);
  const spare = new Set(pieces);
  const take = (/** @type {(piece: Piece) => boolean} */ fits) => {
    const piece = [...spare].find(fits);
    if (piece) spare.delete(piece);
    return piece;
  };
  const stayers = board.pieces.map(([picture, square]) => take((it) => it.picture === picture && it.square === square));
  pieces = board.pieces.map(([picture, square, place], index) => {
    const piece = stayers[index] ?? (isNew ? undefined : take((it) => it.picture === picture)) ?? made(picture);
    const hasMoved = String(piece.place) !== String(place);
    Object.assign(piece, { square, place });
    if (piece !== grip?.piece && (hasMoved || !piece.element.isConnected || piece.element.classList.contains("dropped"))) {
      piece.element.classList.remove("dropped");
      put(piece, place);
    }
    if (!piece.element.isConnected) layer.append(piece.element);
    return piece;
  });
  spare.forEach((piece) => piece.element.remove());
}

/** What may be picked up, once any animation is over. @param {string} markup @param {Board | null} board */
export function setSquares(markup, board) {
  morph(squares, markup);
  movable = board?.movable ?? {};
  const current = squares.querySelector('[tabindex="0"]') ?? cells()[0];
  cells().forEach((cell) => (cell.tabIndex = cell === current ? 0 : -1));
}

/** @param {string} picture @returns {Piece} */
function made(picture) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "g");
  morph(element, `<use href="${picture}" width="100" height="100"/>`);
  return { element, picture, square: "", place: [0, 0] };
}

/** In squares, from the top left corner. @param {PointerEvent} event */
function placeOf({ clientX, clientY }) {
  const { left, top, width } = squares.getBoundingClientRect();
  return [clientX - left, clientY - top].map((length) => (8 * length) / width);
}

/** @param {number[]} place */
const squareAt = ([x, y]) => (Math.min(x, y) < 0 || Math.max(x, y) >= 8 ? undefined : cells()[8 * Math.floor(y) + Math.floor(x)]?.dataset.square);

/** @param {string[]} names */
const showDots = (names) => cells().forEach((cell) => cell.classList.toggle("dot", names.includes(cell.dataset.square ?? "")));

/** @param {PointerEvent} event */
function carry(event) {
  if (grip?.pointer !== event.pointerId) return;
  const { from, start } = grip;
  const [x, y] = placeOf(event);
  if (!grip.piece && from in movable && Math.hypot(x - start[0], y - start[1]) > WOBBLE) {
    grip.piece = pieces.find((piece) => piece.square === from);
    grip.piece?.element.classList.add("carried");
    if (grip.piece) layer.append(grip.piece.element);
    showDots(movable[from]);
  }
  if (grip.piece) put(grip.piece, [x * 100 - 50, y * 100 - 50]);
}

/** @param {(gesture: import("./link.js").Gesture) => void} act @param {() => void} skip Ends any animation. */
export function listenToBoard(act, skip) {
  const release = (/** @type {PointerEvent} */ event) => {
    if (grip?.pointer !== event.pointerId) return;
    const { from, piece } = grip;
    const to = event.type === "pointerup" ? squareAt(placeOf(event)) : undefined;
    grip = undefined;
    showDots([]);
    piece?.element.classList.replace("carried", "dropped");
    if (piece && to && to !== from) return act({ drag: [from, to] });
    if (piece) put(piece, piece.place);
    if (to === from) act({ click: from });
  };
  squares.addEventListener("pointerdown", (event) => {
    const from = squareAt(placeOf(event));
    // A hand that rests on the board must not keep a finger from it.
    if (!from || event.button !== 0 || grip?.piece) return;
    skip();
    grip = { pointer: event.pointerId, from, start: placeOf(event) };
  });
  // Otherwise a quick drag counts as a fling, and the browser takes the next tap for the end of that.
  squares.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("pointermove", carry);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  squares.addEventListener("click", ({ target, detail }) => {
    // A screen reader clicks without a pointer.
    if (detail === 0 && target instanceof HTMLElement && target.dataset.square) act({ click: target.dataset.square });
  });
  squares.addEventListener("keydown", (event) => {
    const cell = /** @type {HTMLElement} */ (event.target);
    const next = cells()[cells().indexOf(cell) + ARROWS[event.key]];
    if (event.key === "Enter" || event.key === " ") cell.click();
    else if (!(event.key in ARROWS)) return;
    event.preventDefault();
    if (!next) return;
    cells().forEach((it) => (it.tabIndex = it === next ? 0 : -1));
    next.focus();
  });
}
