// What the source imports that is not TypeScript. The types of these imports are in the .d.ts files.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { browserTargets } from "../browsers.mjs";

/** `#wasm/NAME` is the loader that Emscripten wrote. `#wasm-bytes/NAME.wasm` is the wasm, which `.gz` asks for gzipped. */
const builtWasm = {
  name: "built-wasm",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm(-bytes)?\// }, ({ path }) => {
      const [namespace, name] = path.slice(1).split("/");
      return { namespace, path: `build/wasm/wasm/${name}` };
    });
    bundler.onLoad({ filter: /./, namespace: "wasm" }, ({ path }) => ({ contents: readFileSync(`${path}.mjs`) }));
    bundler.onLoad({ filter: /./, namespace: "wasm-bytes" }, ({ path }) => {
      const bytes = readFileSync(path.replace(/\.gz$/, ""));
      return { contents: path.endsWith(".gz") ? gzipSync(bytes) : bytes, loader: "binary" };
    });
  },
};

/** A style sheet is its text. The target takes the nesting out, which Chrome has only from 112. */
const flatCss = {
  name: "flat-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: browserTargets });
      return { contents: code, loader: "text" };
    });
  },
};

/** `#files/*.c` is the text of each such file beside the importer, by its name without the ending. */
const filesBeside = {
  name: "files-beside",
  setup(bundler) {
    bundler.onResolve({ filter: /^#files\// }, ({ path, resolveDir }) => ({
      namespace: "files",
      path: join(relative(".", resolveDir), parse(path).base),
    }));
    bundler.onLoad({ filter: /./, namespace: "files" }, ({ path }) => {
      const { dir, ext } = parse(path);
      const files = readdirSync(dir).filter((file) => file.endsWith(ext));
      const texts = files.sort().map((file) => [parse(file).name, readFileSync(join(dir, file), "utf8")]);
      return { contents: JSON.stringify(Object.fromEntries(texts)), loader: "json" };
    });
  },
};

/** chardetng-wasm imports its wasm as if it were a module, which esbuild and browsers leave to a plugin. */
const chardetng = {
  name: "chardetng",
  setup(bundler) {
    const stem = "node_modules/chardetng-wasm/dist/chardetng_wasm_bg";
    const names = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(`${stem}.wasm`))).map(
      ({ name }) => name,
    );
    const contents = `
      import * as glue from "./${stem}.js";
      import bytes from "#chardetng-bytes";
      export { EncodingDetector } from "./${stem}.js";
      export let ${names};
      export const started = WebAssembly.compile(bytes)
        .then((compiled) => WebAssembly.instantiate(compiled, { "./chardetng_wasm_bg.js": glue }))
        .then((instance) => void ({ ${names} } = instance.exports));`;
    bundler.onResolve({ filter: /^#chardetng$|chardetng_wasm_bg\.wasm$/ }, () => ({
      namespace: "chardetng",
      path: "started",
    }));
    bundler.onResolve({ filter: /^#chardetng-bytes$/ }, () => ({ namespace: "wasm-bytes", path: `${stem}.wasm` }));
    bundler.onLoad({ filter: /./, namespace: "chardetng" }, () => ({ contents, resolveDir: "." }));
  },
};

/** `#script/NAME` is the text of web/entries/runtimes/NAME.ts with all that it imports, for a sandbox to run. */
const scriptText = {
  name: "script-text",
  setup(bundler) {
    bundler.onResolve({ filter: /^#script\// }, ({ path }) => ({ namespace: "script", path: parse(path).base }));
    bundler.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [`web/entries/runtimes/${path}.ts`],
        bundle: true,
        minify: true,
        external: ["node:*"],
        target: browserTargets,
        write: false,
      });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** `#packs` says what this build's packs hold. packs.mjs writes it. */
const packList = {
  name: "pack-list",
  setup(bundler) {
    bundler.onResolve({ filter: /^#packs$/ }, () => ({ path: resolve("build/packs.json") }));
  },
};

export const plugins = [builtWasm, chardetng, flatCss, filesBeside, scriptText, packList];
