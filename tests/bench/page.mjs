// Frame times on a large maze, and memory over a long sitting, in Chromium.
import { chromium } from "@playwright/test";
import { chromiumOptions, watchWasm } from "../browser/browsers.mjs";
import { report } from "./measure.mjs";

const [picture] = process.argv.slice(2);
const browser = await chromium.launch(chromiumOptions);

async function openPage() {
  const page = await browser.newPage({ locale: "en", viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchWasm);
  await page.goto(new URL("../../dist/index.html", import.meta.url).href);
  await page.locator("canvas").waitFor();
  return page;
}

/** From Chromium's own trace: the script time in each frame, and the longest task. */
async function traced(page, action) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await action();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const { pid, tid } = events.find(({ name }) => name === "FunctionCall");
  const frames = [0];
  let [longestTask, countedTo] = [0, 0];
  for (const { name, ts, dur = 0 } of events.filter((event) => event.pid === pid && event.tid === tid)) {
    if (name === "RunTask") longestTask = Math.max(longestTask, dur / 1000);
    if (name === "Commit" && frames.at(-1)) frames.push(0);
    if (!["FunctionCall", "RunMicrotasks", "EventDispatch"].includes(name) || ts < countedTo) continue;
    frames[frames.length - 1] += dur / 1000;
    countedTo = ts + dur;
  }
  const p95 = frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)];
  return { frames: frames.length, p95: Number(p95.toFixed(1)), longestTask: Number(longestTask.toFixed(1)) };
}

async function frameTimes() {
  const page = await openPage();
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  if (picture) {
    await press("Open");
    await page.locator("[type=file]").setInputFiles(picture);
    await press("Open");
  } else {
    await press("Generate");
    for (const [label, value] of Object.entries({ Rows: "2001", Columns: "2001", Seed: "1", "Loops (%)": "0" })) {
      await page.getByRole("dialog").getByLabel(label, { exact: true }).fill(value);
    }
    await press("Generate");
    await page.getByText("Made with seed").waitFor();
    await page.keyboard.press("Escape");
  }
  await page.getByText(/^0 \/ \d{4,}$/).waitFor();

  const dragAcross = async (target, from, to) => {
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.move(x + width * from, y + height / 2);
    await page.mouse.down();
    for (const share of [to, from]) await page.mouse.move(x + width * share, y + height / 2, { steps: 60 });
    await page.mouse.up();
    await page.waitForTimeout(500);
  };
  const play = async () => {
    await page.locator("maze-walk").evaluate((element) => element.seek(0));
    await press("Play");
    await page.waitForTimeout(3000);
    await press("Pause");
  };
  await page.getByLabel("Speed").selectOption("100000");
  const table = {};
  table.playing = await traced(page, play);
  table.scrubbing = await traced(page, () => dragAcross(page.getByRole("slider"), 0.02, 0.98));
  await press("Draw");
  table.drawing = await traced(page, () => dragAcross(page.locator("canvas"), 0.3, 0.7));
  await press("Undo");
  await press("To the end");
  await press("Draw");
  table["drawing, solved live"] = await traced(page, () => dragAcross(page.locator("canvas"), 0.3, 0.7));
  await press("Undo");
  await press("Follow the walker");
  table["playing, followed"] = await traced(page, play);
  await page.close();

  console.table(table);
  const worst = (column) => Math.max(...Object.values(table).map((row) => row[column]));
  report("script time in 95% of scrubbing frames", table.scrubbing.p95, "ms", { most: 12 });
  report("script time in 95% of frames, at worst", worst("p95"), "ms", { most: 16 });
  report("longest task", worst("longestTask"), "ms", { most: 100 });
}

async function memoryOverALongSitting() {
  const page = await openPage();
  const session = await page.context().newCDPSession(page);
  const sitting = async (edits, elements) => {
    await page.locator("maze-walk").evaluate(
      async (element, [editCount, elementCount]) => {
        const frame = () => new Promise(requestAnimationFrame);
        for (let i = 0; i < editCount; i++) {
          const { maze } = element;
          maze.walls[52] ^= 1;
          element.maze = maze;
          element.seek(Infinity);
          await (i % 20 || frame());
        }
        for (let i = 0; i < elementCount; i++) {
          const guest = document.body.appendChild(document.createElement("maze-walk"));
          await guest.ready;
          guest.remove();
          await (i % 5 || frame());
        }
        await frame().then(frame);
      },
      [edits, elements],
    );
    for (const _ of [1, 2]) await session.send("HeapProfiler.collectGarbage");
    const [heap, { nodes }] = [await session.send("Runtime.getHeapUsage"), await session.send("Memory.getDOMCounters")];
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    return { "wasm KB": Math.round(wasm / 1000), "JS heap KB": Math.round(heap.usedSize / 1000), nodes };
  };
  // The first sitting gets the code compiled and the caches filled.
  const [before, after] = [await sitting(2000, 200), await sitting(10_000, 1000)];
  console.table({ before, "after 10,000 edits and 1,000 elements": after });
  report(
    "growth of wasm memory and nodes",
    Math.max(...["wasm KB", "nodes"].map((key) => after[key] / before[key])),
    "×",
    { most: 1.1 },
  );
  // Each edit can be undone, back to the step and the notes that it had, so the heap has to grow a little.
  console.log(`JS heap for each edit: ${Math.round((after["JS heap KB"] - before["JS heap KB"]) / 10)} bytes`);
}

await frameTimes();
await memoryOverALongSitting();
await browser.close();
