// What each language's pack takes from its package, and the licences of that. Neither package ships a licence file.
import { readFileSync } from "node:fs";
import { wasmNotices } from "./notices.mjs";

const licence = (name) => readFileSync(`scripts/bundling/licences/${name}.txt`, "utf8");
const { devDependencies: versions } = JSON.parse(readFileSync("package.json", "utf8"));

export function packContents(emscriptenRoot) {
  const [emscripten, musl] = wasmNotices(emscriptenRoot);
  const llvm = readFileSync(`${emscriptenRoot}/system/lib/libcxx/LICENSE.TXT`, "utf8");
  return {
    c: {
      packageName: "@yowasp/clang",
      paths: ["core.wasm", "core2.wasm", "core3.wasm", "core4.wasm"]
        .map((name) => `gen/llvm.${name}`)
        .concat("gen/llvm-resources.tar"),
      notices: [
        [`@yowasp/clang ${versions["@yowasp/clang"]}`, licence("yowasp")],
        ["LLVM, Clang, LLD and libc++", llvm],
        ["wasi-libc", licence("wasi-libc")],
        musl,
      ],
    },
    python: {
      packageName: "pyodide",
      paths: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
      notices: [
        [
          `Pyodide ${versions.pyodide}`,
          `Its source is at https://github.com/pyodide/pyodide/tree/${versions.pyodide}\n\n${licence("mpl-2.0")}`,
        ],
        ["CPython", licence("cpython")],
        ["Libraries in CPython", licence("cpython-libraries")],
        emscripten,
        musl,
      ],
    },
  };
}
