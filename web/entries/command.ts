#!/usr/bin/env node
// The entry point of cli.mjs.
import { loadInstalledEngine } from "../../wasm/engine/builds/installed.ts";
import { main } from "../command/main.ts";

process.exitCode = await main(process.argv.slice(2), loadInstalledEngine);
