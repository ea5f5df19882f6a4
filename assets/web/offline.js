// Keeps one whole version of the site for use offline. The browser looks for a new copy of this file at each visit,
// and the version that it names is used from the visit after that. scripts/build-web fills in what stands between @s.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OURS = `${worker.registration.scope} `;
const CACHE = `${OURS}@VERSION@`;
const FILES = "@FILES@".split(" ");

/** Some hosts serve the page only as `index.html`, and others only as `./`. */
async function page() {
  for (const address of ["index.html", "./"]) {
    const text = await fetch(address, { cache: "reload" }).then((response) => response.text(), () => "");
    if (text.includes("@VERSION@")) return new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } });
  }
  throw new Error("the host is between two versions");
}

async function install() {
  const [response, cache] = [await page(), await caches.open(CACHE)];
  await cache.addAll(FILES);
  await cache.put("./", response);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
