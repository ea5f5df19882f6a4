// What the page does for the program. src/browser.rs is the other side.

import { address, listenToHistory } from "./address.js";
import { listenToKeys } from "./keys.js";
import { languageFiles, languagesSettled } from "./languages.js";
import { connect, tell } from "./outbox.js";
import { isPresenting, paint } from "./page.js";
import { sound } from "./sound.js";
import { storage, watch } from "./storage.js";

// iOS opens no chooser for an input that is not in the page.
const chooser = /** @type {HTMLInputElement} */ (document.getElementById("chooser"));
/** Where it is not wanted, the end of full screen is the program's doing. */
let wantsFullScreen = false;

/** The whole page and not the canvas, which would hide the rest from a screen reader. @param {boolean} isWanted */
async function fillScreen(isWanted) {
  wantsFullScreen = isWanted;
  try {
    if (!isWanted) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    await navigator.keyboard?.lock(["Escape"]);
  } catch {
    // An iPhone has no full screen, and others allow it only after a press.
  }
}

/** Some browsers keep Esc to leave full screen. It still means "back to the slide". */
function onFullScreenChange() {
  if (document.fullscreenElement) return;
  if (wantsFullScreen && isPresenting) tell({ key: "Escape" });
  wantsFullScreen = false;
}

export const host = {
  ...address,
  ...sound,
  ...storage,
  paint,

  languages: () => [...navigator.languages],
  language_files: languageFiles,
  utc_offset: (/** @type {number} */ seconds) => -60 * new Date(seconds * 1000).getTimezoneOffset(),
  random: () => Math.random(),

  /** Lets the browser draw and take input. A timer would do so too, but crawls in a tab that is hidden. */
  give_way: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),

  /** The first screen has been drawn, perhaps in English for want of the learner's language. */
  async ready() {
    await languagesSettled();
    document.getElementById("curtain")?.setAttribute("hidden", "");
    // The program has made the canvas a stop for Tab.
    document.getElementById("tutor")?.removeAttribute("tabindex");
  },

  /**
   * @param {(json: string) => void} onMessage
   * @param {(name: string, bytes?: Uint8Array) => void} onFile One that is too large comes without its bytes.
   * @param {number} mostBytes
   */
  listen(onMessage, onFile, mostBytes) {
    const take = async (/** @type {File[]} */ files) => {
      for (const file of files) {
        const read = () => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), () => new Uint8Array());
        onFile(file.name, file.size > mostBytes ? undefined : await read());
      }
    };
    chooser.addEventListener("change", () => take([...(chooser.files ?? [])]).then(() => (chooser.value = "")));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      take([...(event.dataTransfer?.files ?? [])]);
    });
    document.addEventListener("fullscreenchange", onFullScreenChange);
    connect(onMessage);
    watch(() => tell("storageChanged"));
    tell("storageChanged");
    listenToKeys();
    listenToHistory();
  },

  choose_files: () => chooser.click(),
  download(/** @type {string} */ name, /** @type {Uint8Array} */ bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /** The clipboard is closed to a page without https, or without permission. */
  async paste(/** @type {string} */ question) {
    const text = (await navigator.clipboard?.readText?.().catch(() => null)) ?? prompt(question);
    if (text !== null) tell({ paste: text });
  },
  async copy(/** @type {string} */ text) {
    if (!(await navigator.clipboard?.writeText(text).then(() => true, () => false))) prompt("", text);
  },

  is_full_screen: () => Boolean(document.fullscreenElement),
  fill_screen: (/** @type {boolean} */ isWanted) => void fillScreen(isWanted),
};
