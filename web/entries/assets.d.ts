// Supplied by scripts/bundling/plugins.mjs.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "#files/*" {
  const textsByName: Partial<Record<string, string>>;
  export default textsByName;
}
declare module "#script/*" {
  const text: string;
  export default text;
}
declare module "#packs" {
  /** Each file is a name, and where its gzip begins and ends in the pack. */
  const packsByName: Record<string, { bytes: number; checksum: number; files: [string, number, number][] }>;
  export default packsByName;
}
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: (settings: object) => Promise<never>;
  export default createPyodideModule;
}
