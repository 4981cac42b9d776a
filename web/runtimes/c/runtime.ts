// C and C++: compile/ makes LLVM IR of the student's files, instrument/ adds hooks to it, run/ answers the hooks with
// events, and sequences/ finds the stacks and queues that the program keeps for itself.
import type { Runtime } from "../runtime.ts";
import { build } from "./compile/build.ts";
import { Clang, type Tools } from "./compile/clang.ts";
import { execute, type Program } from "./run/execute.ts";

export async function startC(tools: Tools): Promise<Runtime> {
  const clang = new Clang(tools);
  let program: Program | undefined;
  return {
    async compile(files) {
      program = undefined;
      const built = await build(clang, files);
      if (Array.isArray(built)) return built;
      program = built;
      return [];
    },
    run(job, watcher) {
      if (!program) throw new Error("No program has been compiled.");
      return execute(program, job, watcher);
    },
  };
}
