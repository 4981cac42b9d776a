// Supplied by scripts/bundle.mjs.
declare module "#packed-wasm/*" {
  const packedInBase64: string;
  export default packedInBase64;
}

declare module "js-lzma" {
  const lzma: { decompressFile(from: { readByte(): number }, to: { writeByte(byte: number): void }): boolean };
  export default lzma;
}
