// A pupil's page in a live class. It shows what it is sent, and knows no chess. src/live/page/mod.rs is the other side.

import { sound } from "../web/sound.js";
import { listenToBoard, setSquares, showBoard } from "./board.js";
import * as link from "./link.js";
import { morph } from "./morph.js";

/**
 * @typedef {object} Shot
 * @property {import("./board.js").Board | null} board
 * @property {string} top
 * @property {string} panel
 * @property {number} seconds
 * @property {string[]} readAloud
 * @property {string} announce
 * @property {[start: number, pitch: number, length: number][]} notes
 */
/**
 * @typedef {object} Page
 * @property {string} id
 * @property {string} version
 * @property {string} language
 * @property {string} title
 * @property {string} classes
 * @property {string} badge
 * @property {string} squares
 * @property {Shot[]} shots
 * @property {boolean} interrupts
 * @property {boolean} isNewBoard
 * @property {number | null} patience
 */

/** A second press so soon, on what the first has brought up, is half of a double tap. */
const DOUBLE_TAP = 400;
const LOUDNESS = 0.16;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Page | undefined} */
let page;
/** @type {Shot[]} */
let coming = [];
let [timer, patience, hasActed] = [0, 0, false];
let pressed = { time: -Infinity, page: "", x: 0, y: 0 };
/** @type {AudioContext | undefined} */
let audio;

/** @param {link.Gesture} gesture */
function act(gesture) {
  clearTimeout(patience);
  hasActed ||= gesture !== "linger";
  if (page) link.act(page.id, gesture);
}

/** @param {Shot["notes"]} notes */
function play(notes) {
  if (audio?.state !== "running") return;
  for (const [delay, frequency, length] of notes) {
    const [tone, fade, start] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: LOUDNESS }), audio.currentTime + delay];
    fade.gain.setTargetAtTime(0, start, length / 4);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @param {Shot} shot @param {string} language */
function tell({ readAloud, announce, notes }, language) {
  // The pupil may interrupt the voice, and a caption may not.
  if (readAloud.length && hasActed) sound.hush();
  hasActed &&= !readAloud.length;
  readAloud.flatMap((text) => text.split("\n")).forEach((line) => sound.speak(line, language));
  if (announce) sound.announce(announce);
  play(notes);
}

function showNext(isNewBoard = false) {
  clearTimeout(timer);
  timer = 0;
  const shot = coming.shift();
  if (!shot || !page) return;
  const urgent = () => byId("panel").querySelector("[data-urgent]");
  const before = urgent()?.textContent;
  const field = document.activeElement instanceof HTMLInputElement && document.activeElement.dataset.field;
  morph(byId("top"), shot.top);
  morph(byId("panel"), shot.panel, link.isCurrent());
  // A complaint above a field makes it a new element, and the keyboard must stay up.
  [...document.querySelectorAll("input")].find((it) => it.dataset.field === field)?.focus();
  showBoard(shot.board, isNewBoard);
  if (urgent()?.textContent !== before) urgent()?.scrollIntoView({ block: "nearest" });
  tell(shot, page.language);
  if (coming.length) timer = setTimeout(showNext, shot.seconds * 1000);
  else if (page.patience) patience = setTimeout(() => act("linger"), page.patience * 1000);
}

/** Input never waits for an animation. */
function skip() {
  coming = coming.slice(-1);
  showNext();
}

/** @param {Page} next */
function paint(next) {
  if (next.version !== document.documentElement.dataset.version) return location.reload();
  const isAnother = next.id !== page?.id;
  page = next;
  clearTimeout(patience);
  document.title = next.title;
  document.documentElement.lang = next.language;
  document.body.className = next.classes;
  morph(byId("badge"), next.badge);
  setSquares(next.squares, next.shots[next.shots.length - 1].board);
  const waits = timer && !next.interrupts && !next.isNewBoard;
  coming = waits ? [...coming.filter((shot) => shot.seconds), ...next.shots] : next.shots;
  if (waits) return;
  if (next.isNewBoard) sound.hush();
  showNext(next.isNewBoard);
  if (!isAnother) return;
  [byId("panel"), byId("panel").firstElementChild].forEach((it) => it?.scrollTo(0, 0));
  /** @type {HTMLElement | null} */ (document.querySelector("[data-focus]"))?.focus();
}

addEventListener("click", (event) => {
  // A browser makes sound only once somebody has touched the page.
  if (window.AudioContext) (audio ??= new AudioContext()).resume().catch(() => {});
  const key = event.target instanceof Element && event.target.closest("button")?.dataset.key;
  if (!key || !page) return;
  const [time, x, y] = [event.timeStamp, event.clientX, event.clientY];
  if (event.detail && time - pressed.time < DOUBLE_TAP && pressed.page !== page.id && Math.hypot(x - pressed.x, y - pressed.y) < 30) return;
  pressed = { time, page: page.id, x, y };
  act({ press: key });
});
addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.dataset.field) act({ type: [target.dataset.field, target.value] });
});
addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
  if (target.dataset.submit) act({ press: target.dataset.submit });
  if (!("line" in target.dataset)) return;
  act({ line: target.value });
  target.value = "";
});
listenToBoard(act, skip);
link.open(paint);
