import createModule from "#wasm/watch";
import gzipped from "#wasm-bytes/watch.wasm.gz";
import { engineLoader, gunzip } from "./start.ts";

export const loadWatchEngine = engineLoader(createModule, () => gunzip(gzipped));
