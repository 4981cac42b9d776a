// Supplied by scripts/bundling/plugins.mjs.
declare module "#chardetng" {
  export { EncodingDetector } from "chardetng-wasm/dist/chardetng_wasm.js";
  export const started: Promise<void>;
}
