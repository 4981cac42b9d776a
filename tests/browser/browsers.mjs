import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

// The headless shell is Chromium without its windows, and runs the tests in half the time.
export const chromiumOptions = {
  executablePath: onPath("chromium-headless-shell"),
  args: [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
  ],
};

/** An init script: counts the wasm instances that a page makes, and keeps the last one's memory. */
export function watchWasm() {
  const { instantiate } = WebAssembly;
  window.instances = 0;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.instances++;
    window.memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
}
