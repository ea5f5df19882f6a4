// Loads the program, and says what is wrong where it cannot run. scripts/build-web fills in what stands between @s.

import { host } from "./host-@VERSION@.js";
import init from "./tutor-@VERSION@.js";

// The `page-` messages of each language, which are needed before there is a program to say them.
const MESSAGES = @MESSAGES@;
const PROGRAM = { url: "tutor-@VERSION@.wasm.gz", bytes: @BYTES@ };

const element = (id) => document.getElementById(id);
const codes = [host.parameter("lang") ?? "", ...navigator.languages].flatMap((code) => [code, code.split("-")[0]]);
const language = codes.find((code) => Object.hasOwn(MESSAGES, code)) ?? "en";

function say(id) {
  element("status").textContent = MESSAGES[language][id] ?? MESSAGES.en[id];
  element("bar").hidden = id !== "page-loading";
  element("curtain").hidden = false;
}

// It is compressed here, since many hosts would not compress it. Some unpack it on the way.
async function program() {
  const response = await fetch(PROGRAM.url);
  if (!response.ok) throw new Error(response.statusText);
  const count = (chunk, queue) => {
    element("bar").value += chunk.length / PROGRAM.bytes;
    queue.enqueue(chunk);
  };
  const file = await new Response(response.body.pipeThrough(new TransformStream({ transform: count }))).blob();
  const isPacked = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0x1f;
  return new Response(isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file).arrayBuffer();
}

// Where a browser only pretends to be a phone, its count of the canvas's pixels disagrees with its pixel ratio.
// The program then does better without that count.
async function distrustPixelCount() {
  const [size] = await new Promise((measured) => new ResizeObserver(measured).observe(document.body));
  const counted = size.devicePixelContentBoxSize?.[0].inlineSize;
  if (Math.abs(counted - size.contentRect.width * devicePixelRatio) > 2) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
}

async function start() {
  document.documentElement.lang = language;
  if (!window.WebAssembly || !window.DecompressionStream || !document.createElement("canvas").getContext("webgl2")) {
    return say("page-no-webgl");
  }
  say("page-loading");
  const bytes = await program().catch(() => say("page-no-download"));
  if (!bytes) return;
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && say("page-stopped"));
  element("tutor").addEventListener("webglcontextlost", () => say("page-stopped"));
  window.host = host;
  await distrustPixelCount();
  await init({ module_or_path: bytes });
  // After the download, so that the browser's cache serves the worker's copy. Without https there is no worker.
  navigator.serviceWorker?.register("offline.js").then((worker) => worker.update()).catch(() => {});
}

start().catch((error) => {
  console.error(error);
  say("page-stopped");
});
