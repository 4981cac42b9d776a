// Bundles the TypeScript and the built wasm into dist/. Run by scripts/build.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

const packedWasm = {
  name: "packed-wasm",
  setup(bundler) {
    const contents = gzipSync(readFileSync("build/wasm/wasm/bindings.wasm"), { level: 9 });
    bundler.onResolve({ filter: /^#packed-wasm$/ }, ({ path }) => ({ path, namespace: "packed" }));
    bundler.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents, loader: "base64" }));
  },
};

// Emscripten's loader names the .wasm file, which other people's bundlers would then look for.
const withoutWasmUrl = {
  name: "without-wasm-url",
  setup(bundler) {
    bundler.onLoad({ filter: /bindings\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/new URL\("bindings\.wasm",\s*import\.meta\.url\)\.href/, '""'),
    }));
  },
};

const minifiedCss = {
  name: "minified-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

const common = {
  bundle: true,
  alias: { "#bindings": "./build/wasm/wasm/bindings.mjs" },
  target: "es2022",
  plugins: [packedWasm, withoutWasmUrl, minifiedCss],
  loader: { ".c": "text", ".h": "text" },
  define: { "import.meta.url": '""' },
};

mkdirSync("dist", { recursive: true });
await build({ ...common, entryPoints: ["wasm/index.ts"], outfile: "dist/engine.mjs", format: "esm" });
await build({ ...common, entryPoints: ["wasm/cli.ts"], outfile: "dist/cli.mjs", format: "esm", platform: "node" });

const forBrowsers = { ...common, format: "iife", minify: true, legalComments: "eof" };
// Without a charset of its own, a script is read in that of the page that loads it, so this one stays ASCII.
await build({ ...forBrowsers, entryPoints: ["web/element.ts"], outfile: "dist/mazewalk.js" });

const { outputFiles } = await build({
  ...forBrowsers,
  entryPoints: ["web/page/main.ts"],
  charset: "utf8",
  write: false,
});
// "<!--" before "<script" would make the HTML parser overlook the end of the script.
const script = outputFiles[0].text.replaceAll("<!--", "\\x3c!--");
const page = readFileSync("web/page/index.html", "utf8").replace("<script>", () => `<script>${script}`);
writeFileSync("dist/index.html", page);
copyFileSync("web/lesson.html", "dist/lesson.html");
