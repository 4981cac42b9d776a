// The script in the pack for C and C++.
import type { Command } from "@yowasp/clang";
import { startC } from "../../runtimes/c/runtime.ts";
import { fetchFromPack } from "../../runtimes/pack-fetch.ts";
import type { PackFiles, Runtime } from "../../runtimes/runtime.ts";

export async function start(files: PackFiles): Promise<Runtime> {
  fetchFromPack(files);
  // It takes hold of `fetch` as it is imported.
  const clang = await import("@yowasp/clang");
  // Its types leave this out.
  const { runClang } = clang as unknown as { runClang: Command };
  await runClang(undefined, {}, { fetchProgress() {} });
  return startC(runClang);
}
