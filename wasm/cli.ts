#!/usr/bin/env node
import { version } from "../package.json";
import { commands, exitStatus, wordError } from "./command/commands.ts";
import { baseFlag, parseFlags } from "./command/flags.ts";
import { help } from "./command/help.ts";
import { complain, print } from "./command/io.ts";
import { loadEngine } from "./engine.ts";
import type { Base } from "./types.ts";

async function main(args: string[]): Promise<number> {
  const asked = (...names: string[]): boolean => args.some((arg) => names.includes(arg));
  if (asked("--help", "-h", "--version", "-v")) {
    await print(asked("--help", "-h") ? help : `${version}\n`);
    return exitStatus.yes;
  }
  const command = commands.get(args[0]);
  if (!command) {
    complain("error", args.length ? `"${args[0]}" is not a command.` : "Name a command.");
    process.stderr.write(help);
    return exitStatus.badInput;
  }
  let base: Base = 0;
  try {
    const invocation = parseFlags(args.slice(1), command.flags);
    base = baseFlag(invocation.flags);
    return await command.run(await loadEngine(), invocation);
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
process.exitCode = await main(process.argv.slice(2));
