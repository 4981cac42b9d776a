import { End, Event } from "../../web/runtimes/trace.ts";

/** How a trace ends, in values that can leave a page. */
export function summaryOf({ events, names, output }) {
  const summary = { steps: 0, line: 0, output: output.slice(0, 5000), outputLength: output.length };
  for (let at = 0; at < events.length; at += 1 + (events[at] >> 8)) {
    if ((events[at] & 255) === Event.line) Object.assign(summary, { steps: summary.steps + 1, line: events[at + 2] });
  }
  return { ...summary, end: Object.keys(End).find((name) => End[name] === events.at(-4)), name: names[events.at(-3)] };
}

/** Compiles one file and runs it. Gives the errors, or the summary of its run. */
export async function attempt(sandbox, file, job = {}, compileSeconds = undefined) {
  const errors = await sandbox.compile([file], compileSeconds);
  if (errors.length > 0) return { errors };
  return summaryOf(await sandbox.run({ input: "", dataFiles: [], steps: 500_000, ...job }));
}
