// The script of the worker in the sandboxed frame. The pack's own script comes before it.
import type { PackFiles, Runtime } from "../../runtimes/runtime.ts";
import { gunzip } from "../../runtimes/sandbox/gunzip.ts";
import { type LanguageScript, serve } from "../../runtimes/sandbox/serve.ts";

declare const language: LanguageScript;

/** WebKit gives even a sandboxed frame a cache, and a second worker would have it again. */
function removeCache(): void {
  for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of ["caches", "Worker"]) Reflect.deleteProperty(scope, name);
  }
}

async function start(gzipped: PackFiles): Promise<Runtime> {
  const files: PackFiles = {};
  for (const [name, bytes] of Object.entries(gzipped)) files[name] = await gunzip(bytes);
  removeCache();
  return language.start(files);
}

self.onmessage = ({ ports: [port] }) => {
  const answer = serve(start, (reply) => port.postMessage(reply));
  port.onmessage = ({ data }) => answer(data);
};
