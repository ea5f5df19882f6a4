// Loads the program, and says what is wrong where it cannot run.

import { MESSAGES, PROGRAM_BYTES } from "./built.js";
import { host } from "./host.js";
import { languageFiles, languagesSettled } from "./languages.js";
import { load } from "./storage.js";
import init from "./tutor.js";
import { unpacked } from "./unpack.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const bar = /** @type {HTMLProgressElement} */ (element("bar"));
const codes = [host.parameter("lang") ?? "", ...navigator.languages].flatMap((code) => [code, code.split("-")[0]]);
const language = codes.find((code) => Object.hasOwn(MESSAGES, code)) ?? "en";

/** @param {string} id */
function say(id) {
  element("status").textContent = MESSAGES[language][id] ?? MESSAGES.en[id];
  bar.hidden = id !== "page-loading";
  element("curtain").hidden = false;
}

/**
 * Where a browser only pretends to be a phone, its count of the canvas's pixels disagrees with its pixel ratio.
 * The program then does better without that count.
 */
async function distrustPixelCount() {
  /** @type {ResizeObserverEntry[]} */
  const [size] = await new Promise((measured) => new ResizeObserver(measured).observe(document.body));
  const counted = size.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - size.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

async function start() {
  document.documentElement.lang = language;
  if (!window.WebAssembly || !window.TransformStream || !document.createElement("canvas").getContext("webgl2")) {
    return say("page-no-webgl");
  }
  say("page-loading");
  if (language !== "en") languageFiles(language);
  const bytes = await unpacked("tutor.wasm", (count) => (bar.value += count / PROGRAM_BYTES)).catch(() => say("page-no-download"));
  if (!bytes) return;
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && say("page-stopped"));
  element("tutor").addEventListener("webglcontextlost", () => say("page-stopped"));
  Object.assign(window, { host });
  await Promise.all([distrustPixelCount(), load(), languagesSettled()]);
  await init({ module_or_path: bytes });
  // After the download, so that the browser's cache serves the worker's copy. Without https there is no worker.
  navigator.serviceWorker?.register("offline.js").then((worker) => worker.update()).catch(() => {});
}

start().catch((error) => {
  console.error(error);
  say("page-stopped");
});
