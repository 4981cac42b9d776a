import type { Command, Tree } from "@yowasp/clang";
import { limits } from "../../runtime.ts";
import { stackBytes } from "../sites.ts";

/** What a tool made, or else what it said. */
export type Outcome<Made> = { made: Made } | { made?: undefined; errors: string };

const words = (text: string) => text.split(/\s+/);

const commonFlags = words(`-O0 -g -w -fno-discard-value-names -fwrapv -fms-extensions -ferror-limit=50
  -fno-caret-diagnostics -fno-color-diagnostics -Wno-return-mismatch -D_WASI_EMULATED_PROCESS_CLOCKS
  -isystem headers -include headers/prelude.h`);

const cFlags = words(`-x c -std=gnu17 -fgnu89-inline -Wno-implicit-function-declaration -Wno-implicit-int
  -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types`);

// The library has no unwinder. So `try` and `throw` compile, and a `throw` that happens ends the run.
const cppFlags = words(`-x c++ -std=gnu++17 -fexceptions -fignore-exceptions -fno-strict-return -Wno-register
  -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-address-of-temporary -Wno-non-pod-varargs
  -gomit-unreferenced-methods -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE`);

/** The stack comes first, so that running out of it traps, and no data lies near the null pointer. */
const linkFlags = words(`-O0 --import-undefined --fatal-warnings --strip-all --stack-first -z stack-size=${stackBytes}
  --max-memory=${limits.memoryBytes} --wrap=sbrk --wrap=abort --export=__stack_pointer --export=setvbuf --export=stdout
  --export-if-defined=_ZNSt3__23cinE`);

// Clang's driver takes as long to start as a small program does to compile, so the last two tools are run without it.
const assemble = words("clang -cc1 -triple wasm32-unknown-wasip1 -O0 -emit-obj -w -x ir unit.ll");
const link = words("wasm-ld -m wasm32 -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o");
const cLibraries = words("-lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a");

export interface Tools {
  runClang: Command;
  runLLVM: Command;
}

export class Clang {
  private readonly tools: Tools;

  constructor(tools: Tools) {
    this.tools = tools;
  }

  async toIr(path: string, files: Tree, isCpp: boolean, isGenerous: boolean): Promise<Outcome<string>> {
    const lean = isGenerous ? [] : ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"];
    const flags = [...commonFlags, ...(isCpp ? cppFlags : cFlags), ...lean];
    const outcome = await this.run(
      "runClang",
      [isCpp ? "clang++" : "clang", ...flags, "-S", "-emit-llvm", path],
      files,
    );
    return outcome.made ? { made: new TextDecoder().decode(outcome.made) } : outcome;
  }

  async link(irs: string[], isCpp: boolean, mergesDuplicates: boolean): Promise<Outcome<Uint8Array<ArrayBuffer>>> {
    const objects: Tree = {};
    for (const [number, ir] of irs.entries()) {
      const outcome = await this.run("runLLVM", assemble, { "unit.ll": ir });
      if (!outcome.made) return outcome;
      objects[`unit-${number}.o`] = outcome.made;
    }
    const flags = [...linkFlags, ...(mergesDuplicates ? ["--allow-multiple-definition"] : [])];
    const libraries = [...(isCpp ? ["-lc++", "-lc++abi"] : []), ...cLibraries];
    return this.run("runLLVM", [...link, ...Object.keys(objects), ...flags, ...libraries], objects);
  }

  /** The product goes to standard output, since a large write to the virtual disk is very slow. */
  private async run(tool: keyof Tools, args: string[], files: Tree): Promise<Outcome<Uint8Array<ArrayBuffer>>> {
    const output: Uint8Array[] = [];
    const errors: Uint8Array[] = [];
    const into = (parts: Uint8Array[]) => (bytes: Uint8Array | null) => bytes && parts.push(bytes.slice());
    try {
      await this.tools[tool]([...args, "-o", "-"], files, {
        stdout: into(output),
        stderr: into(errors),
        fetchProgress() {},
      });
      return { made: joined(output) };
    } catch (error) {
      return { errors: new TextDecoder().decode(joined(errors)) || String(error) };
    }
  }
}

function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
