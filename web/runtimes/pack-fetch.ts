import type { PackFiles } from "./runtime.ts";

/** A library loads its files with `fetch`. From here on, inside the sandbox, that reads them from the pack, once each. */
export function fetchFromPack(files: PackFiles): void {
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    const bytes = files[name];
    if (!bytes) throw new TypeError(`There is no ${name} in the pack.`);
    delete files[name];
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
}
