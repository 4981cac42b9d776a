import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { longestPackedProgram, packProgram, unpackProgram } from "../../web/modes/run/program-link.ts";

const packed = (value) => `1.${deflateRawSync(JSON.stringify(value)).toString("base64url")}`;
const twoFiles = {
  input: "3 3\n",
  files: [
    { name: "迷宫.c", text: '#include "a.h"\nint main() { return 0; } // 入口\n' },
    { name: "a.h", text: "" },
  ],
};

test("links of version 1 open for ever", () => {
  assert.deepEqual(unpackProgram("1.i1ZS0lEqKMpPL0rMBbMy80o0DDWVYgE"), {
    input: "",
    files: [{ name: "program", text: "print(1)" }],
  });
  assert.deepEqual(
    unpackProgram(
      "1.i1YyVjCOyVPSUXqxf_vTdav1koFM5cy85JzSlFSFGKVEvYwYpZi8zLwShdzEzDwNTYVqhaLUktKiPAUDa4VaBX19haetS5_2LwabAVQNJJViAQ",
    ),
    twoFiles,
  );
});

test("what is packed comes back, and needs no escaping in a link", () => {
  const link = packProgram(twoFiles);
  assert.match(link, /^1\.[\w-]+$/);
  assert.deepEqual(unpackProgram(link), twoFiles);
});

test("a link that is damaged, too long or of another version gives nothing", () => {
  const link = packProgram(twoFiles);
  const noise = Array.from({ length: 6000 }, (_, at) => (at * at * 7919) % 10007).join();
  const tooLong = packed(["", "program", noise]);
  assert.ok(tooLong.length > longestPackedProgram);
  const shapes = [{}, [""], ["", "name"], ["", "name", 1], ["", "a.c", "", "a.c", ""]].map(packed);
  for (const bad of ["", "1.", "1.!", link.slice(0, -9), link.replace("1.", "2."), tooLong, ...shapes])
    assert.equal(unpackProgram(bad), undefined, bad.slice(0, 40));
});
