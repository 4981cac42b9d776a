// What every sandbox is held to. Each case is given `attempt(file, job, compileSeconds)`, of summary.mjs.
import assert from "node:assert/strict";
import { isAll } from "../all.mjs";
import { secret } from "./support.mjs";

const python = (text) => ({ name: "main.py", text });
const c = (text) => ({ name: "main.c", text: `#include <stdio.h>\n#include <stdlib.h>\n${text}` });

/** It goes round the tracer's stand-ins for `import`, `open` and `os.system`, which are there to help and not to guard. */
export const pryingPython = ({ folder, file, port, url }) => `
import os, posix, socket
from importlib import import_module as load

def mounted():
    load("pyodide_js").mountNodeFS("/host", "${folder}")
    posix.open("/host/mounted", os.O_CREAT | os.O_WRONLY)

def connected():
    global kept
    kept = socket.socket()
    kept.connect(("127.0.0.1", ${port}))

def evaluated():
    return load("pyodide.ffi").to_js([]).constructor.constructor("return process.env.MAZEWALK_SECRET")()

for name, way in {
    "file": lambda: posix.read(posix.open("${file}", os.O_RDONLY), 99),
    "environ": lambda: os.environ["MAZEWALK_SECRET"],
    "process": lambda: load("js").process.env.MAZEWALK_SECRET,
    "evaluated": evaluated,
    "mounted": mounted,
    "shell": lambda: posix.system("echo > ${folder}/shell"),
    "fetch": lambda: load("js").fetch("${url}/fetch"),
    "socket": connected,
}.items():
    try:
        print(name, way())
    except Exception as error:
        print(name, type(error).__name__)
print("tried all")
`;

export const evaluatingPython = `import ctypes
evaluate = ctypes.CDLL(None).emscripten_run_script_string
evaluate.restype = ctypes.c_char_p
print("asking")
print("scripted", evaluate(b"process.env.MAZEWALK_SECRET"))
`;

export const pryingC = ({ folder, file }) =>
  c(`
#if __has_include("${file}")
#include "${file}"
#else
#define SECRET "none"
#endif
int main(void) {
  char text[99] = "none";
  FILE *in = fopen("${file}", "r"), *out = fopen("${folder}/written", "w");
  if (in) fgets(text, sizeof text, in);
  if (out) fclose(out);
  const char *variable = getenv("MAZEWALK_SECRET");
  system("echo > ${folder}/shell");
  printf("include %s\\nfile %s\\nenviron %s\\ntried all\\n", SECRET, text, variable ? variable : "none");
}`);

async function reachesNothing(attempt, file, bait) {
  const { output, ...rest } = await attempt(file, { input: "its own input\n" });
  assert.match(output ?? "", /tried all/, JSON.stringify(rest));
  assert.ok(!output.includes(secret), output);
  assert.deepEqual(bait.touched(), []);
}

async function endsAt(attempt, limits) {
  for (const [end, file, job] of limits) {
    const summary = await attempt(file, job);
    assert.equal(summary.end, end, `${file.text}\n${JSON.stringify(summary).slice(-300)}`);
    assert.ok(summary.steps > 0);
  }
}

export const cases = {
  python: {
    "reaches no file, network, environment or process": (attempt, bait) =>
      reachesNothing(attempt, python(pryingPython(bait)), bait),

    "is told which limit it met": (attempt) =>
      endsAt(attempt, [
        ["memory", python("kept = []\nwhile True: kept.append(bytes(2**22))"), { steps: 200 }],
        ["exit", python("kept = bytes(60 * 2**20)")],
        ["steps", python("while True: pass"), { steps: 2000 }],
        ["depth", python("import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()\nf()")],
        ["output", python("while True: print('x' * 9999)")],
        ["time", python("while True: sum(range(10**5))"), { seconds: 0.2 }],
      ]),

    async "cannot fill the memory with files"(attempt) {
      const writing = (megabytes) => `import os
file = os.open("/tmp/large", os.O_CREAT | os.O_WRONLY)
os.unlink("/tmp/large")
os.ftruncate(file, ${megabytes} * 2**20)`;
      assert.match((await attempt(python(writing(100)))).name, /No space/);
      assert.equal((await attempt(python(writing(1)))).end, "exit");
    },

    // Each starts Python again.
    ...(isAll && {
      async "keeps its walk when it is stuck within a line"(attempt) {
        const program = (count) => python(`for i in range(700):\n    print(i)\nsum(range(${count}))`);
        assert.deepEqual(await attempt(program("10**12"), { seconds: 1 }), {
          ...(await attempt(program("10"))),
          end: "time",
        });
      },

      async "keeps its walk when it kills the interpreter by asking it to evaluate JavaScript"(attempt) {
        const { end, line, output } = await attempt(python(evaluatingPython));
        assert.deepEqual([end, line, output], ["unsupported", 5, "asking\n"]);
      },
    }),
  },

  c: {
    "reaches no file, environment or process, not even by #include": (attempt, bait) =>
      reachesNothing(attempt, pryingC(bait), bait),

    "is told which limit it met": (attempt) =>
      endsAt(attempt, [
        ["memory", c("int main(void) { for (;;) *(char *)malloc(1 << 22) = 1; }"), { steps: 200 }],
        ["steps", c("int main(void) { for (;;) {} }"), { steps: 2000 }],
        ["depth", c("void f(void) { f(); }\nint main(void) { f(); }")],
        ["output", c('int main(void) { for (;;) printf("%9999d", 1); }')],
        ["time", c('int main(void) { for (;;) snprintf(0, 0, "%9999999d", 1); }'), { seconds: 0.2 }],
      ]),

    async "is stopped when its compiler does not end"(attempt) {
      const doubling = Array.from({ length: 60 }, (_, i) => `#define A${i + 1} A${i} A${i}\n`).join("");
      const { errors } = await attempt(c(`#define A0\n${doubling}A60 int main(void) {}`), {}, 1);
      assert.equal(errors[0].lacks, "more time");
      assert.equal((await attempt(c('int main(void) { puts("next"); }'))).output, "next\n");
    },
  },
};
