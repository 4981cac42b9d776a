// How soon the page and the command are ready, each beside the least that it could take, and the built files' sizes.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { load } from "../../dist/engine.mjs";
import { chromiumOptions } from "../browser/browsers.mjs";
import { classicArray, drawingOf } from "../mazes.mjs";
import { median, milliseconds, report } from "./measure.mjs";

const turns = 21;
const classicDrawing = drawingOf((await load()).read(classicArray).maze);
mkdirSync("build/bench", { recursive: true });
writeFileSync("build/bench/maze.c", classicArray);
writeFileSync(
  "build/bench/figure.html",
  `<!doctype html><meta charset="utf-8"><script src="../../dist/mazewalk-watch.js"></script><maze-walk>${classicDrawing}</maze-walk>`,
);

/** They take turns, so that a busy moment slows them alike. */
async function medians(timers) {
  const times = timers.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [place, time] of timers.entries()) times[place].push(await time());
  }
  return times.map(median);
}

/** Runs in the page, from its start to the first frame after the maze is shown. */
function noteWhenReady() {
  const element = () => document.querySelector("maze-walk");
  window.readyAt = (async () => {
    while (!element()?.ready) await new Promise((resume) => setTimeout(resume));
    await element().ready;
    await new Promise(requestAnimationFrame);
    return performance.now();
  })();
}

const browser = await chromium.launch(chromiumOptions);
const opening = (file) => async () => {
  // Each new page has a profile of its own, so nothing has been cached.
  const page = await browser.newPage({ locale: "en", viewport: { width: 1280, height: 720 } });
  await page.addInitScript(noteWhenReady);
  await page.goto(pathToFileURL(file).href);
  const time = await page.evaluate(() => window.readyAt);
  await page.close();
  return time;
};
const [page, figure] = await medians([opening("dist/index.html"), opening("build/bench/figure.html")]);
await browser.close();

const running = (args) => () => milliseconds(() => execFileSync(process.execPath, args));
const [solve, node] = await medians([running(["dist/cli.mjs", "solve", "build/bench/maze.c"]), running(["-e", ""])]);

console.log("Median milliseconds to start");
console.table({ page: Math.round(page), figure: Math.round(figure), solve: Math.round(solve), node: Math.round(node) });
report("the page against one figure", page / figure, "× the time", { most: 1.6 });
report("mazewalk solve against an empty Node", solve / node, "× the time", { most: 2 });

const kilobytes = ({ length }) => Math.round(length / 1000);
const sizeOf = (bytes) => ({ KB: kilobytes(bytes), gzipped: kilobytes(gzipSync(bytes)) });
const files = ["index.html", "mazewalk.js", "mazewalk-watch.js", "engine.mjs", "cli.mjs"];
console.table(Object.fromEntries(files.map((file) => [file, sizeOf(readFileSync(`dist/${file}`))])));
