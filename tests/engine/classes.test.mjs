// What must hold of any class. MAZEWALK_CLASSES sets how many are made for each.
import assert from "node:assert/strict";
import { test } from "node:test";
import iconv from "iconv-lite";
import { example, receiptFor } from "../homework.mjs";
import { drawingOf } from "../mazes.mjs";
import { encodings, printed, printStyles, randomFrom, rosterOf, studentsOf, wrappings } from "./classes.mjs";
import { assignment, mark, rawZip, savedAssignment } from "./homework-support.mjs";
import { engine, mazewalk, saved } from "./support.mjs";

const { settings } = example;
const rounds = [1, 2, 3];
const seeds = Array.from({ length: Number(process.env.MAZEWALK_CLASSES ?? 2) }, (_, place) => 7 + 101 * place);
const receipt = (id) => receiptFor(engine, settings, id);

const right = [
  (id, random) => [{ name: "回执.txt", content: random.pick(encodings)(`迷宫作业\n${receipt(id)}\n`) }],
  (id, random) => {
    const [style, encode, name] = [
      random.below(printStyles),
      random.pick(encodings),
      random.pick(["#.txt", "out#.txt", "# (1).txt", "结果.txt"]),
    ];
    return rounds.map((round) => ({
      name: name.replace("#", round),
      content: encode(printed(settings, id, round, style)),
    }));
  },
  (id, random) => {
    const style = random.below(printStyles);
    const all = rounds.map((round) => printed(settings, id, round, style)).join(random.pick(["", "\n"]));
    return [{ name: random.pick(["lab3.txt", "1.txt", "output"]), content: random.pick(encodings)(all) }];
  },
];

const unreadable = [
  () => ({ name: "report.pdf", content: "%PDF-1.4\n" }),
  () => ({ name: "截图.png", content: Buffer.from("89504e470d0a1a0a0000", "hex") }),
  () => ({ name: "maze.cpp", content: "int main() {}" }),
  () => ({ name: "work.zip", content: "PK\x03\x04 and no more" }),
  () => ({ name: "work.zip", content: rawZip([]) }),
  () => ({ name: "out.txt", content: "" }),
  () => ({ name: "log.txt", content: "(1,1)\n", size: 2.5 * 2 ** 30 }),
  (id, random) => ({ name: "1.txt", content: receipt(id).slice(0, 1 + random.below(receipt(id).length - 1)) }),
  (id, random) => ({ name: "1.txt", content: receipt(id).slice(1 + random.below(receipt(id).length - 1)) }),
];

/** `filesOf` gives a student's files, or none. Every other class is zipped by Chinese Windows. */
function marked(seed, size, filesOf, ...flags) {
  const random = randomFrom(seed);
  const isWindows = seed % 2 === 1;
  const students = studentsOf(random, size, { areChinese: isWindows });
  let count = 0;
  const entries = students.flatMap((student) => {
    const files = filesOf(student, random);
    count += files.length;
    return files.length ? random.pick(wrappings)(student, files) : [];
  });
  const zip = rawZip(
    entries.map((entry) => ({ ...entry, name: isWindows ? iconv.encode(entry.name, "gbk") : entry.name })),
  );
  const roster = saved("roster.csv", random.pick(isWindows ? encodings : encodings.slice(0, 3))(rosterOf(students)));
  const result = mark(assignment, saved("class.zip", zip), "--roster", roster, ...flags);
  assert.deepEqual(
    result.rows.map(({ id, name }) => [id, name]),
    students.map(({ id, name }) => [id, name]),
  );
  return { ...result, students, count };
}

for (const seed of seeds) {
  test(`every file is accounted for, missing means that nothing came, and a bad file costs one student (${seed})`, () => {
    const { rows, students, count, stderr } = marked(seed, 40, (student, random) => {
      const [work, bad] = [random.pick(right)(student.id, random), random.pick(unreadable)(student.id, random)];
      const [files, status] = random.pick([
        [work, "100 marked"],
        [[bad, ...work], "100 marked"],
        [[bad], " unsure"],
        [[bad, bad], " unsure"],
        [[], " missing"],
      ]);
      Object.assign(student, { status, files });
      return files;
    });
    for (const [place, { score, status, note }] of rows.entries()) {
      assert.equal(
        `${score} ${status}`,
        students[place].status,
        `${JSON.stringify(rows[place])}\n${students[place].files.map(({ content }) => content).join("\n--\n")}`,
      );
      assert.equal(note !== "", status === "unsure");
    }
    const [, all, counted, aside] = /(\d+) files: (\d+) marked, (\d+) set aside/.exec(stderr).map(Number);
    assert.deepEqual([all, counted + aside], [count, count]);
    assert.equal(stderr.match(/warning: .*class\.zip\//g).length, aside);
  });

  test(`a right answer never loses a mark, and a wrong one never earns it (${seed})`, () => {
    const spoilings = [
      { search: "queue" },
      { change: (path) => path.toSpliced(9, 2) },
      { change: (path) => path.slice(0, -6) },
    ];
    const { rows, students } = marked(seed, 30, (student, random) => {
      const [style, wrong] = [random.below(printStyles), random.pick(rounds)];
      const texts = rounds.map((round) =>
        printed(settings, student.id, round, style, round === wrong ? random.pick(spoilings) : {}),
      );
      student.texts = texts;
      return random.below(2)
        ? [{ name: "all.txt", content: texts.join("\n") }]
        : texts.map((content, place) => ({ name: `${place + 1}.txt`, content }));
    });
    for (const [place, row] of rows.entries()) {
      assert.ok(
        row.score === "66" || row.status === "unsure",
        `${JSON.stringify(row)}\n${students[place].texts.join("--\n")}`,
      );
    }
    assert.ok(rows.filter(({ score }) => score === "66").length > rows.length * 0.6);
  });
}

test("several answers in a program's comment never leave a right student with a part of the marks", () => {
  const files = Array.from({ length: 24 }, (_, place) => {
    const answers = rounds.map((round) => printed(settings, `S0${place + 10}`, round, place % printStyles));
    return { name: `S0${place + 10}.c`, content: `int main() {}\n/*\n${answers.join("")}*/\n` };
  });
  const { rows } = mark(assignment, saved("sources.zip", rawZip(files)));
  assert.equal(rows.length, files.length);
  assert.deepEqual(
    rows.filter(({ score, status }) => score !== "100" && status !== "unsure"),
    [],
  );
});

test("forty receipts whose names are one and the same, or GBK, are all marked", () => {
  const ids = Array.from({ length: 40 }, (_, place) => `A${place}`);
  const name = (place) => (place % 2 ? "回执.txt" : Buffer.from([0xd5, 0xa1 + place, 0x2e, 0x74]));
  const zip = rawZip(ids.map((id, place) => ({ name: name(place), content: receipt(id) })));
  assert.match(mark(assignment, saved("same.zip", zip)).stderr, /40 marked, 0 unsure, 0 missing\. 40 files: 40 marked/);
});

test("no piece of a receipt is marked as an output", () => {
  const one = { ...settings, mazes: 1 };
  const random = randomFrom(5);
  const files = Array.from({ length: 300 }, (_, place) => {
    const id = String(20240000 + place);
    const whole = receiptFor(engine, one, id, { slips: place % 3 });
    const from = 1 + random.below(whole.length - 1);
    return { name: `${id}.txt`, content: whole.slice(from, place % 2 ? undefined : from + 1 + random.below(40)) };
  });
  const { rows } = mark(savedAssignment("one.json", one), saved("pieces.zip", rawZip(files)));
  assert.deepEqual(
    rows.filter(({ status }) => status !== "unsure"),
    [],
  );
  assert.equal(rows.length, files.length);
});

test("logs, and the answers of a search for all paths, are each marked from one file too", () => {
  for (const search of ["stack", "all-paths"]) {
    const formats = search === "stack" ? ["transcript"] : ["matrix", "transcript"];
    const mazeOf = (student, round) => drawingOf(engine.exercise({ ...settings, search, student, round }));
    const files = formats.map((format, place) => ({
      name: `S00${place}.txt`,
      content: rounds
        .map(
          (round) => mazewalk(["solve", "--search", search, "--format", format], mazeOf(`S00${place}`, round)).stdout,
        )
        .join(""),
    }));
    const { brief } = mark(savedAssignment("search.json", { ...settings, search }), saved("one.zip", rawZip(files)));
    assert.deepEqual(
      brief,
      formats.map((_, place) => `S00${place} 100 marked`),
      search,
    );
  }
});
