// wasm-bindgen writes this module.

export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
