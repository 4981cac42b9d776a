import type { MainModule } from "#wasm/full";
import { WasmEngine } from "../wasm-engine.ts";

/** The loader that Emscripten writes beside each wasm. */
type CreateModule = (options: object) => Promise<unknown>;

type Unpack = (packed: Uint8Array<ArrayBuffer>) => BufferSource | Promise<BufferSource>;

// The wasm is packed before it is base64-encoded, since base64 compresses badly afterwards.
async function start(createModule: CreateModule, packedWasm: string, unpack: Unpack): Promise<WasmEngine> {
  const packed = Uint8Array.from(atob(packedWasm), (character) => character.charCodeAt(0));
  const compiled = await WebAssembly.compile(await unpack(packed));
  const wasm = await new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
    };
    createModule({ instantiateWasm }).then(resolve, reject);
  });
  return new WasmEngine(wasm as MainModule);
}

/** Gives a function that starts the wasm the first time, and gives the same engine after that. */
export function engineLoader(
  createModule: CreateModule,
  packedWasm: string,
  unpack: Unpack,
): () => Promise<WasmEngine> {
  let started: Promise<WasmEngine> | undefined;
  return () => (started ??= start(createModule, packedWasm, unpack));
}
