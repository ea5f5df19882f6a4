// Fetches what scripts/build-web has packed. unpack/lib.rs is the other side.

/** @typedef {{ memory: WebAssembly.Memory, place: (length: number) => number, unpack: () => number }} Unpacker */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {string} name @param {(bytes: number) => void} onProgress */
async function download(name, onProgress) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const counter = new TransformStream({
    transform(chunk, queue) {
      onProgress(chunk.length);
      queue.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** It is packed by us, since many hosts would send it as it is. @param {string} name @param {(bytes: number) => void} onProgress */
export async function unpacked(name, onProgress = () => {}) {
  compiled ??= download("unpack.wasm", () => {}).then((bytes) => WebAssembly.compile(bytes));
  const [packed, module] = await Promise.all([download(`${name}.brotli`, onProgress), compiled]);
  const { memory, place, unpack } = /** @type {Unpacker} */ ((await WebAssembly.instantiate(module)).exports);
  // Making room may replace the memory's buffer, so that is asked for afterwards.
  const bytes = (/** @type {number} */ length, address = place(length)) => new Uint8Array(memory.buffer, address, length);
  bytes(packed.byteLength).set(new Uint8Array(packed));
  const length = unpack();
  if (length === 0) throw new Error(`${name} is damaged`);
  return bytes(length).slice();
}
