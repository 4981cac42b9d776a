import packedWasm from "#packed-wasm/watch";
import createModule from "#wasm/watch";
import { engineLoader } from "./start.ts";

export const loadWatchEngine = engineLoader(createModule, packedWasm, (packed) =>
  new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
);
