// Supplied by scripts/bundling/plugins.mjs.
declare module "#wasm-bytes/*" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
