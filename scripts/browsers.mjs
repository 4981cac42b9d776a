/** The oldest browsers that Mazewalk runs in. The README and web/entries/browser-check.ts name them too. */
export const oldestBrowsers = { chrome: "105", safari: "16.4", firefox: "115" };

/** The same, as esbuild names them. */
export const browserTargets = Object.entries(oldestBrowsers).map(([name, version]) => name + version);
