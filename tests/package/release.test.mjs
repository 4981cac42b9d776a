// What the Release workflow uploads.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";

const { version } = JSON.parse(readFileSync("package.json"));

test("a release holds the page, the packs, a zip of all of dist/, and its own part of the changelog", () => {
  execFileSync("scripts/pack-release", [`v${version}`], { stdio: "pipe" });
  assert.ok(readFileSync("build/release/index.html").equals(readFileSync("dist/index.html")));
  for (const pack of ["mazewalk-c.pack", "mazewalk-python.pack"]) {
    assert.ok(readFileSync(`build/release/${pack}`).equals(readFileSync(`dist/runtimes/${pack}`)), pack);
  }
  const members = unzipSync(readFileSync("build/release/mazewalk.zip"));
  const files = readdirSync("dist", { recursive: true }).filter((file) => statSync(`dist/${file}`).isFile());
  assert.ok(files.includes("mazewalk.js"));
  for (const file of files) assert.ok(readFileSync(`dist/${file}`).equals(members[file]), file);
  const [, newest] = readFileSync("CHANGELOG.md", "utf8").split(/^## .*\n/m);
  assert.equal(readFileSync("build/release/notes.md", "utf8"), newest);
});

test("a tag that is not the package's version makes no release", () => {
  const { status, stderr } = spawnSync("scripts/pack-release", ["v99.0.0"], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.ok(stderr.includes(`must be v${version}`));
});
