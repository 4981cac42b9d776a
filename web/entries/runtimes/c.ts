// The script in the pack for C and C++.
import type { Tools } from "../../runtimes/c/compile/clang.ts";
import { startC } from "../../runtimes/c/runtime.ts";
import { fetchFromPack } from "../../runtimes/pack-fetch.ts";
import type { PackFiles, Runtime } from "../../runtimes/runtime.ts";

export async function start(files: PackFiles): Promise<Runtime> {
  fetchFromPack(files);
  // It takes hold of `fetch` as it is imported.
  const clang = await import("@yowasp/clang");
  // Its types leave `runClang` out.
  const tools = clang as unknown as Tools;
  await tools.runClang(undefined, {}, { fetchProgress() {} });
  return startC(tools);
}
