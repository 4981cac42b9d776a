import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { writeOds, writeXlsx } from "hucre";
import iconv from "iconv-lite";
import { assignment, mark, refusal } from "./homework-support.mjs";
import { saved } from "./support.mjs";

const nothing = saved("nothing.txt", "");
const read = (roster, ...flags) => mark(assignment, nothing, "--roster", saved("roster.csv", roster), ...flags);
const studentsIn = (...args) =>
  read(...args)
    .rows.map(({ id, name }) => `${id.trim()}=${name}`)
    .join("|");

const chinese = "007=张三|0012=李四";
const numbered = "20240001=张三|20240002=李四";
const rows = "20240001,张三\n20240002,李四\n";
const english = "007=Ann Lee|0012=Bo Ma";

for (const [kind, roster, students] of [
  [
    "a title, blank rows and numbers before the IDs",
    "2024 级数据结构,,\r\n,,\r\n序号,学号,姓名\r\n1,007,张三\r\n\r\n2,0012,李四\r\n",
    chinese,
  ],
  ["a header on each page, and a total", "学号\t姓名\n007\t张三\n学号\t姓名\n0012\t李四\n合计：2人\t\n", chinese],
  ["full-width commas", "学号，姓名\n007，张三\n0012，李四", chinese],
  ["spaces", "名单\n1 007 张三\n2 0012　李四\n", chinese],
  ["names first, with spaces and no header", "Ann Lee 007\nBo Ma 0012\n", english],
  [
    "headings in another language, and commas in names",
    "sep=;\nName des Studenten;Kennung\nLee, Ann;007\nMa, Bo;0012\n",
    "007=Lee, Ann|0012=Ma, Bo",
  ],
  ["a Markdown table", "| Student ID | Name |\n|---|:--|\n| 007 | Ann Lee |\n| 0012 | Bo Ma |\n", english],
  ["zeros kept for a spreadsheet", 'id,name\r="007",Ann Lee\r\'0012, "Bo Ma"\r', english],
  ["IDs with letters kept so", "id,name\n'A07,Ann Lee\n'B12,'t Hart", "A07=Ann Lee|B12='t Hart"],
  ["Brightspace's columns", "OrgDefinedId,Username,Name,End\n#007,#ann,Ann Lee,#\n#0012,#bo,Bo Ma,#", english],
  ["Brightspace's user names", "Username,Name,End\n#a.lee,Ann Lee,#\n#bo,Bo Ma,#", "a.lee=Ann Lee|bo=Bo Ma"],
  [
    "Moodle's columns",
    '"First name","Last name","ID number","Email address"\nAnn,Lee,007,a@x.edu\nBo,Ma,0012,b@x.edu',
    english,
  ],
  ["Moodle's, with no ID numbers", "First name,Last name,ID number,Email address\nAnn,Lee,,a@x.edu", "a@x.edu=Ann Lee"],
  [
    "Canvas's columns",
    'Student,ID,SIS User ID,Section\n    Points Possible,,,\n"Ann Lee",51,007,A\nBo Ma,52,0012,A\n"Student, Test",53,,A',
    english,
  ],
  ["a form's questions", "ID,Name,What is your student ID?\n1,Ann Lee,007\n2,Bo Ma,0012", english],
  ["a Chinese form's", "序号,来源,1、您的姓名：,2、您的学号：\n1,微信,张三,007\n2,链接,李四,0012", chinese],
  ["a title that has a heading's word", "按学号排列\n学号,姓名\n007,张三\n0012,李四", chinese],
  ["a class before the names, and no header", "007,一班,张三\n0012,一班,李四", chinese],
  ["blocks side by side", "序号,学号,姓名,,序号,学号,姓名\n1,007,张三,,3,9,王五\n2,0012,李四,,,,", `${chinese}|9=王五`],
  ["a plain list", "007\n0012\n007\n", "007=|0012="],
  ["user names", "alice\nbob\n", "alice=|bob="],
  ["GBK", iconv.encode("学号,姓名\r\n007,张三\r\n0012,李四\r\n", "gbk"), chinese],
  [
    "a title with 学号, and a heading with a digit",
    "名单（按学号排序）\n序号\t学号\t姓名\tHW1\n1\t007\t张三\t\n2\t0012\t李四\t\n",
    chinese,
  ],
  ["a title that begins with 学号, and no header", "学号名单\n1,20240001,张三\n2,20240002,李四\n", numbered],
  ["weeks as headings", "学号,姓名,1,2,3\n007,张三,,,\n0012,李四,,,\n", chinese],
  ["two rows of headings", "学号,姓名,作业,\n,,1,2\n007,张三,90,\n0012,李四,85,\n", chinese],
  ["unknown headings with digits", `Nr1,Wer,HW1\n${rows}`, numbered],
  ["a heading above a plain list", "HW1\n20240001\n20240002\n2\n2026-12-30\n", "20240001=|20240002="],
  [
    "rows below the class",
    `学号,姓名\n${rows}总人数,2\n打印日期,2026-12-30\n任课教师,王老师\nTeacher,Dr Smith\n2026/12/30,printed\n2,人\n85.5,\n`,
    numbered,
  ],
  ["totals in the column of IDs", "序号,学号,姓名\n1,20240001,张三\n2,20240002,李四\n合计,2,\n平均,85.5,\n", numbered],
  [
    "user names, and a total",
    "Username,Name\nann,Ann Lee\nbo2001,Bo Ma\ncy,Cy Wu\nTotal,3\n",
    "ann=Ann Lee|bo2001=Bo Ma|cy=Cy Wu",
  ],
  [
    "odd IDs among the numbers",
    "id,name\n20240001,Ann\nguest,Bo\n20240002,Cy\nX9,Di\n",
    "20240001=Ann|guest=Bo|20240002=Cy|X9=Di",
  ],
  [
    "IDs that were written as numbers",
    'id,name\n20240001.0,A\n"20,240,002",B\n2.0240003E7,C\n"20240004,00",D\n',
    "20240001=A|20240002=B|20240003=C|20240004=D",
  ],
  [
    "HTML, as school systems save an .xls",
    "<html><table><tr><td><table><tr><td colspan=2>名单</table><table>\n<tr><th>学号<th>姓名\n<tr><td>007&nbsp;</td><td><b>张三</b></td></tr><tr><td>0012<td>李四</table></table>",
    chinese,
  ],
  [
    "a date and a course's code that look like IDs",
    "序号,学号,姓名\n1,007,王五\n课程号,08120031,数据结构\n2,20240001,张三\n3,20240002,李四\n4,20240003,赵六\n5,20240004,孙七\n制表日期,20241012\n",
    `007=王五|${numbered}|20240003=赵六|20240004=孙七`,
  ],
  [
    "a word in the place of a student's number",
    `序号,学号,姓名\n1,20240001,张三\n2,20240002,李四\n重修,20230008,吴十\n`,
    `${numbered}|20230008=吴十`,
  ],
  ["marks beside the IDs", "学号,姓名\n*20240001,张三\n20240002(重修),李四\n", numbered],
  [
    "a second class under the same headings in another order",
    "学号,姓名\n20240001,张三\n姓名,学号\n李四,20240002\n",
    numbered,
  ],
  ["a guest who has a login alone", "Student,SIS User ID,SIS Login ID\nAnn,007,ann\nVera,,vera\n", "007=Ann|vera=Vera"],
  [
    "Windows-1252",
    iconv.encode("007;Jörg Müller\n0012;Søren Schäfer\n", "win1252"),
    "007=Jörg Müller|0012=Søren Schäfer",
  ],
  ["UTF-16", Buffer.from("\uFEFF学号\t姓名\r\n007\t张三\r\n0012\t李四\r\n", "utf16le"), chinese],
]) {
  test(`a roster with ${kind}`, () => assert.equal(studentsIn(roster), students));
}

test("a workbook's sheets are read if they share their headings, and IDs keep the zeros that they are shown with", async () => {
  const headings = ["序号", "学号", "姓名"];
  const sheets = [
    { name: "说明", rows: [["请勿修改"]] },
    {
      name: "一班",
      rows: [["名单"], headings, [1, 7, "张三"]],
      cells: new Map([["2,1", { value: 7, style: { numFmt: "000" } }]]),
    },
    { name: "二班", rows: [headings, [1, "0012", "李四"]] },
  ];
  const workbook = await writeXlsx({ sheets });
  assert.equal(studentsIn(workbook), chinese);
  assert.match(read(workbook).stderr, /The sheet "说明" has other headings/);
  assert.equal(
    studentsIn(await writeOds({ sheets: [{ name: "1", rows: [headings, [1, 202400010001, "张三"]] }] })),
    "202400010001=张三",
  );
});

test("an .xls from before 2007 is read, blank rows and all", () => {
  assert.equal(studentsIn(readFileSync("tests/engine/roster.xls")), numbered);
});

test("where two columns could hold the IDs, the teacher is asked", () => {
  for (const roster of [
    "20240001,Ann,13900000001\n20240002,Bo,13900000002\n",
    "ID,Name,Matrikel-Nr,Student ID\n1,Ann,70001,20240001\n2,Bo,70002,20240002\n",
  ]) {
    assert.match(read(roster).stderr, /Which column has the IDs.*--id-column/);
    assert.doesNotMatch(read(roster, "--id-column", "3").stderr, /Which column/);
  }
  assert.doesNotMatch(read("学号,姓名,电话\n20240001,张三,13900000001\n").stderr, /Which column/);
});

const gbk = iconv.encode("学号,姓名\n007,张三\n", "gbk");

test("the encoding and the column of IDs can be named", () => {
  assert.equal(studentsIn(iconv.encode("007,張三\n", "big5"), "--encoding", "big5"), "007=張三");
  assert.match(
    refusal("mark", assignment, nothing, "--roster", saved("gbk.csv", gbk), "--encoding", "utf-8"),
    /not in this encoding/,
  );
  for (const column of ["3", "card no."])
    assert.equal(studentsIn("ID,Name,Card No\n1,Ann,007\n", "--id-column", column), "007=Ann");
});

test("rows that are passed over are named", () => {
  assert.match(
    read("id,name\n007,Ann\n,Bo\n\n007,Ann\n").stderr,
    /Line 3: "Bo" has no ID.*Line 5: 007 is on the roster twice/s,
  );
});

test("IDs that only count the rows are doubted, unless their column was named", () => {
  const roster = "ID,Name,Kennung\n1,Ann,007\n2,Bo,0012\n";
  assert.match(read(roster).stderr, /as row numbers do/);
  assert.doesNotMatch(read(roster, "--id-column", "ID").stderr, /as row numbers do/);
});

test("a roster that cannot be trusted is refused with its cause", () => {
  for (const [roster, cause] of [
    ['<?xml version="1.0"?><Workbook><Table><Row><Cell>007</Cell></Row></Table></Workbook>', /No table can be read/],
    ["%PDF-1.4\n20240001 0 obj\n", /No table can be read/],
    ["id,name\n2.02401E+11,Ann\n", /Line 2: A spreadsheet has rounded/],
    ['id,name\n007,"Ann\n008,Bo\n', /Line 2: A quotation mark is never closed/],
    ["PK\x03\x04\x14\0", /No table can be read/],
    ["学号,姓名\n", /no student/],
    [Array.from({ length: 20_001 }, (_, i) => `S${i}`).join("\n"), /at most 20,000 students/],
  ]) {
    assert.match(refusal("mark", assignment, nothing, "--roster", saved("bad.csv", roster)), cause);
  }
});
