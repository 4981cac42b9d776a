// The way in for the page. Nothing is fetched until `loadPack` is called.
export { packBytes } from "../pack.ts";
export { acceptPack, loadPack } from "./packs.ts";
export { startSandbox } from "./sandbox.ts";
export { canRun } from "./support.ts";
