import { expect, frames, generate, phone, swipe, test } from "./support.mjs";

/** Sets an open room whose exit is walled in, so that the stack fills with every cell. */
const setRoom = (figure, side) =>
  figure.element.evaluate((element, size) => {
    const walls = new Uint8Array(size * size);
    const exit = { row: size >> 1, col: size >> 1 };
    for (const step of [1, -1, size, -size]) walls[exit.row * size + exit.col + step] = 1;
    element.maze = { rows: size, cols: size, walls, start: { row: 0, col: 0 }, exit };
  }, side);

const walkPixels = (figure) =>
  figure.canvas.evaluate((canvas) => {
    const pixels = new Uint8Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data);
    return pixels.filter((red, i) => i % 4 === 0 && red < 110 && pixels[i + 2] > 180).length;
  });

test("buttons, keys and Ctrl+wheel zoom and pan, and fit undoes them", async ({ page, visit }) => {
  const figure = await visit();
  await expect(await generate(page, 201)).toContainText("Made with seed");
  await page.keyboard.press("Escape");
  await figure.element.focus();
  const fitted = await figure.picture();
  const zooms = [
    () => figure.button("Zoom in").click(),
    () => page.keyboard.press("+"),
    async () => {
      await figure.canvas.hover();
      await page.keyboard.down("Control");
      await page.mouse.wheel(0, -100);
      await page.keyboard.up("Control");
    },
  ];
  for (const zoom of zooms) {
    await zoom();
    await expect(figure.button("Fit the maze")).toBeEnabled();
    await page.mouse.move(0, 0);
    const zoomed = await figure.picture();
    await page.keyboard.press("s");
    expect(await figure.picture()).not.toBe(zoomed);
    await figure.button("Fit the maze").click();
    expect((await figure.picture()) === fitted).toBe(true);
  }
});

test("zoomed out the path stays visible, and zoomed in the walker can be followed", async ({ page, visit }) => {
  const figure = await visit();
  await expect(await generate(page, 1501)).toContainText("Made with seed");
  await page.keyboard.press("Escape");
  // These few are the start's ring.
  expect(await walkPixels(figure)).toBeLessThan(100);
  await figure.button("To the end").click();
  await expect(figure.sentence).toContainText("the stack is the path");
  expect(await walkPixels(figure)).toBeGreaterThan(500);

  await figure.element.evaluate((element) => element.seek(1));
  for (let i = 0; i < 6; i++) await figure.button("Zoom in").click();
  expect(await walkPixels(figure)).toBe(0);
  await figure.button("Follow the walker").click();
  await expect.poll(() => walkPixels(figure)).toBeGreaterThan(50);
});

test("a stack of a million frames shows its two ends, and counts the rest", async ({ page, embed }) => {
  const figure = await embed("<maze-walk></maze-walk>");
  await setRoom(figure, 1101);
  await figure.element.evaluate((element) => element.seek(3_000_000));
  const numberIn = async (part) => Number((await page.locator(part).textContent()).replace(/\D/g, ""));
  await expect.poll(() => numberIn(".size")).toBeGreaterThan(1_000_000);
  expect((await numberIn(".fold")) + (await figure.rows.count())).toBe(await numberIn(".size"));
  await expect(figure.rows.last()).toContainText("(0,0)");
});

test("Follow at step 0 goes to the start", async ({ page, visit }) => {
  const figure = await visit();
  await expect(await generate(page, 301)).toContainText("Made with seed");
  await page.keyboard.press("Escape");
  await figure.button("Follow the walker").click();
  await figure.canvas.hover({ position: { x: 70, y: 58 } });
  await figure.canvas.focus();
  await expect(page.locator(".board-note")).toContainText(/\([012],[012]\)/);
});

/** From now on the page's time stands still between `clock.runFor`s, and each slice of long work is the shortest. */
async function holdLongWork(page) {
  await page.clock.pauseAt(60 * 60_000);
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 100);
  });
}

test("a long search and a long generation show progress, and can be cancelled", async ({ page, visit }) => {
  await page.clock.install({ time: 0 });
  const figure = await visit();
  const before = await figure.drawing();
  await holdLongWork(page);
  const aFewFrames = () => page.clock.runFor(50);

  const sheet = await generate(page, 4096);
  await aFewFrames();
  await expect(sheet.getByRole("progressbar")).toBeVisible();
  await sheet.getByRole("button", { name: "Cancel" }).click();
  await aFewFrames();
  await expect(sheet.getByRole("progressbar")).toBeHidden();
  expect(await figure.drawing()).toBe(before);
  await page.keyboard.press("Escape");

  await setRoom(figure, 4096);
  // Enough slices for the search to count as long, and far too few for it to end.
  await page.clock.runFor(1000);
  await expect(page.getByRole("progressbar", { name: /Searching/ })).toBeVisible();
  await figure.button("Cancel").click();
  await aFewFrames();
  await figure.button("Step").click();
  await aFewFrames();
  await expect(figure.count).toHaveText("1 / …");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the zoom buttons stand beneath a maze that needs them, not over it", async ({ page, visit }) => {
    const figure = await visit("mode=compare");
    await expect(figure.button("Zoom in")).toHaveCount(0);
    await expect(await generate(page, 41)).toContainText("Made with seed");
    const [buttons, maze] = [
      await page.locator(".zoom").boundingBox(),
      await page.locator("canvas").last().boundingBox(),
    ];
    expect(buttons.y).toBeGreaterThanOrEqual(maze.y + maze.height - 1);
  });

  test("a pinch zooms, and draws nothing", async ({ page, visit }) => {
    const figure = await visit();
    const before = await figure.drawing();
    await swipe(
      page,
      [await figure.pointAt(4, 4), await figure.pointAt(4, 1)],
      [await figure.pointAt(4, 6), await figure.pointAt(4, 9)],
    );
    await frames(page, 1);
    await expect(figure.button("Fit the maze")).toBeEnabled();
    expect(await figure.drawing()).toBe(before);
  });
});
