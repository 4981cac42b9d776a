// Supplied by scripts/bundling/plugins.mjs.
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "#files/*" {
  const textsByName: Partial<Record<string, string>>;
  export default textsByName;
}
