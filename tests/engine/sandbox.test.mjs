// The child process that a student's program runs in. Each guard has a control, which shows the way open without it.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { brokenCases, brokenPrograms } from "../sandbox/broken.mjs";
import { cases, evaluatingPython, pryingC, pryingPython } from "../sandbox/cases.mjs";
import { bundled, scriptWith, secret, startBait } from "../sandbox/support.mjs";
import { folder, saved } from "./support.mjs";

const moduleAddress = pathToFileURL(
  saved("sandbox.mjs", await bundled(["web/command/sandbox.ts"], { format: "esm", platform: "node" })),
);
const { attempt, childFlags, connect, languages, startSandbox, supervise } = await import(moduleAddress);
const run = promisify(execFile);
process.env.MAZEWALK_SECRET = secret;

async function baitFor(t) {
  const bait = await startBait();
  t.after(bait.stop);
  return bait;
}

async function sandboxWith(t, programs) {
  const sandbox = await supervise(connect, { "script.js": gzipSync(scriptWith(programs)) });
  t.after(() => sandbox.close());
  return sandbox;
}

const linesWithSecret = (output) =>
  output.split("\n").flatMap((line) => (line.includes(secret) ? [line.split(" ")[0]] : []));

for (const language of languages) {
  describe(`a program in ${language.title}`, () => {
    let sandbox;
    before(async () => {
      sandbox = await startSandbox(language, "dist/runtimes");
    });
    after(() => sandbox.close());
    for (const [name, check] of Object.entries(cases[language.name])) {
      test(name, async (t) => check((...args) => attempt(sandbox, ...args), await baitFor(t)));
    }
  });
}

test("control: in Pyodide as it comes, the same Python gets out", async (t) => {
  const bait = await baitFor(t);
  const script = `const { runPython } = await (await import("pyodide")).loadPyodide(); runPython(process.argv[1]);
    process.on("uncaughtException", () => {});`;
  const program = pryingPython(bait) + evaluatingPython;
  const { stdout } = await run(process.execPath, ["--input-type=module", "--eval", script, program]);
  assert.deepEqual(linesWithSecret(stdout), ["process", "evaluated", "scripted"]);
  assert.deepEqual(bait.touched(), ["/", "/fetch", "mounted", "shell"]);
});

test("control: compiled for this machine, the same C gets out", async (t) => {
  const bait = await baitFor(t);
  await run(process.env.CC ?? "cc", [saved("prying.c", pryingC(bait).text), "-o", join(folder, "prying")]);
  assert.deepEqual(linesWithSecret((await run(join(folder, "prying"))).stdout), ["include", "file", "environ"]);
  assert.deepEqual(bait.touched(), ["shell", "written"]);
});

test("a runtime that was taken over still finds no way out", async (t) => {
  const bait = await baitFor(t);
  const prying = `async () => {
    const ways = {
      process: () => process.pid,
      require: () => require("node:fs"),
      import: () => import("node:net"),
      eval: () => new Function("return 1")(),
      fetch: () => fetch("${bait.url}/fetch"),
    };
    const open = [];
    for (const [message, way] of Object.entries(ways)) {
      try { await way(); open.push({ file: 0, line: 0, column: 0, message }) } catch {}
    }
    return open;
  }`;
  const sandbox = await sandboxWith(t, { prying });
  assert.deepEqual(await sandbox.compile([{ name: "at-once", text: "prying" }]), []);
  assert.deepEqual(bait.touched(), []);
  const control = await run(process.execPath, ["--eval", `(${prying})().then((open) => console.log(open.length))`]);
  assert.equal(Number.parseInt(control.stdout, 10), 5);
});

test("and one that had Node's own modules would be refused files and processes", async (t) => {
  const bait = await baitFor(t);
  const script = `for (const way of [
    () => console.log(fs.readFileSync("${bait.file}", "utf8")),
    () => fs.writeFileSync("${bait.folder}/written", ""),
    () => child_process.execSync("echo > ${bait.folder}/shell"),
  ]) try { way() } catch (error) { console.log(error.code) }`;
  const outputWith = async (flags) => (await run(process.execPath, [...flags, "--eval", script])).stdout;
  assert.deepEqual([await outputWith(childFlags), bait.touched()], ["ERR_ACCESS_DENIED\n".repeat(3), []]);
  assert.deepEqual([(await outputWith([])).includes(secret), bait.touched()], [true, ["shell", "written"]]);
});

for (const [name, check] of Object.entries(brokenCases)) {
  test(name, async (t) => {
    const sandbox = await sandboxWith(t, brokenPrograms);
    await check((...args) => attempt(sandbox, ...args));
  });
}

test("a runtime that fills its heap ends for want of memory", async (t) => {
  const sandbox = await sandboxWith(t, {
    hoarding: "() => { for (const kept = []; ; ) kept.push(Array(1e7).fill(0)) }",
  });
  const [{ lacks }] = await sandbox.compile([{ name: "at-once", text: "hoarding" }]);
  assert.equal(lacks, "more memory");
});

test("closing rejects the call that is waiting, and each one after it", async (t) => {
  const sandbox = await sandboxWith(t, brokenPrograms);
  const waiting = sandbox.compile([{ name: "at-once", text: "endless" }]);
  await pause(50);
  sandbox.close();
  await assert.rejects(waiting, { name: "AbortError" });
  await assert.rejects(sandbox.compile([]), { name: "AbortError" });
});

test("a pack that is not this release's is refused", async () => {
  const [, python] = languages;
  const pack = readFileSync(`dist/runtimes/${python.pack}`);
  pack[pack.length >> 1] ^= 1;
  saved(python.pack, pack);
  await assert.rejects(startSandbox(python, folder), /another release/);
});

for (const [how, end] of [
  ["closes it", (owner) => owner.stdin.end()],
  ["is killed", (owner) => owner.kill("SIGKILL")],
]) {
  test(`a busy sandbox leaves no process behind when its owner ${how}`, { timeout: 60_000 }, async () => {
    const script = `import { gzipSync } from "node:zlib";
      import { connect, supervise } from "${moduleAddress}";
      const watched = (onMessage, onDeath) =>
        connect((message) => (message.kind === "beat" ? console.log("busy") : onMessage(message)), onDeath);
      const sandbox = await supervise(watched, { "script.js": gzipSync(process.argv[1]) });
      await sandbox.compile([{ text: "stuck" }]);
      sandbox.run({}).catch(() => {});
      process.stdin.on("end", () => sandbox.close()).resume();`;
    const owner = spawn(process.execPath, ["--input-type=module", "--eval", script, scriptWith(brokenPrograms)], {
      detached: true,
    });
    const livingInItsGroup = async () =>
      (await run("ps", ["-A", "-o", "pgid=,stat="])).stdout.match(new RegExp(`^ *${owner.pid} +[^Z ]`, "gm")) ?? [];
    await once(owner.stdout, "data");
    assert.equal((await livingInItsGroup()).length, 3);
    end(owner);
    while ((await livingInItsGroup()).length > 0) await pause(50);
  });
}
