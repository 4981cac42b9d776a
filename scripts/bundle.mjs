// Bundles the TypeScript and the built wasm into dist/. Usage: node scripts/bundle.mjs EMSCRIPTEN_FOLDER
// Run by scripts/build.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { build, transform } from "esbuild";
import typescript from "typescript";
import { browserTargets } from "./browsers.mjs";
import { noticesFor } from "./bundling/notices.mjs";
import { writePacks } from "./bundling/packs.mjs";
import { plugins } from "./bundling/plugins.mjs";

const [emscriptenRoot] = process.argv.slice(2);

/** One file of web/entries/ with all that it imports, and then the licences. */
async function bundle(entry, syntax, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`web/entries/${entry}.ts`],
    bundle: true,
    plugins,
    target: [syntax, ...browserTargets],
    // Emscripten's loader can fetch a .wasm file from beside itself, which other people's bundlers would look for.
    define: { "import.meta.url": '""' },
    legalComments: "none",
    metafile: true,
    write: false,
    ...options,
  });
  // What went into it, for the tests and for https://esbuild.github.io/analyze/.
  writeFileSync(`build/${entry}.meta.json`, JSON.stringify(metafile));
  return outputFiles[0].text + noticesFor(metafile, emscriptenRoot);
}

/** `checkBrowser` in ES5, which esbuild cannot write. */
async function compileBrowserCheck() {
  const source = readFileSync("web/entries/browser-check.ts", "utf8").replace("export ", "");
  const { code } = await transform(typescript.transpile(source, { target: "es5" }), { minify: true, target: "es5" });
  return code;
}

const browserCheck = await compileBrowserCheck();
const behindCheck = {
  format: "iife",
  minify: true,
  banner: { js: `(function(){${browserCheck}if(checkBrowser()){` },
  footer: { js: "}})();" },
};
// A browser must parse all of a script before it runs the check at its top, so an embed's syntax is far older than
// the browsers that pass. All of those have BigInt.
const embed = (entry) => bundle(entry, "es2015", { ...behindCheck, logOverride: { bigint: "silent" } });

/** Its first script is the check alone, for browsers that cannot parse the second. */
async function page() {
  const scripts = [`(function(){${browserCheck}checkBrowser()})();`, await bundle("page", "es2022", behindCheck)];
  const html = readFileSync("web/entries/index.html", "utf8");
  return html.replace(/<script data-mazewalk>/g, (tag) => tag + scripts.shift());
}

mkdirSync("dist", { recursive: true });
await writePacks(emscriptenRoot);
writeFileSync("dist/index.html", await page());
writeFileSync("dist/mazewalk.js", await embed("element"));
writeFileSync("dist/mazewalk-watch.js", await embed("watch"));
writeFileSync("dist/engine.mjs", await bundle("engine", "es2022", { format: "esm" }));
writeFileSync("dist/cli.mjs", await bundle("command", "es2022", { format: "esm", platform: "node" }));
chmodSync("dist/cli.mjs", 0o755);
for (const lesson of ["lesson.html", "lesson.zh.html"]) copyFileSync(`web/entries/${lesson}`, `dist/${lesson}`);
