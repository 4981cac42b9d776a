// For the package and the command. They are read from a disk, where gzip would only make them slower to start.
import createModule from "#wasm/full";
import wasm from "#wasm-bytes/full.wasm";
import { engineLoader } from "./start.ts";

export const loadInstalledEngine = engineLoader(createModule, () => wasm);
