// The script of the child process that web/command/sandbox.ts starts.
import { writeFileSync } from "node:fs";
import { runInNewContext, runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { framed, replyPipe } from "../../command/replies.ts";
import type { PackFiles, Runtime } from "../../runtimes/runtime.ts";
import { type LanguageScript, serve } from "../../runtimes/sandbox/serve.ts";

/** What stays beside JavaScript's own globals. None of them leads out of the process. */
const harmless = ["TextDecoder", "TextEncoder", "URL", "crypto", "performance", "setTimeout", "clearTimeout"];
const host = process;

/** Pyodide takes other paths in Node, which lead to files, sockets and the shell. Here it never learns where it is. */
function passForWorker(): void {
  // Node loads these when they are first used, and needs `process` to do it.
  for (const name of ["Response", "TransformStream", ...harmless]) Reflect.get(globalThis, name);
  Reflect.deleteProperty(globalThis, "process");
  Reflect.deleteProperty(globalThis, "require");
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location: new URL("pack:/") });
}

function removeGlobals(): void {
  const kept = [...harmless, ...runInNewContext("Object.getOwnPropertyNames(globalThis)")];
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!kept.includes(name)) Reflect.deleteProperty(globalThis, name);
  }
}

async function start(gzipped: PackFiles): Promise<Runtime> {
  const files = Object.fromEntries(Object.entries(gzipped).map(([name, bytes]) => [name, gunzipSync(bytes)]));
  passForWorker();
  // A script that is run in this way cannot `import()`.
  const language: LanguageScript = runInThisContext(`${files["script.js"]};language`);
  const runtime = await language.start(files);
  removeGlobals();
  return runtime;
}

host.on(
  "message",
  serve(start, (reply) => writeFileSync(replyPipe, framed(reply))),
);
host.on("disconnect", () => host.exit());
