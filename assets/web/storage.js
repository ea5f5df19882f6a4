// The program's files, in IndexedDB. They are all held in memory too, since the program cannot wait for a read.
//
// A file is a head and the chunks appended to it, each a record of its own. So an answer is one small write, and two
// tabs that append at once overwrite nothing.

/** @typedef {[path: string, place: number, ...random: number[]]} ChunkKey The head is at place 0. */
/** @typedef {{ chunks: Uint8Array[], keys: ChunkKey[], revision: number }} StoredFile */

const NAME = "chess-tutor";
const MOST_CHUNKS = 200;
const RETRY_MILLISECONDS = 5000;

/** @type {Map<string, StoredFile>} */
const files = new Map();
/** @type {Map<string, number>} The writes to each file that have not yet ended. */
const pending = new Map();
/** @type {Set<string>} Files that are in memory alone, since writing them failed. */
const unsaved = new Set();
const otherTabs = new BroadcastChannel(NAME);
/** @type {IDBDatabase | undefined} */
let database;
/** @type {"full" | "blocked" | undefined} */
let trouble;
let revisions = 0;
let isPersistent = false;
let onChange = () => {};

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** @param {string} path */
const chunksOf = (path) => IDBKeyRange.bound([path], [path, []]);

/** @param {Uint8Array[]} chunks */
function joined(chunks) {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((offset, chunk) => (whole.set(chunk, offset), offset + chunk.length), 0);
  return whole;
}

function openStore(/** @type {IDBTransactionMode} */ mode) {
  if (!database) throw new DOMException("", "SecurityError");
  return database.transaction("files", mode).objectStore("files");
}

/** Safari drops the connection of a tab that has slept, so this is also the first cure for a failure. */
async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  database = await answer(request);
  database.onversionchange = () => database?.close();
}

/** @param {IDBKeyRange} [range] Without one, every file. */
async function read(range) {
  const store = openStore("readonly");
  const [keys, chunks] = await Promise.all([answer(store.getAllKeys(range)), answer(store.getAll(range))]);
  /** @type {Map<string, StoredFile>} */
  const found = new Map();
  /** @type {ChunkKey[]} */ (keys).forEach((key, index) => {
    if (key[1] === 0) found.set(key[0], { chunks: [], keys: [], revision: ++revisions });
    found.get(key[0])?.keys.push(key);
    found.get(key[0])?.chunks.push(chunks[index]);
  });
  return found;
}

/** Takes in what another tab has written. @param {string} path */
async function refresh(path) {
  const before = files.get(path)?.revision;
  const file = (await read(chunksOf(path))).get(path);
  if (unsaved.has(path)) return;
  if (pending.get(path) || before !== files.get(path)?.revision) return void setTimeout(refresh, 200, path);
  if (file) files.set(path, file);
  else files.delete(path);
  onChange();
}

/** Tells whether it is safely stored. @param {string} path @param {(store: IDBObjectStore) => void} change */
async function write(path, change) {
  const before = trouble;
  let isStored = true;
  pending.set(path, (pending.get(path) ?? 0) + 1);
  try {
    const store = openStore("readwrite");
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
      try {
        change(store);
        store.transaction.commit();
      } catch (error) {
        store.transaction.abort();
        reject(error);
      }
    });
    otherTabs.postMessage(path);
  } catch (error) {
    isStored = false;
    unsaved.add(path);
    trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
  pending.set(path, (pending.get(path) ?? 1) - 1);
  if (trouble !== before) onChange();
  return isStored;
}

/** Chunks that another tab has appended unseen stay behind the new head. @param {string} path @param {Uint8Array} bytes */
function replace(path, bytes) {
  const old = files.get(path)?.keys.slice(1) ?? [];
  // Until the write has succeeded the old chunks may still be there, and the next chunk must come after them.
  const file = { chunks: [bytes], keys: [/** @type {ChunkKey} */ ([path, 0]), ...old], revision: ++revisions };
  files.set(path, file);
  return write(path, (store) => {
    store.put(bytes, [path, 0]);
    old.forEach((key) => store.delete(key));
  });
}

/** @param {string} path @param {Uint8Array} bytes */
function append(path, bytes) {
  const file = files.get(path);
  if (!file) return replace(path, bytes);
  /** @type {ChunkKey} */
  const key = [path, (file.keys.at(-1)?.[1] ?? 0) + 1, Math.random()];
  file.chunks.push(bytes);
  file.keys.push(key);
  file.revision = ++revisions;
  return write(path, (store) => store.add(bytes, key));
}

/** @param {string} path */
function remove(path) {
  files.delete(path);
  return write(path, (store) => store.delete(chunksOf(path)));
}

async function retry() {
  if (!trouble) return;
  if (trouble === "blocked") await connect().catch(() => {});
  for (const path of [...unsaved]) {
    const file = files.get(path);
    unsaved.delete(path);
    await (file ? replace(path, joined(file.chunks)) : remove(path));
  }
  if (unsaved.size > 0 || !database) return;
  trouble = undefined;
  onChange();
}

/** The first release kept each file as an item of local storage. It may write more there until its last tab is closed. */
async function migrate() {
  for (const [path, text] of Object.entries(localStorage).filter(([name]) => name.startsWith(`${NAME}/`))) {
    const isMoreProgress = path.endsWith(".jsonl") && files.has(path);
    const bytes = new TextEncoder().encode(isMoreProgress ? text.slice(text.indexOf("\n") + 1) : text);
    const isStored = await (isMoreProgress ? append(path, bytes) : replace(path, bytes));
    if (isStored && localStorage.getItem(path) === text) localStorage.removeItem(path);
  }
}

export async function load() {
  try {
    await connect();
    (await read()).forEach((file, path) => files.set(path, file));
  } catch {
    // Nothing may be written over what could not be read, so this visit stays without storage.
    [database, trouble] = [undefined, "blocked"];
  }
  await migrate().catch(() => {});
  if (!database) return;
  for (const [path, { chunks }] of files) if (chunks.length > MOST_CHUNKS) replace(path, joined(chunks));
  otherTabs.onmessage = (event) => refresh(event.data).catch(() => {});
  setInterval(retry, RETRY_MILLISECONDS);
  isPersistent = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

let hasAsked = false;

/** Firefox asks the user, so this waits until there is something to keep. */
async function askToPersist() {
  if (hasAsked || isPersistent) return;
  hasAsked = true;
  isPersistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  if (isPersistent) onChange();
}

/** @param {() => void} listener Called when a file, the trouble or the persistence has changed from outside. */
export const watch = (listener) => void (onChange = listener);

/** What src/browser.rs calls. Bytes from the program are copied, since it uses that memory again. */
export const storage = {
  stored: (/** @type {string} */ path) => (files.has(path) ? joined(files.get(path)?.chunks ?? []) : undefined),
  stored_length: (/** @type {string} */ path) => files.get(path)?.chunks.reduce((sum, chunk) => sum + chunk.length, 0),
  revision: (/** @type {string} */ path) => files.get(path)?.revision ?? 0,
  stored_paths: () => [...files.keys()],
  store: (/** @type {string} */ path, /** @type {Uint8Array} */ bytes) => void replace(path, bytes.slice()).then(askToPersist),
  append: (/** @type {string} */ path, /** @type {Uint8Array} */ bytes) => void append(path, bytes.slice()).then(askToPersist),
  forget: (/** @type {string} */ path) => void (files.has(path) && remove(path)),
  is_storage_full: () => trouble === "full",
  is_storage_blocked: () => trouble === "blocked",
  is_storage_persistent: () => isPersistent,
};
