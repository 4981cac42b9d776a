// Runtimes that hang, die or lie, and what a sandbox must make of each. The functions are run inside it.
import assert from "node:assert/strict";

/** Takes some steps, and then does `last`. */
const walking = (last) => `(job, watcher) => {
  const events = [];
  const trace = (end) => ({ events: Int32Array.of(...events, 13 + 256 * 4, end, 0, 0, 0), names: [""], output: "" });
  for (let step = 1; step <= 2345; step++) {
    events.push(256 * 2, 0, step);
    if (watcher(step)) return trace(12);
  }
  ${last};
  return trace(0);
}`;
const giving = (fields) =>
  `() => ({ events: Int32Array.of(13 + 256 * 4, 0, 0, 0, 0), names: [""], output: "", ${fields} })`;

export const brokenPrograms = {
  sound: walking(""),
  stuck: walking("for (;;);"),
  overflowing: walking("(function deeper() { deeper(); deeper() })()"),
  throwing: walking("null.field"),
  // Only a rerun is told to stop by this step.
  unlucky: walking("if (!watcher(2500)) null.field"),
  honest: giving(""),
  untyped: giving("events: [13 + 256 * 4, 0, 0, 0, 0]"),
  unended: giving("events: Int32Array.of(256 * 2, 0, 1)"),
  misnamed: giving("names: [{}]"),
  talkative: giving('output: "x".repeat(1_000_001)'),
  long: giving("events: new Int32Array(8_000_001).fill(13 + 256 * 4)"),
  endless: "() => { for (;;); }",
  crashing: '() => { throw new RangeError("out of memory") }',
  vague: '() => [{ line: "one" }]',
  wordy: '() => Array(500).fill({ file: 7, line: 1, column: 1, message: "x".repeat(9999) })',
};

const running = (text) => ({ name: "program", text });
const compiling = (text) => ({ name: "at-once", text });

export const brokenCases = {
  async "a run that hangs or dies keeps its walk to the last step, and the next one runs"(attempt) {
    const ends = { stuck: "time", overflowing: "memory", throwing: "unsupported", unlucky: "exit", sound: "exit" };
    for (const [program, wanted] of Object.entries(ends)) {
      const { end, steps, line } = await attempt(running(program), program === "stuck" ? { seconds: 0.5 } : {});
      assert.deepEqual([end, steps, line], [wanted, 2345, 2345], program);
    }
  },

  async "a trace of the wrong shape or size is not passed on"(attempt) {
    assert.equal((await attempt(running("honest"))).end, "exit");
    for (const program of ["untyped", "unended", "misnamed", "talkative", "long"]) {
      const { end, outputLength } = await attempt(running(program));
      assert.deepEqual([end, outputLength], ["unsupported", 0], program);
    }
  },

  async "a compiler that hangs, dies or makes no sense is not the program's fault"(attempt) {
    const lacked = async (program, seconds) => (await attempt(compiling(program), {}, seconds)).errors[0].lacks;
    assert.equal(await lacked("endless", 0.2), "more time");
    assert.equal(await lacked("crashing"), "more memory");
    assert.equal(await lacked("vague"), "a part of the language");
    const { errors } = await attempt(compiling("wordy"));
    assert.deepEqual([errors.length, errors[0].file, errors[0].message.length], [100, 0, 2000]);
  },
};
