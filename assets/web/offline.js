// Keeps one whole version of the site for use offline. The browser looks for a new copy of this file at each visit,
// and the version that it names is used from the visit after that. scripts/build-web fills in what stands between @s.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OURS = `${worker.registration.scope} `;
const CACHE = `${OURS}@VERSION@`;
const FILES = "@FILES@".split(" ");
/** These are kept only once they have been used. */
const LANGUAGES = "@LANGUAGES@".split(" ");
const fileOf = (/** @type {string} */ language) => `@VERSION@/language-${language}.brotli`;

/** Some hosts serve the page only as `index.html`, and others only as `./`. */
async function page() {
  for (const address of ["index.html", "./"]) {
    const text = await fetch(address, { cache: "reload" }).then((response) => response.text(), () => "");
    if (text.includes("@VERSION@")) return new Response(text, { headers: { "content-type": "text/html; charset=utf-8" } });
  }
  throw new Error("the host is between two versions");
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** Those that any version has kept. */
async function usedLanguages() {
  const kept = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  return LANGUAGES.filter((code) => kept.flat().some((request) => request.url.endsWith(`/language-${code}.brotli`)));
}

/** @param {string} code */
async function keepLanguage(code) {
  const cache = await caches.open(CACHE);
  if (LANGUAGES.includes(code) && !(await cache.match(fileOf(code)))) await cache.add(fileOf(code));
}

async function install() {
  const [response, cache] = [await page(), await caches.open(CACHE)];
  await cache.addAll([...FILES, ...(await usedLanguages()).map(fileOf)]);
  await cache.put("./", response);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await ourCaches()).filter((name) => name !== CACHE);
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
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
