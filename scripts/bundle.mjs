// Bundles the TypeScript and the built wasm into dist/. Run by scripts/build.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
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
  target: "es2022",
  plugins: [packedWasm, withoutWasmUrl, minifiedCss],
  loader: { ".c": "text", ".h": "text" },
  define: { "import.meta.url": '""' },
};

mkdirSync("dist", { recursive: true });
await build({ ...common, entryPoints: ["wasm/index.ts"], outfile: "dist/engine.mjs", format: "esm" });
await build({ ...common, entryPoints: ["wasm/cli.ts"], outfile: "dist/cli.mjs", format: "esm", platform: "node" });
