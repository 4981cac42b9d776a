#!/usr/bin/env node
import { version } from "../../package.json";
import { loadFullEngine } from "../engine/builds/full.ts";
import type { Base } from "../engine/index.ts";
import { commands } from "./commands/list.ts";
import { baseFlag, parseFlags } from "./flags.ts";
import { help } from "./help.ts";
import { complain, print } from "./io.ts";
import { exitStatus, wordError } from "./outcome.ts";

async function main(args: string[]): Promise<number> {
  const engine = await loadFullEngine();
  const asked = (...names: string[]): boolean => args.some((arg) => names.includes(arg));
  if (asked("--help", "-h", "--version", "-v")) {
    await print(asked("--help", "-h") ? help(engine) : `${version}\n`);
    return exitStatus.yes;
  }
  const command = commands.get(args[0]);
  if (!command) {
    complain("error", args.length ? `"${args[0]}" is not a command.` : "Name a command.");
    process.stderr.write(help(engine));
    return exitStatus.badInput;
  }
  let base: Base = 0;
  try {
    const invocation = parseFlags(args.slice(1), [...command.flags, "lang"]);
    base = baseFlag(invocation.flags);
    return await command.run(engine, invocation);
  } catch (error) {
    complain("error", wordError(error, base).replaceAll("\n", " "));
    return exitStatus.badInput;
  }
}

// A reader such as `head` may leave early, which is no fault. A full disk is one.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  complain("error", error.message);
  process.exit(exitStatus.badInput);
});
// With nowhere to complain to, the work goes on, and the exit status still tells.
process.stderr.on("error", () => {});
process.exitCode = await main(process.argv.slice(2));
