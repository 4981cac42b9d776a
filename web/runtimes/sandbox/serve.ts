// The inside of a sandbox, in Node and in a browser.
import type { PackFiles, Runtime, StepWatcher } from "../runtime.ts";
import { type Pace, type Reply, type Request, stepsBetweenBeats } from "./messages.ts";

/** The global `language`, which a pack's script defines. */
export interface LanguageScript {
  start(files: PackFiles): Promise<Runtime>;
}

type Send = (reply: Reply) => void;

function watcherFor({ seconds, closely: [from, to] = [0, 0], lastStep = Infinity }: Pace, send: Send): StepWatcher {
  const deadline = Date.now() + 1000 * seconds;
  let last = lastStep;
  return (steps) => {
    if ((steps >= from && steps <= to) || steps % stepsBetweenBeats === 0) send({ kind: "beat", steps });
    // A runtime may run a job twice, and must then end at the same step.
    if (last === Infinity && Date.now() > deadline) last = steps;
    return steps >= last;
  };
}

/** Gives the function that answers requests. */
export function serve(start: (gzipped: PackFiles) => Promise<Runtime>, send: Send): (request: Request) => void {
  let runtime: Runtime;
  async function answer(request: Request) {
    if (request.kind === "compile") return runtime.compile(request.files);
    if (request.kind === "run") return runtime.run(request.job, watcherFor(request.pace, send));
    runtime = await start(request.gzipped);
    return undefined;
  }
  return (request) =>
    answer(request)
      .then((value) => send({ kind: "done", value }))
      .catch((error) => send({ kind: "failed", message: String(error) }));
}
