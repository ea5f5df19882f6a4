// Keeps one whole version of the site for use offline. The browser looks for a new copy of this file at each visit,
// and the version that it names is used from the visit after that.

const OURS = `${registration.scope} `;
const CACHE = `${OURS}@VERSION@`;
const FILES = ["icon.svg", "start-@VERSION@.js", "host-@VERSION@.js", "tutor-@VERSION@.js", "tutor-@VERSION@.wasm.gz"];

async function install() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes("@VERSION@")) throw new Error("the host is between two versions");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
