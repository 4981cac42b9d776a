// How soon a student's walk is on the screen, how long its other mazes take, and what a long trace costs.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { runClang } from "@yowasp/clang";
import { chromiumOptions } from "../browser/browsers.mjs";
import { closeSandboxes, core, running, sandboxFor } from "../running.mjs";
import { median, milliseconds, report } from "./measure.mjs";

const turns = 5;
const programs = { C: "07.c", "C++": "02.cpp", Python: "34.py" };

async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Runs in the page: from the press of Run to the frame that shows the verdict, and on to the last other maze. */
async function pressRun(element) {
  const until = async (isDone) => {
    while (!isDone()) await new Promise(requestAnimationFrame);
    return performance.now();
  };
  const find = (selector) => element.shadowRoot.querySelector(selector);
  await until(() => !find(".verdict:not(.stale)"));
  const start = performance.now();
  find(".source header .primary").click();
  const shown = await until(() => find(".verdict:not(.stale)"));
  const ended = await until(() => /other maze/.test(find(".verdict").textContent) && !find(".verdict progress"));
  return { walk: shown - start, others: ended - shown };
}

async function timePrograms() {
  const browser = await chromium.launch(chromiumOptions);
  const table = {};
  for (const [language, name] of Object.entries(programs)) {
    const text = readFileSync(`tests/programs/own/${name}`, "utf8");
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL("dist/index.html")}#mode=run`);
    await page.locator(".source header [type=file]").setInputFiles(`tests/programs/own/${name}`);
    await page.getByRole("button", { name: "Run", exact: true }).click();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Choose the file…").click()]);
    await chooser.setFiles(`dist/runtimes/${running.programOf([{ name, text }]).language.pack}`);
    await page.getByText(/No fault was found on/).waitFor({ timeout: 120_000 });
    // A write to the compiler's virtual disk is slow, so the plain compile is spared it too.
    const command = [language === "C" ? "clang" : "clang++", "-w", "-fno-exceptions", name, "-o", "-"];
    const plainly = () => runClang(command, { [name]: text }, { stdout() {}, fetchProgress() {} });
    const times = [];
    for (let turn = -2; turn < turns; turn++) {
      await page.locator(".editor .cm-content").press("Enter");
      const time = {
        ...(await page.locator("maze-walk").evaluate(pressRun)),
        plain: language === "Python" ? 0 : await timed(plainly),
      };
      // The plain compiler has yet to warm up.
      if (turn >= 0) times.push(time);
    }
    const [walk, others, plain] = ["walk", "others", "plain"].map((key) =>
      Math.round(median(times.map((time) => time[key]))),
    );
    table[language] = { walk, "plain compile": plain, "other mazes": others };
    await page.close();
  }
  await browser.close();
  console.log("Median milliseconds, after an edit");
  console.table(table);
  for (const language of ["C", "C++"])
    report(`${language}, against a plain compile`, table[language].walk / table[language]["plain compile"], "×", {
      most: 1.5,
    });
  report("a Python walk", table.Python.walk, "ms", { most: 1000 });
  report("other mazes", Math.max(...Object.values(table).map((row) => row["other mazes"])), "ms", { most: 5000 });
}

/** A search that unmarks, in an open room whose exit is walled in, makes as many events as it is allowed. */
async function timeLongTrace() {
  const row = (r) =>
    Array.from({ length: 10 }, (_, c) => Number(r % 7 === 0 || c % 9 === 0 || (r > 4 && c > 6 && r + c < 14)));
  const rows = Array.from({ length: 8 }, (_, r) => `{${row(r)}}`);
  const text = readFileSync("tests/programs/own/20.c", "utf8").replace(/(?<=mg\[M\+2\]\[N\+2\]=\s*{)[^;]+/, `${rows}}`);
  const { language, files } = running.programOf([{ name: "a.c", text }]);
  const sandbox = await sandboxFor(language);
  await sandbox.compile(files);
  const traceOf = (steps) => sandbox.run({ input: "", dataFiles: [], steps });
  const [short, long] = [await traceOf(running.limits.steps / 10), await traceOf(running.limits.steps)];
  await closeSandboxes();
  let events = 0;
  for (let at = 0; at < long.events.length; at += 1 + (long.events[at] >> 8)) events++;
  const timeToRead = (trace) =>
    median([1, 2, 3, 4, 5].map(() => milliseconds(() => running.readRun(core, trace).dispose())));
  const [quick, slow] = [short, long].map(timeToRead);
  const recording = running.readRun(core, long);
  const { steps } = recording.summary;
  const walk = recording.startWalk();
  walk.seek(Infinity);
  const seek = (position) =>
    milliseconds(() => [walk.seek(position), walk.entries(0, 30), recording.stateAt(position)]);
  const seeks = Array.from({ length: 101 }, (_, nth) => seek(1 + Math.floor(((nth * 37) % 101) * (steps / 101))));
  console.log(`A trace of ${events} events is read in ${Math.round(slow)} ms, as a walk of ${steps} steps.`);
  report("time to read ten times the events", slow / quick, "×", { most: 12 });
  report("slowest of 101 seeks", Math.max(...seeks), "ms", { most: 8 });
  report("wasm memory and the trace", (core.wasm.memoryBytes() + long.events.byteLength) / 2 ** 20, "MB", {
    most: 256,
  });
}

await runClang(null, {}, { fetchProgress() {} });
await timePrograms();
await timeLongTrace();
