import { once } from "node:events";
import { createServer } from "node:http";
import { GifReader } from "omggif";
import { expect, it, onTestFinished } from "vitest";
import { range } from "../../support/boards";
import { SHARED_MEMORY } from "../../support/browser";
import { reference } from "../../support/engines";
import { PHONE, tabOf, usePlayground, withEditor } from "../../support/playground";

const open = usePlayground();
const everyCell = (state, states = 3) => `export default { states: ${states}, next: () => ${state} };`;

function rulesOf(tab) {
  return {
    ...withEditor(tab),
    counts: () => tab.eventually(() => tab.part("states").locator("td:last-child").allTextContents()),
  };
}

/** The forest fire, playing on 64² cells. */
async function withForest(options) {
  const tab = rulesOf(await open("rules", options));
  await tab.text("play").toBe("Pause");
  await tab.part("size").selectOption("64");
  await tab.text("message").toBe("The board has 4,096 cells.");
  return tab;
}

it("is the front page, where a forest of millions burns; no other tab loads the editor", async () => {
  const { page, text } = await open("garden");
  await text("remaining").toBe("81");
  const scripts = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const sources = await Promise.all((await scripts()).map(async (url) => (await fetch(url)).text()));
  expect([sources.length > 1, sources.some((source) => source.includes("cm-content"))]).toEqual([true, false]);
  await page.goto(page.url().split("#")[0]);
  const rules = rulesOf(tabOf(page, "rules"));
  await rules.text("cell-rate").toMatch(/^[\d.]+[MB]$/);
  await rules.pixelsOf("#2f9e5b").toBeGreaterThan(10_000);
  expect(await rules.editor.textContent()).toContain("cell.count(FIRE)");
  await rules.text("span").toMatch(/generations \d+ to \d{2}/);
});

it("runs every example, on an isolated page too", async () => {
  const { part, text, counts, runs } = await withForest({ headers: SHARED_MEMORY });
  for (const [example, states] of Object.entries({
    wireworld: 4,
    epidemic: 3,
    sandpile: 8,
    sand: 4,
    cyclic: 14,
    bomberman: 5,
    scratch: 2,
  })) {
    await part("example").selectOption(example);
    await counts().toHaveLength(states);
    await text("play").toBe("Pause");
    await runs();
    await text("verdict").toBe("");
  }
});

it("gives the library's run for a seed, on either engine", async () => {
  const { page, part, text, write, counts } = await withForest();
  const next = (cell) => (cell.count(1) > 2 || cell.chance(0.1) ? 2 - cell.state : cell.state % 2);
  await write(`export default { states: 3, next: ${next} };`);
  await text("message").toBe("The cells follow your new rule.");
  await part("play").click();
  await part("seed").fill("5");
  await page.keyboard.press("Enter");
  await text("generation").toBe("0");
  await part("step").click();
  await page.getByLabel("Reference").check();
  await part("step").click();
  const rule = reference.defineRule({ states: 3, next });
  const twin = reference.simulate({ rows: 64, cols: 64 }, { rule, edges: "wrap", seed: 5, weights: [50, 50, 0.0001] });
  twin.step(2);
  await counts().toEqual(twin.counts.map((count) => count.toLocaleString("en")));
});

it("follows each edit, and runs the last good rule on through an error", async () => {
  const { panel, text, write, counts, runs } = await withForest();
  await write(everyCell(4, 5));
  await counts().toEqual(["0", "0", "0", "0", "4,096"]);
  for (const [code, expected] of [
    [
      "// One\nexport default { states: 2, next: (cell) => cell.state + * 2 };",
      /^Line 2: Unexpected token.*last good rule runs on/,
    ],
    ["export default {\nstates: 2,\nnext: () => missing };", /^Line 3: missing is not defined/],
    [everyCell(7), /next gave 7/],
    ["const states = 2;", /^Nothing is exported/],
    ['import { defineRule } from "gridblast";', /cannot import/],
    ['throw new Error("<b>bold</b>");', /<b>bold<\/b>/],
  ]) {
    await write(code);
    await text("verdict").toMatch(expected);
    await runs();
    await counts().toEqual(["0", "0", "0", "0", "4,096"]);
  }
  expect(await panel.locator(".cm-lintRange-error").count()).toBeGreaterThan(0);
  await write(everyCell(1, 2));
  await counts().toEqual(["0", "4,096"]);
  await text("verdict").toBe("");
});

it("cancels code that never ends, and keeps it without running it again", async () => {
  const { page, part, text, editor, write, runs, reload } = await withForest();
  await write("for (;;);");
  await part("cancel").click();
  await text("verdict").toBe("Cancelled.");
  expect(page.frames()).toHaveLength(1);
  await runs();
  await reload();
  await text("verdict").toMatch("has not run");
  await runs();
  expect(await editor.textContent()).toBe("for (;;);");
});

it("lets code reach neither the stored work nor the network, and takes no forged rule", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.writeHead(200, { "access-control-allow-origin": "*" }).end());
  server.on("connection", () => requests++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { page, text, write, runs } = await withForest();
  const tries = [
    'indexedDB.open("gridblast-playground")',
    'caches.open("any")',
    `fetch("${url}", { mode: "no-cors" })`,
    `importScripts("${url}")`,
    `import("${url}")`,
    `new Promise((onopen, onerror) => Object.assign(new WebSocket("${url.replace("http", "ws")}"), { onopen, onerror }))`,
  ];
  await write(`const all = await Promise.allSettled([${tries.map((code) => `(async () => ${code})()`)}]);
    throw new Error(all.map(({ status }) => status).join() + " " + origin);`);
  await text("verdict").toMatch(`${tries.map(() => "rejected")} null`);
  expect(requests).toBe(0);
  // The page itself does reach that server.
  await page.evaluate((address) => fetch(address).then(() => 0), url);
  expect(requests).toBeGreaterThan(0);

  await write("Object.prototype.then = (give) => delete Object.prototype.then && give({ rule: { states: 99 } });");
  await text("verdict").toMatch(/^rule is damaged/);
  await runs();
});

it("shows a link's code first, and runs it only on a click", async () => {
  const author = await withForest();
  await author.write(`${everyCell(2)} // é & *#`);
  await author.counts().toEqual(["0", "0", "4,096"]);
  await author.part("share").click();
  const link = new URL(await author.part("link").inputValue());

  let frames = 0;
  const page = await author.page.context().newPage();
  page.on("frameattached", () => frames++);
  await page.goto(link.href);
  const { part, text, editor, counts, reload } = rulesOf(tabOf(page, "rules"));
  await text("verdict").toMatch("has not run");
  expect([await editor.textContent(), await part("seed").inputValue()]).toEqual([
    `${everyCell(2)} // é & *#`,
    await author.part("seed").inputValue(),
  ]);
  await editor.press("End");
  await page.keyboard.type("!");
  await page.waitForTimeout(800);
  await reload();
  await text("verdict").toMatch("has not run");
  expect([frames, await part("play").isDisabled()]).toEqual([0, true]);
  await part("run").click();
  await counts().toEqual(["0", "0", "4,096"]);

  await page.goto(link.href.slice(0, -20));
  await text("message").toMatch(/^This link is cut short/);
});

it("shows a file's code first, even if it is dropped on the editor, and saves it again", async () => {
  const { page, part, text, editor, counts, savedBy, choose } = await withForest();
  await editor.evaluate(
    (target, code) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`\ufeff${code}\r\n`], "mine.mjs"));
      target.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    },
    everyCell(1, 2),
  );
  await text("verdict").toMatch("has not run");
  await page.waitForTimeout(800);
  await text("generation").toBe("0");
  await part("run").click();
  await counts().toEqual(["0", "4,096"]);
  expect(`${await savedBy("save")}`).toBe(`${everyCell(1, 2)}\n`);
  await choose("gun.rle", "3o!");
  await text("message").toMatch(/^gun.rle is not a rule's code/);
});

it("keeps code, colours and painting through a reload and another example, and records a GIF", async () => {
  const { panel, part, text, write, counts, tool, drag, placeOf, pixelsOf, reload, earlier, savedBy } =
    await withForest();
  await write("const [SEA, LAND] = [0, 1];\nexport default { states: 2, next: (cell) => cell.state };");
  await counts().toHaveLength(2);
  await part("clear").click();
  await counts().toEqual(["4,096", "0"]);
  await tool("LAND");
  await part("brush").selectOption("0");
  await drag([await placeOf([64, 64], 5, 10), await placeOf([64, 64], 5, 29)], 3);
  await counts().toEqual(["4,076", "20"]);
  await drag([await placeOf([64, 64], 9, 0), await placeOf([64, 64], 9, 9)], 3);
  await counts().toEqual(["4,066", "30"]);
  await part("undo").click();
  await counts().toEqual(["4,076", "20"]);
  await panel.getByLabel("Colour of LAND").fill("#123456");
  await pixelsOf("#123456").toBeGreaterThan(200);
  await reload();
  await counts().toEqual(["4,076", "20"]);
  await part("example").selectOption("cyclic");
  await earlier().toEqual(["1 stroke", "2 strokes"].map((strokes) => `Your own, painted, 64 × 64, ${strokes}`));
  await part("bring-back").click();
  await pixelsOf("#123456").toBeGreaterThan(200);

  const gif = new GifReader(await savedBy("gif"));
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  gif.decodeAndBlitFrameRGBA(0, pixels);
  const land = new Uint32Array(pixels.buffer).filter((pixel) => pixel === 0xff563412).length;
  expect([gif.numFrames(), land]).toEqual([60, 20 * (gif.width / 64) ** 2]);
  await text("message").toMatch("rule.gif");
});

it("keeps each painting that is emptied, and each piece of code that is written over, by what tells it apart", async () => {
  const { part, text, tap, earlier, counts, write, editor, eventually } = await withForest();
  await part("play").click();
  await part("brush").selectOption("0");
  for (const row of [10, 20, 30]) {
    await tap([64, 64], row, 5);
    await text("message").toMatch(/^Painted/);
    await part("clear").click();
    await text("message").toMatch(/^The board is empty.*under Earlier/);
  }
  await earlier().toEqual([30, 20, 10].map((row) => `Forest fire, painted, 64 × 64, last at row ${row}, column 5`));
  await part("earlier").selectOption({ index: 1 });
  await part("bring-back").click();
  await counts().toEqual(["4,095", "0", "1"]);
  await write("// Mine\nconst states = 3;\nexport default { states, next: () => 1 };");
  await text("message").toMatch(/^The cells follow/);
  await write("");
  await eventually(() => part("earlier").locator("option").first().textContent()).toMatch("// Mine");
  await part("bring-back").click();
  await eventually(() => editor.textContent()).toMatch("// Mine");
});

it("holds every grain of sand in a V that is one cell thick", async () => {
  const { panel, part, text, tool, drag, placeOf, counts, colorsAt, number, eventually } = await withForest();
  await part("example").selectOption("sand");
  await counts().toHaveLength(4);
  await text("play").toBe("Pause");
  await part("play").click();
  await part("clear").click();
  await part("brush").selectOption("0");
  const places = (...cells) => Promise.all(cells.map((cell) => placeOf([64, 64], ...cell)));
  await tool("WALL");
  await drag(await places([20, 12], [40, 32], [20, 52]));
  await tool("SAND");
  for (const row of [2, 4, 6, 8, 10]) await drag(await places([row, 24], [row, 40]));
  await counts().toEqual(["3,970", "41", "85", "0"]);
  await part("play").click();
  await eventually(() => number("generation")).toBeGreaterThan(300);
  await part("play").click();
  await counts().toEqual(["3,970", "41", "85", "0"]);
  const inside = range(20, 39).flatMap((row) => range(row - 7, 71 - row).map((col) => [row, col]));
  const sandIn = async (cells) =>
    (await colorsAt(await places(...cells))).filter((color) => color === "#f2c66d").length;
  await eventually(() => sandIn(inside)).toBe(85);
  expect(await panel.locator(".error").count()).toBe(0);
});

it("shares an empty board as empty, and a seed that was only typed", async () => {
  const { page, part, text, counts } = await withForest();
  const follow = async () => {
    await part("share").click();
    await text("message").toMatch(/link/);
    const friend = rulesOf(tabOf(await page.context().newPage(), "rules"));
    await friend.page.goto(await part("link").inputValue());
    await friend.text("verdict").toMatch("has not run");
    await page.bringToFront();
    return friend;
  };
  await part("play").click();
  await part("clear").click();
  await counts().toEqual(["4,096", "0", "0"]);
  await (await follow()).counts().toEqual(["4,096", "0", "0"]);
  await part("seed").fill("77");
  const friend = await follow();
  const { counts: seeded } = reference.simulate(
    { rows: 64, cols: 64 },
    { rule: reference.defineRule({ states: 3, next: () => 0 }), seed: 77, weights: [50, 50, 0.0001] },
  );
  for (const each of [counts, friend.counts]) await each().toEqual(seeded.map((count) => count.toLocaleString("en")));
});

it("keeps an example's scene through an edit, but not for another rule", async () => {
  const { page, part, text, editor, write, counts } = await withForest();
  await part("example").selectOption("wireworld");
  await counts().toHaveLength(4);
  await text("play").toBe("Pause");
  await part("play").click();
  await editor.press("ControlOrMeta+End");
  await page.keyboard.type("// Mine");
  await text("message").toMatch(/^The cells follow/);
  await part("reset").click();
  await counts().toEqual(["3,033", "20", "21", "1,022"]);
  await write("export default { states: 4, next: (cell) => cell.state };");
  await text("message").toMatch("without the example's scene");
  await counts().toEqual(Array(4).fill(expect.stringMatching(/^(9\d\d|1,[01]\d\d)$/)));
});

it("shows a lone cell of 2048² at Fit, wherever it is", async () => {
  const { part, text, canvas, pixelsOf, counts } = rulesOf(await open("rules", { reducedMotion: "reduce" }));
  await text("message").toMatch(/^Change the code/);
  await part("brush").selectOption("0");
  for (const x of [200, 211, 222, 233]) {
    await part("clear").click();
    await pixelsOf("#ffb02e").toBe(0);
    await canvas.click({ position: { x, y: 300 } });
    await counts().toEqual(["4.19M", "0", "1"]);
    await pixelsOf("#ffb02e").toBeGreaterThan(1);
  }
});

it("leaves no word of the last rule over an error or an endless loop", async () => {
  const { part, text, write } = await withForest();
  for (const [code, verdict, message] of [
    ["export default {", /^Line 1/, /error/],
    ["for (;;);", /^Asking/, /^$/],
  ]) {
    await write(everyCell(1));
    await text("message").toMatch(/^The cells follow/);
    await write(code);
    await text("verdict").toMatch(verdict);
    expect(await part("message").textContent()).toMatch(message);
  }
});

it("shows Cancel and Run this code on a phone's screen", async () => {
  const { page, part, write } = await withForest({ ...PHONE, viewport: { width: 390, height: 664 } });
  await write("for (;;);");
  for (const name of ["cancel", "run"]) {
    await part(name).waitFor();
    await page.evaluate("scrollTo(0, 0)");
    const { x, y, width, height } = await part(name).boundingBox();
    expect([x >= 0, x + width <= 390, y >= 0, y + height <= 664]).toEqual([true, true, true, true]);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(600);
  }
});

it("starts again for a number of states that the cells do not fit, so a half-typed one wipes nothing", async () => {
  const { part, text, write, counts } = await withForest();
  await part("example").selectOption("cyclic");
  await counts().toHaveLength(14);
  for (const states of [2, 20]) {
    await write(`export default { states: ${states}, next: (cell) => cell.state };`);
    await text("message").toBe(`The board starts again, with ${states} states.`);
  }
  await counts().toEqual(Array(20).fill(expect.stringMatching(/^\d{3}$/)));
});

it("keeps the board and an error in sight while code is typed on a phone", async () => {
  const { page, panel, part, text, canvas } = await withForest({ ...PHONE, viewport: { width: 360, height: 560 } });
  await page.evaluate("scrollTo(0, 340)");
  await panel.locator(".cm-line").nth(2).tap();
  await page.keyboard.type(" x y ");
  await text("message").toMatch(/^Line 3: /);
  const [board, message] = [await canvas.boundingBox(), await part("message").boundingBox()];
  expect([board.y + board.height, message.y].map(Math.round)).toEqual([170, 170]);
});
