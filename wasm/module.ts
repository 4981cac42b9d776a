import createModule, { type MainModule } from "#bindings";
import packedWasm from "#packed-wasm";

// The wasm is gzipped before it is base64-encoded, since base64 compresses badly afterwards.
async function compile(): Promise<WebAssembly.Module> {
  const packed = Uint8Array.from(atob(packedWasm), (character) => character.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

export async function startModule(): Promise<MainModule> {
  const compiled = await compile();
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
    };
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}
