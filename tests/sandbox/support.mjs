// What the tests of the sandbox share, in Node and in a browser.
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { plugins } from "../../scripts/bundling/plugins.mjs";

/** One script that exports all that these files do. They need the build's plugins, so Node cannot import them. */
export async function bundled(files, options) {
  const shared = ["web/runtimes/list.ts", "web/runtimes/sandbox/supervisor.ts", "tests/sandbox/summary.mjs"];
  const contents = [...shared, ...files].map((file) => `export * from "./${file}";`).join("");
  const stdin = { contents, resolveDir: "." };
  return (await build({ stdin, bundle: true, plugins, write: false, ...options })).outputFiles[0].text;
}

export const secret = "the-answers-are-here";

/** A file, a folder and a server for a program to try to reach. `touched` lists what reached the last two. */
export async function startBait() {
  const folder = mkdtempSync(join(tmpdir(), "mazewalk-"));
  const file = join(folder, "secret.h");
  writeFileSync(file, `#define SECRET "${secret}"\n`);
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  server.on("upgrade", (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    folder,
    file,
    port,
    url: `http://127.0.0.1:${port}`,
    touched: () => [...new Set([...requests, ...readdirSync(folder).filter((name) => name !== "secret.h")])].sort(),
    stop() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}

/** A pack's script, for a language whose programs are functions. It stands for a runtime that was taken over. */
export const scriptWith = (programs) => `var language = {
  async start() {
    const programs = { ${Object.entries(programs).map(([name, program]) => `${name}: ${program}`)} };
    let program;
    return {
      async compile([{ name, text }]) {
        program = programs[text];
        return name === "at-once" ? program() : [];
      },
      run: (job, watcher) => program(job, watcher),
    };
  },
}`;
