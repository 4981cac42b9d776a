// scripts/lint holds the project to these rules. Here they meet code that breaks them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { folderWith } from "./support.mjs";

const breaches = [
  ["core/maze/a.hpp", '#include "core/walk/walk.hpp"', /higher layer/],
  ["web/board/a.ts", 'import type { Model } from "../state/model.ts";', /higher layer/],
  ["wasm/engine/a.ts", 'import { en } from "../../web/locales/en/index.ts";', /higher layer/],
  ["web/homework/class/a.ts", 'import { download } from "../../browser/download.ts";', /higher layer/],
  ["web/page/a.ts", 'import { print } from "../command/io.ts";', /needs Node/],
  ["web/page/a.ts", 'import { Editor } from "../../wasm/engine/features/editor.ts";', /index\.ts alone/],
  ["web/modes/check/a.ts", 'import { x } from "../practice/state.ts";', /must not need another/],
  ["web/panels/a.ts", 'const isQueue = plan.search === "queue";', /go by its traits/],
  ["web/loose.ts", "", /in no layer/],
];

for (const [file, text, fault] of breaches) {
  test(`the layers refuse ${file} with: ${text}`, (t) => {
    const cwd = folderWith(t, { [file]: text });
    const { status, stderr } = spawnSync(process.execPath, [resolve("scripts/layers.mjs"), file], {
      cwd,
      encoding: "utf8",
    });
    assert.equal(status, 1);
    assert.match(stderr, fault);
  });
}

test("Biome refuses a circle of imports, even of types", (t) => {
  const cwd = folderWith(t, {
    "biome.jsonc": readFileSync("biome.jsonc"),
    ".gitignore": "build\n",
    "a.ts": 'import type { B } from "./b.ts";\nexport type A = B[];\n',
    "b.ts": 'import type { A } from "./a.ts";\nexport type B = { a: A };\n',
  });
  const { status, stderr } = spawnSync(resolve("node_modules/.bin/biome"), ["lint"], { cwd, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /noImportCycles/);
});
