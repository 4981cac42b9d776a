// The frame and the worker that a student's program runs in, and the packs that they are given.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unlessAll } from "../all.mjs";
import { brokenCases, brokenPrograms } from "../sandbox/broken.mjs";
import { cases } from "../sandbox/cases.mjs";
import { bundled, scriptWith, startBait } from "../sandbox/support.mjs";
import { drivers } from "./drivers.mjs";
import { documentOf } from "./site.mjs";
import { expect, test } from "./support.mjs";

const script = await bundled(["web/runtimes/browser/index.ts", "web/runtimes/browser/sandbox.ts"], {
  globalName: "box",
});
const packOf = (name) => readFileSync(`dist/runtimes/mazewalk-${name}.pack`);
const languageNamed = (name) => `box.languages.find(({ name }) => name === "${name}")`;
const python = languageNamed("python");

/** The script is in a folder of its own, as mazewalk.js may be, with these packs beside it. */
function coursePage(site, packs = {}, headers = {}) {
  site.add("tools/box.js", script);
  for (const [name, pack] of Object.entries(packs)) site.add(`tools/runtimes/mazewalk-${name}.pack`, pack);
  return site.add("course.html", documentOf("", '<script src="tools/box.js"></script>'), headers);
}

/** Gives a promise's value. It asks the page over and over meanwhile, which a frozen page would not answer. */
async function settled({ run }, expression) {
  await run(`void (window.outcome = null, (async () => ${expression})().then(
    (value) => { outcome = JSON.stringify({ value }) }, (error) => { outcome = JSON.stringify({ error: String(error) }) }))`);
  await expect.poll(() => run("outcome"), { timeout: 180_000, intervals: [20, 50, 100] }).not.toBeNull();
  const { value, error } = JSON.parse(await run("outcome"));
  if (error) throw new Error(error);
  return value;
}

const attemptIn =
  (browser) =>
  (...args) =>
    settled(browser, `box.attempt(sandbox, ...${JSON.stringify(args.filter((each) => each !== undefined))})`);
const startWith = (browser, programs) =>
  settled(
    browser,
    `void (window.sandbox = await box.supervise(box.connectTo(${JSON.stringify(scriptWith(programs))}), {}))`,
  );

const prying = (url) => `async () => {
  const ways = {
    fetch: () => fetch("${url}/fetch", { mode: "no-cors" }),
    request() { const request = new XMLHttpRequest(); request.open("GET", "${url}/request", false); request.send(); if (!request.status) throw "refused" },
    script: () => importScripts("${url}/script"),
    module: () => import("${url}/module"),
    socket: () => new Promise((_, reject) => { new WebSocket("${url.replace("http", "ws")}/socket").onerror = reject }),
    eval: () => new Function("return 1")(),
    database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("any"), { onsuccess, onerror })),
    cache: () => caches.open("any"),
    files: () => navigator.storage.getDirectory(),
  };
  const open = [];
  for (const [message, way] of Object.entries(ways)) {
    try { await way(); open.push({ file: 0, line: 0, column: 0, message }) } catch {}
  }
  return open;
}`;

const runsLanguage = (name) => async (browser, site, bait) => {
  await browser.open(coursePage(site, { [name]: packOf(name) }));
  const language = languageNamed(name);
  expect(await browser.run(`box.canRun(${language})`)).toBe(true);
  await settled(
    browser,
    `void (window.sandbox = await box.startSandbox(${language}, await box.loadPack(${language})))`,
  );
  for (const [title, check] of Object.entries(cases[name]))
    await test.step(title, () => check(attemptIn(browser), bait));
};

const inEveryBrowser = {
  "contains Python": runsLanguage("python"),
  "contains C": runsLanguage("c"),

  async "leaves no way out to a runtime that was taken over"(browser, site, bait) {
    await browser.open(coursePage(site));
    await startWith(browser, { prying: prying(bait.url) });
    expect(await settled(browser, 'sandbox.compile([{ name: "at-once", text: "prying" }])')).toEqual([]);
    expect(bait.touched()).toEqual([]);

    // The control is a worker of the page's own.
    const control = site.add("control.js", `(${prying(bait.url)})().then((open) => postMessage(open))`);
    const open = await settled(
      browser,
      `(await new Promise((done) => { new Worker("${control}").onmessage = done })).data`,
    );
    expect(open.map(({ message }) => message)).toEqual(expect.arrayContaining(["eval", "database", "cache"]));
    expect(bait.touched()).toEqual(["/fetch", "/module", "/request", "/script", "/socket"]);
  },

  async "outlives a runtime that hangs, dies or lies"(browser, site) {
    await browser.open(coursePage(site));
    await startWith(browser, brokenPrograms);
    for (const [title, check] of Object.entries(brokenCases)) await test.step(title, () => check(attemptIn(browser)));
    expect(await browser.run("[frames.length, (sandbox.close(), frames.length)]")).toEqual([1, 0]);
  },

  async "keeps a pack for when the site has it no more"(browser, site) {
    const pack = packOf("python");
    await browser.open(coursePage(site, { python: pack }));
    const load = `(await box.loadPack(${python}, { onProgress: (...told) => (window.progress = told) })).size`;
    expect(await settled(browser, load)).toBe(pack.length);
    expect(await browser.run("progress")).toEqual([pack.length, pack.length]);
    await browser.open(coursePage(site, { python: "gone" }));
    expect(await settled(browser, load)).toBe(pack.length);
  },
};

async function withBait(check, browser, site) {
  const bait = await startBait();
  await check(browser, site, bait).finally(bait.stop);
}

const chromium = (page) => ({ open: (url) => page.goto(url), run: (expression) => page.evaluate(expression) });

for (const [title, check] of Object.entries(inEveryBrowser)) {
  test(`Chromium ${title}`, ({ page, site }) => withBait(check, chromium(page), site));
  for (const [name, drive] of Object.entries(drivers)) {
    test(`${name} ${title}`, ({ site }) => {
      test.skip(Boolean(unlessAll), unlessAll);
      test.setTimeout(600_000);
      // Firefox 115's driver has globals of its own.
      const inPage = ({ open, run }) => ({ open, run: (code) => run(`window.eval(${JSON.stringify(code)})`) });
      return drive((browser) => withBait(check, inPage(browser), site));
    });
  }
}

test("a pack is fetched only when it is asked for, and that can be cancelled", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".pack") && fetched.push(request.url()));
  await page.goto(site.page);
  await page.goto(coursePage(site, { python: packOf("python") }));
  expect(await page.evaluate(`box.packBytes(${python})`)).toBe(packOf("python").length);
  expect(fetched).toEqual([]);
  const cancelled = `{ const stop = new AbortController(); await box.loadPack(${python}, { signal: stop.signal, onProgress: () => stop.abort() }) }`;
  await expect(settled(chromium(page), cancelled)).rejects.toThrow("AbortError");
  expect(fetched).toEqual([`${site.url}tools/runtimes/mazewalk-python.pack`]);
});

test("a pack that is missing, or not this release's, is not loaded", async ({ page, site }) => {
  const other = packOf("python");
  other[other.length >> 1] ^= 1;
  for (const packs of [{}, { python: other }, { python: packOf("c") }]) {
    await page.goto(coursePage(site, packs));
    expect(await page.evaluate(`box.loadPack(${python})`)).toBeUndefined();
  }
});

test("from file://, the pack is chosen by hand, once", async ({ page }, testInfo) => {
  const html = documentOf('<input type="file">', `<script>${script}</script>`);
  const path = testInfo.outputPath("lone.html");
  writeFileSync(path, html);
  await page.goto(pathToFileURL(path).href);
  const browser = chromium(page);
  expect(await settled(browser, `box.loadPack(${python})`)).toBeUndefined();
  for (const [name, isTaken] of [
    ["c", false],
    ["python", true],
  ]) {
    await page.setInputFiles("input", `dist/runtimes/mazewalk-${name}.pack`);
    const accept = `Boolean(await box.acceptPack(${python}, document.querySelector("input").files[0]))`;
    expect(await settled(browser, accept)).toBe(isTaken);
  }
  await page.reload();
  await settled(browser, `void (window.sandbox = await box.startSandbox(${python}, await box.loadPack(${python})))`);
  expect((await attemptIn(browser)({ name: "main.py", text: "print(6 * 7)" })).output).toBe("42\n");
});

test("a browser that lacks a feature cannot run, and a page whose policy forbids the frame is told", async ({
  page,
  site,
}) => {
  await page.goto(coursePage(site, {}, { "content-security-policy": "script-src 'self'" }));
  await expect(startWith(chromium(page), {})).rejects.toThrow("security policy");
  expect(await page.evaluate("frames.length")).toBe(0);
  expect(await page.evaluate(`[box.canRun(${python}), (delete window.Worker, box.canRun(${python}))]`)).toEqual([
    true,
    false,
  ]);
});
