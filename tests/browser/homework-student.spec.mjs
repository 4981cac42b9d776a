import { codeOf, example, receiptFor, receiptOf, rightMoves } from "../homework.mjs";
import { button, engine, play, sentenceIn, signIn, topAfterMoves } from "./homework-support.mjs";
import { documentOf, startSite } from "./site.mjs";
import { downloaded, expect, test } from "./support.mjs";

const settings = { ...example.settings, title: "<b>Lab</b> 1", mazes: 2 };
const fragment = `assignment=${codeOf(settings)}`;
const receiptIn = (scope) => scope.getByRole("textbox", { name: "Receipt" });
const topAfter = (student, moves) => topAfterMoves(settings, student, moves);

test("a student signs in, is told of a mistake, loses nothing to a reload or a closed tab, and gets a receipt", async ({
  page,
  context,
  site,
  visit,
}) => {
  await visit(fragment);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("<b>Lab</b> 1");
  await page.keyboard.type(" ａb007");
  await expect(page.getByRole("status")).toContainText("You are AB007.");
  await page.keyboard.press("Enter");
  await button(page, "Pop").click();
  await expect(sentenceIn(page)).toContainText("is not a dead end yet");
  await page.reload();
  await expect(sentenceIn(page)).toContainText("is not a dead end yet");
  await play(page, page, settings, "AB007", 1, { to: 5 });
  await page.close();

  const later = await context.newPage();
  await later.goto(`${site.page}#${fragment}`);
  await expect(sentenceIn(later)).toContainText(topAfter("AB007", 5));
  await play(later, later, settings, "AB007", 1, { from: 5 });
  await later.keyboard.press("Enter");
  await expect(later.locator(".bar")).toContainText("Maze 2 of 2");
  await play(later, later, settings, "AB007", 2);
  await button(later, "Finish").click();
  const receipt = receiptFor(engine, settings, "AB007", { slips: 1 });
  await expect(later.locator(".score")).toHaveText("99%: 108 of 109 moves right first time.");
  await expect(receiptIn(later)).toHaveValue(receipt);
  expect(String(await downloaded(button(later, "Save")))).toContain(receipt);

  await button(later, "Try again").click();
  await button(later, "Receipt").click();
  await expect(later.locator(".receipt")).toContainText("Your best is 99%");
  await expect(receiptIn(later)).toHaveValue(receipt);
});

test("the assignment shows no way to the answer, whatever is pressed, pasted or taken from its link", async ({
  page,
  visit,
}) => {
  await visit(`mode=watch&step=end&${fragment}`);
  await signIn(page, "S1");
  await expect(sentenceIn(page)).toContainText("Choose the cell");
  const prompt = await sentenceIn(page).textContent();
  for (const key of ["h", "End", " ", "PageDown", "Control+z"]) await page.keyboard.press(key);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "S.\n.E");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    dispatchEvent(new Event("beforeprint"));
  });
  await expect(sentenceIn(page)).toHaveText(prompt);
  await expect(page.locator("mazewalk-worksheet, dialog[open], header [role=tab]")).toHaveCount(0);
  const offered = await page
    .getByRole("button")
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  expect(offered).toEqual([
    "中文",
    "Light or dark",
    "Not you?",
    "Receipt",
    "Push east",
    "Push south",
    "Push west",
    "Push north",
    "Pop",
  ]);
  expect(page.url()).not.toContain("maze=");

  const parts = codeOf(settings).split(".");
  for (const place of [1, 8, 10]) {
    await visit(`assignment=${parts.toSpliced(place, 1).join(".")}`);
    await expect(page.getByRole("alert")).toContainText("not a whole assignment");
    await expect(page.locator("canvas:visible")).toHaveCount(0);
  }
});

test("two students share a computer, two tabs share a student, and a receipt carries work to another device", async ({
  page,
  context,
  site,
  visit,
}) => {
  await visit(fragment);
  await signIn(page, "S1");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(sentenceIn(other)).toBeVisible();
  await play(page, page, settings, "S1", 1, { to: 4 });
  await expect(sentenceIn(other)).toContainText(topAfter("S1", 4));
  await other.close();

  await button(page, "Not you?").click();
  await page.getByLabel("Your student ID").fill(example.receipt);
  await expect(page.getByRole("status")).toContainText("another assignment");
  await signIn(page, receiptFor(engine, settings, "S2", { done: 1 }));
  await expect(page.locator(".bar")).toContainText(/Maze 2 of 2\s*S2/);
  await button(page, "Not you?").click();
  await page.goto(`${site.page}#lang=en&${fragment}`);
  await signIn(page, "s1");
  await expect(sentenceIn(page)).toContainText(topAfter("S1", 4));
});

test("a frame without storage says so, and its receipt brings the work back", async ({ page, site }) => {
  const frame = `<iframe title="Homework" sandbox="allow-scripts" width="800" height="520" src="${site.page}#embed&${fragment}"></iframe>`;
  await page.goto(site.add("course.html", documentOf(frame, "")));
  const inner = page.frameLocator("iframe");
  await signIn(inner, "S1");
  await play(page, inner, settings, "S1", 1, { to: 3 });
  await expect(inner.locator(".notice")).toContainText("cannot keep your moves");
  await button(inner, "Receipt").click();
  const receipt = await receiptIn(inner).inputValue();
  await page.reload();
  await signIn(inner, receipt);
  await expect(sentenceIn(inner)).toContainText(topAfter("S1", 3));
});

test("storage that fills in mid-maze is told of at once, and a frame in another site always advises the receipt", async ({
  page,
  site,
  visit,
}) => {
  await visit(fragment);
  await signIn(page, "S1");
  await play(page, page, settings, "S1", 1, { to: 2 });
  await expect(page.locator(".notice")).toHaveCount(0);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await play(page, page, settings, "S1", 1, { from: 2, to: 3 });
  await expect(page.locator(".notice")).toContainText("cannot keep your moves");

  const frame = `<iframe title="Homework" width="800" height="520" src="${site.page}#embed&${fragment}"></iframe>`;
  const other = await startSite();
  await page.goto(other.add("course.html", documentOf(frame, "")));
  other.stop();
  await expect(page.frameLocator("iframe").locator(".notice")).toContainText("Copy your receipt before you leave");
});

test("an older receipt replaces newer work only if the student says so, and a newer one needs no question", async ({
  page,
  visit,
}) => {
  const after = (moves) => receiptOf(settings, "S1", [rightMoves(engine, settings, "S1", 1).slice(0, moves)]);
  const paste = async (moves) => {
    await button(page, "Not you?").click();
    await signIn(page, after(moves));
  };
  await visit(fragment);
  await signIn(page, after(6));
  await paste(9);
  await expect(sentenceIn(page)).toContainText(topAfter("S1", 9));
  await paste(4);
  await expect(page.getByText("It has 9 moves, and the receipt has 4.")).toBeVisible();
  await button(page, "This browser's").click();
  await expect(sentenceIn(page)).toContainText(topAfter("S1", 9));
  await paste(4);
  await button(page, "The receipt's").click();
  await expect(sentenceIn(page)).toContainText(topAfter("S1", 4));
  await button(page, "Receipt").click();
  await expect(receiptIn(page)).toHaveValue(after(9));
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 750 } });

  test("a double tap on Next maze makes no move, and a later tap on that spot does", async ({ page, visit }) => {
    await visit(fragment);
    await signIn(page, "S1");
    await play(page, page, settings, "S1", 1);
    const { x, y, width, height } = await button(page, "Next maze").boundingBox();
    const spot = [x + width / 2, y + height / 2];
    // The browser's own clock would make the second tap late on a slow machine.
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.now ?? 1e9 }));
    await page.touchscreen.tap(...spot);
    await expect(page.locator(".bar")).toContainText("Maze 2 of 2");
    await expect(button(page, "Pop")).toBeVisible();
    await page.touchscreen.tap(...spot);
    const progress = () => page.evaluate(() => Object.values(localStorage).find((value) => value.startsWith("MW1")));
    expect(await progress()).toBe(receiptFor(engine, settings, "S1", { done: 1 }));
    await page.evaluate(() => Object.assign(window, { now: 2e9 }));
    await page.touchscreen.tap(...spot);
    await expect.poll(progress).not.toBe(receiptFor(engine, settings, "S1", { done: 1 }));
  });
});
