import createModule from "#wasm/full";
import gzipped from "#wasm-bytes/full.wasm.gz";
import { engineLoader, gunzip } from "./start.ts";

export const loadFullEngine = engineLoader(createModule, () => gunzip(gzipped));
