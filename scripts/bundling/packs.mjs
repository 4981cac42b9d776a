// Writes dist/runtimes/. A pack is a language's files, each gzipped, one after another: its licences, the script that
// starts it, and what that script loads.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { gzipSync } from "node:zlib";
import crc32 from "crc-32";
import { build } from "esbuild";
import { browserTargets } from "../browsers.mjs";
import { noticesText, packageNotice, packagesIn } from "./notices.mjs";
import { packContents } from "./pack-contents.mjs";
import { plugins } from "./plugins.mjs";

/** Gzipping takes seconds, so it is kept under the package's version. */
function gzipped(packageName, path) {
  const { version } = JSON.parse(readFileSync(`node_modules/${packageName}/package.json`));
  const kept = `build/runtimes/${packageName}-${version}/${path}.gz`;
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    // A build that is interrupted must not leave half a file for the next.
    writeFileSync(`${kept}.part`, gzipSync(readFileSync(`node_modules/${packageName}/${path}`)));
    renameSync(`${kept}.part`, kept);
  }
  return readFileSync(kept);
}

function bundleScript(language) {
  return build({
    entryPoints: [`web/entries/runtimes/${language}.ts`],
    bundle: true,
    plugins,
    // web/runtimes/sandbox/serve.ts looks for this name.
    globalName: "language",
    banner: { js: '"use strict";' },
    target: browserTargets,
    // The libraries never see that they are in Node, so they import none of these.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"pack:/"' },
    logOverride: { "direct-eval": "silent" },
    metafile: true,
    write: false,
  });
}

async function writePack(language, { packageName, paths, notices }) {
  const { outputFiles, metafile } = await bundleScript(language);
  const libraries = packagesIn(metafile).filter((folder) => !folder.endsWith(packageName));
  const licences = `${noticesText([...notices, ...libraries.map(packageNotice)])}\n`;
  const parts = [
    ["licences.txt", gzipSync(licences)],
    ["script.js", gzipSync(outputFiles[0].contents)],
    ...paths.map((path) => [basename(path), gzipped(packageName, path)]),
  ];
  const pack = Buffer.concat(parts.map(([, bytes]) => bytes));
  writeFileSync(`dist/runtimes/mazewalk-${language}.pack`, pack);
  writeFileSync(`dist/runtimes/mazewalk-${language}.licences.txt`, licences);

  const files = [];
  for (const [name, { length }] of parts) {
    const start = files.at(-1)?.[2] ?? 0;
    files.push([name, start, start + length]);
  }
  return { bytes: pack.length, checksum: crc32.buf(pack), files };
}

/** It also writes what the page and the command must know of the packs, so it comes before them. */
export async function writePacks(emscriptenRoot) {
  mkdirSync("dist/runtimes", { recursive: true });
  const packs = {};
  for (const [language, contents] of Object.entries(packContents(emscriptenRoot))) {
    packs[language] = await writePack(language, contents);
  }
  writeFileSync("build/packs.json", JSON.stringify(packs));
}
