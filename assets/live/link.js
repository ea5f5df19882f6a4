// The socket to the teacher's computer, which is opened again whenever it is lost. src/live/protocol.rs is the other side.

import { sound } from "../web/sound.js";

/** @typedef {{ press: string } | { type: [string, string] } | { click: string } | { drag: [string, string] } | { line: string } | "linger"} Gesture */
/** @typedef {{ token: string | null, code: string | null, language: string }} Keys */

const BETWEEN_PINGS = 10_000;
/** A sleeping tablet's socket may look open for minutes, so silence counts as its end. */
const LONGEST_WAIT = 5_000;
const BETWEEN_TRIES = 1_000;

/** @type {WebSocket | undefined} */
let socket;
let [sent, heard, deadline, isWanted] = [0, 0, 0, true];
/** @type {(page: any) => void} */
let onPage = () => {};
/** What a browser that keeps nothing has instead. @type {Record<string, string | null>} */
const memory = {};

/** The token outlasts the tab, and the code does not. @param {"token" | "code"} name @param {string | null} [value] */
function kept(name, value) {
  if (value !== undefined) memory[name] = value;
  try {
    const storage = name === "token" ? localStorage : sessionStorage;
    if (value) storage.setItem(name, value);
    else if (value === null) storage.removeItem(name);
    return storage.getItem(name);
  } catch {
    return memory[name] ?? null;
  }
}

/** @param {string} name Of the words that cover the page, or "" for none. */
const cover = (name) => (document.body.dataset.curtain = name);

/** @param {string} text */
function say(text) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(text);
  deadline ||= setTimeout(lose, LONGEST_WAIT);
}

function hangUp() {
  clearTimeout(deadline);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  [socket, deadline] = [undefined, 0];
}

function lose() {
  hangUp();
  if (document.body.dataset.curtain !== "ended") cover("connecting");
  setTimeout(connect, BETWEEN_TRIES * (0.5 + Math.random()));
}

/** @param {MessageEvent<string>} event */
function receive({ data }) {
  clearTimeout(deadline);
  deadline = 0;
  if (!data) return;
  const message = JSON.parse(data);
  if (message.bye) {
    cover(message.bye);
    isWanted = message.bye !== "elsewhere";
    return isWanted ? lose() : hangUp();
  }
  heard = message.heard;
  kept("token", message.page.token);
  kept("code", message.page.code);
  cover("");
  onPage(message.page);
}

function connect() {
  if (socket || !isWanted) return;
  socket = new WebSocket(`ws://${location.host}/class`);
  deadline = setTimeout(lose, LONGEST_WAIT);
  socket.onclose = lose;
  socket.onmessage = receive;
  socket.onopen = () => {
    const device = { usesTouch: matchMedia("(pointer: coarse)").matches, hasVoice: sound.can_speak(document.documentElement.lang) };
    [sent, heard] = [1, 0];
    say(JSON.stringify({ hello: { token: kept("token"), code: kept("code"), languages: navigator.languages.slice(0, 8), ...device } }));
  };
}

/** Whether the page reflects all that was done on it. */
export const isCurrent = () => heard === sent;

/** Nothing is ever sent twice. After a loss, the page that comes shows what did arrive. @param {string} page @param {Gesture} gesture */
export function act(page, gesture) {
  if (document.body.dataset.curtain) return;
  sent += 1;
  say(JSON.stringify({ act: [page, gesture] }));
}

/** The QR code's link ends in the class code, which must not stay in the address. */
function takeCode() {
  if (location.hash.length < 2) return;
  kept("code", location.hash.slice(1, 20));
  history.replaceState(null, "", "/");
  hangUp();
  isWanted = true;
}

/** @param {typeof onPage} listener */
export function open(listener) {
  onPage = listener;
  takeCode();
  connect();
  setInterval(() => say(""), BETWEEN_PINGS);
  document.addEventListener("visibilitychange", () => say(""));
  addEventListener("hashchange", () => (takeCode(), connect()));
  document.getElementById("curtain")?.addEventListener("click", () => ((isWanted = true), connect()));
}
