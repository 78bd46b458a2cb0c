import { readdirSync, readFileSync } from "node:fs";
import { GifReader } from "omggif";
import { expect, it } from "vitest";
import { writeBoard } from "../../../src/files";
import { defineModel, openModel, simulateModel } from "../../../src/models";
import { NO_WASM_POLICY, SHARED_MEMORY } from "../../support/browser";
import { PHONE, tabOf, usePlayground, withEditor } from "../../support/playground";

const open = usePlayground();
const SHAPE = [64, 64];
const COUNTER = "const rate = param(1, 0, 10);\nlet ground = col;\nlet total = 0;\nfunction step() { total += rate; }";

function modelsOf(plain) {
  const tab = withEditor(plain);
  async function type(label, value) {
    await tab.panel.getByLabel(label).fill(`${value}`);
    await tab.page.keyboard.press("Enter");
  }
  async function step(count = 1) {
    const from = await tab.number("generation");
    for (let done = 0; done < count; done++) await tab.part("step").click();
    await tab.text("generation").toBe(`${from + count}`);
  }
  const stats = (min, mean = min, max = min) => tab.text("stats").toBe(`Least ${min}, mean ${mean}, greatest ${max}.`);
  return { ...tab, type, step, stats, show: (field) => tab.part("fields").getByLabel(field).check() };
}

/** Some code, at rest on 64² cells. */
async function withModel(code = COUNTER, options = {}) {
  const tab = modelsOf(await open("models", { reducedMotion: "reduce", ...options }));
  await tab.text("message").toMatch(/^Drag a slider/);
  await tab.part("size").selectOption("64,64");
  await tab.text("message").toBe("The grid is 64 × 64.");
  await tab.write(code);
  await tab.text("message").toMatch(/^The model is running/);
  return tab;
}

it.each([
  ["isolated", SHARED_MEMORY],
  ["that may not run Wasm", NO_WASM_POLICY],
])("plays Gray-Scott at once on a page %s, and a slider acts with no restart", async (_, headers) => {
  const { panel, part, text, number, eventually } = await open("models", { headers });
  await eventually(() => number("generation")).toBeGreaterThan(100);
  const before = await number("generation");
  await panel.getByRole("slider", { name: "kill" }).fill("0.07");
  await panel.getByRole("slider", { name: "feed" }).fill("0.01");
  await text("message").toBe("feed is 0.01.");
  expect([await panel.getByLabel("Value of kill").inputValue(), (await number("generation")) >= before]).toEqual([
    "0.07",
    true,
  ]);
  await text("stats").toMatch(/greatest (0|[\d.]+e-\d+)\.$/);
  expect(await part("play").textContent()).toBe("Pause");
});

it("runs every example of the manual, and its brush", async () => {
  const { panel, part, text, editor, runs, canvas, eventually } = modelsOf(await open("models"));
  await text("play").toBe("Pause");
  for (const file of readdirSync("examples/models")) {
    await part("example").selectOption(file.replace(".js", ""));
    await eventually(() => editor.textContent()).toContain(
      readFileSync(`examples/models/${file}`, "utf8").split("\n")[0],
    );
    await canvas.click();
    await text("message").toMatch(/^Painted/);
    await runs();
    expect([file, await panel.locator(".error:visible").count()]).toEqual([file, 0]);
  }
});

it("gives the library's bits on either engine, and goes on from its own save and the library's", async () => {
  const text = readFileSync("examples/models/ising.js", "utf8");
  const { page, part, type, step, savedBy, choose, text: shown, reload, panel } = await withModel(text);
  await type("Seed", 5);
  await type("Value of temperature", 3);
  await step(2);
  await page.getByLabel("Reference").check();
  await step();
  const twin = simulateModel({ rows: 64, cols: 64 }, { model: defineModel(text), seed: 5, params: { temperature: 3 } });
  twin.step(3);
  expect(new Uint8Array(await savedBy("save-run"))).toEqual(twin.save());

  const other = simulateModel({ rows: 4, cols: 6 }, { model: twin.model, edges: "zero", params: { temperature: 9 } });
  other.step(7);
  await choose("run.npz", other.save());
  await shown("message").toMatch(/^run.npz is open/);
  await reload();
  await shown("generation").toBe("7");
  await step();
  other.step();
  expect(new Uint8Array(await savedBy("save-run"))).toEqual(other.save());
  expect(await panel.getByLabel("Value of temperature").inputValue()).toBe("9");
  await part("reseed").click();
  await shown("generation").toBe("7");
  expect(openModel(await savedBy("save-run")).edges).toBe("zero");
  await choose("cut.npz", other.save().slice(0, 200));
  await shown("message").toMatch(/^cut.npz: /);
  await shown("generation").toBe("7");
});

it("shows a field in its colours and range, with the value under the pointer, and records that", async () => {
  const { panel, part, text, show, type, stats, canvas, placeOf, colorsAt, eventually, savedBy, reload } =
    await withModel();
  await show("ground");
  await stats(0, 31.5, 63);
  const ends = await Promise.all([0, 21, 63].map((col) => placeOf(SHAPE, 9, col)));
  await part("colormap").selectOption("grey");
  await eventually(() => colorsAt(ends)).toEqual(["#000000", "#555555", "#ffffff"]);
  expect(await panel.getByLabel("High end").getAttribute("placeholder")).toBe("63");
  await type("High end", 21);
  await reload();
  await eventually(() => colorsAt(ends)).toEqual(["#000000", "#ffffff", "#ffffff"]);
  await canvas.hover({ position: ends[1] });
  await text("probe").toBe("21 at row 9, column 21");
  await type("Low end of the range;", 30);
  await text("message").toMatch("must be below");
  const gif = new GifReader(await savedBy("gif"));
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  gif.decodeAndBlitFrameRGBA(59, pixels);
  expect([gif.numFrames(), pixels[0], pixels[2 * gif.width]]).toEqual([60, 0, 255]);
});

it("paints a value, which Reset and a reload keep, and Wipe leaves under Earlier", async () => {
  const { part, drag, placeOf, stats, step, reload, earlier } = await withModel();
  await part("brush-field").selectOption("total");
  await part("brush-value").fill("-256");
  await part("brush").selectOption("0");
  await drag([await placeOf(SHAPE, 5, 0), await placeOf(SHAPE, 5, 15)], 3);
  await stats(-256, -1, 0);
  await step();
  await stats(-255, 0, 1);
  await part("reset").click();
  await stats(-256, -1, 0);
  await reload();
  await stats(-256, -1, 0);
  await part("wipe").click();
  await stats(0);
  await earlier().toEqual(["Your own, painted, 64 × 64"]);
});

it("marks an error at its line and column, runs the last good model on, and follows the next", async () => {
  const { panel, text, write, step, stats, type } = await withModel();
  await type("Value of rate", 3);
  await step();
  await write(COUNTER.replace("+= rate", "+= /* 😀 */ ratio"));
  await text("verdict").toMatch(/^Line 4, column 36: .*ratio.*The last good model runs on\.$/);
  expect(await panel.locator(".cm-lintRange-error").allTextContents()).toEqual(["ratio"]);
  await step();
  await stats(6);
  await write(COUNTER.replace("+= rate", "+= 2 * rate"));
  await text("message").toMatch(/^The fields follow/);
  await step();
  await stats(12);
  await write(COUNTER.replace("param(1", "param(5"));
  await text("message").toMatch(/^The fields follow/);
  await step();
  await stats(17);
});

it("says that a run has diverged, and goes back to before the change, or to the start", async () => {
  const { panel, part, text, type, step, stats } = await withModel(
    "const drain = param(0, 0, 9);\nlet u = 4;\nfunction step() { u = Math.sqrt(u - drain) ** 2; }",
  );
  await step(2);
  await type("Value of drain", 3);
  await part("play").click();
  await text("message").toMatch(/^It has diverged: .*\bu\b.*generation/);
  await text("play").toBe("Play");
  await stats(1);
  await panel.getByRole("button", { name: "Go back" }).click();
  await text("message").toBe("Back at generation 2, before your last change.");
  await stats(4);
  expect(await panel.getByLabel("Value of drain").inputValue()).toBe("0");
  await type("Value of drain", 5);
  await part("reset").click();
  await part("step").click();
  await panel.getByRole("button", { name: "Go back" }).click();
  await text("message").toMatch(/^Back at the start, with the code's own parameters/);
  await step();
});

it("goes back before code that diverges or overflows, and keeps a mending that was tried since", async () => {
  const growing = (factor) => `let u = 4;\nlet spare = 0;\nfunction step() { u *= ${factor}; }`;
  const { panel, part, text, step, stats, write, show, editor, earlier } = await withModel(growing(1));
  const goBack = () => panel.getByRole("button", { name: "Go back" }).click();
  await show("u");
  await step();
  async function wreck() {
    await write(growing(1e30));
    await text("message").toMatch(/^The fields follow/);
    await part("play").click();
    await text("message").toBe("It has diverged: u has reached infinity.");
  }
  await wreck();
  await goBack();
  await text("message").toBe("Back at generation 1, before your last change, which is under Earlier.");
  expect(await editor.textContent()).toMatch("u *= 1;");
  await earlier().toEqual([expect.stringMatching(/u \*= 1e\+30/)]);
  await wreck();
  await write(growing(2));
  await text("message").toMatch(/^The fields have diverged/);
  await goBack();
  await text("generation").toBe("1");
  await step();
  await stats(8);
});

it("shows Go back on a phone, wherever the page is scrolled to", async () => {
  const phone = { ...PHONE, viewport: { width: 360, height: 640 } };
  const { page, panel, part } = await withModel("let u = -1; function step() { u = Math.sqrt(u); }", phone);
  await part("step").click();
  await page.evaluate("scrollTo(0, 700)");
  const { y } = await panel.getByRole("button", { name: "Go back" }).boundingBox();
  expect([y > 0, y < 170]).toEqual([true, true]);
});

it("runs a link at once, in no frame, and refuses one that is cut or too large", async () => {
  const author = await withModel(`${COUNTER} // é & *#`);
  await author.type("Value of rate", 2.5);
  await author.part("colormap").selectOption("magma");
  await author.part("seed").fill("77");
  await author.part("share").click();
  await author.text("message").toMatch("the model, its parameters and its seed");
  const link = await author.part("link").inputValue();
  let frames = 0;
  const page = await author.page.context().newPage();
  page.on("frameattached", () => frames++);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(link);
  const { part, text, runs, number, stats, editor } = modelsOf(tabOf(page, "models"));
  await text("play").toBe("Pause");
  await runs();
  await part("play").click();
  await page.waitForTimeout(300);
  await stats(2.5 * (await number("generation")));
  expect([frames, await part("seed").inputValue(), (await editor.textContent()).slice(-6)]).toEqual([
    0,
    "77",
    "é & *#",
  ]);
  expect(await part("colormap").inputValue()).toBe("magma");
  for (const [damaged, expected] of [
    [link.slice(0, -2), /^This link is cut short/],
    [link.replace("rows=64", "rows=999999"), /^This link: .*stops at 4096×4096/],
    [link.replace("rate%3A2.5", "rate%3A1e99"), /^This link: .*rate/],
    [link.replace("code=", "code=alert(1);"), /^This link: line 1, column 1/],
  ]) {
    await page.goto(damaged);
    await text("message").toMatch(expected);
  }
});

it("loads maps into the fields that they are dropped on, and keeps them", async () => {
  const { part, text, drop, stats, show, step, reload, savedBy, choose } = await withModel();
  const chip = (field) => part("fields").locator("label", { hasText: field });
  await drop("hill.csv", "0.5,1.5,2.5\n3.5,4.5,5.5", chip("ground"));
  await text("message").toMatch(/^ground now starts from hill.csv/);
  await stats(0.5, 3, 5.5);
  for (const [name, file, expected] of [
    ["small.csv", "1,2", /^small.csv: it is 1 × 2, but hill.csv is 2 × 3/],
    [
      "holes.asc",
      "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 1 1 1 -9999 1",
      /row 1, column 1 is empty/,
    ],
    ["maze.txt", "#.#\n...", /no digits/],
  ]) {
    await drop(name, file, chip("total"));
    await text("message").toMatch(expected);
  }
  await show("total");
  await choose("grey.png", writeBoard({ rows: 2, cols: 3, cells: Uint8Array.of(0, 0, 0, 0, 0, 240) }, "png"));
  await text("message").toMatch(/^total now starts from grey.png/);
  await reload();
  await stats(0, 40, 240);
  await step();
  const { ground, total } = openModel(await savedBy("save-run")).fields;
  expect([[...ground.toBoard().cells], [...total.toBoard().cells]]).toEqual([
    [0.5, 1.5, 2.5, 3.5, 4.5, 5.5],
    [1, 1, 1, 1, 1, 241],
  ]);
});

it("opens a model's code from a file, and saves it again", async () => {
  const { choose, step, stats, text, savedBy } = await withModel();
  await choose("mine.js", "\ufefflet u = 7;\r\nfunction step() { u *= 2; }\r\n");
  await stats(7);
  await step();
  await stats(14);
  expect(`${await savedBy("save")}`).toBe("let u = 7;\nfunction step() { u *= 2; }\n");
  await choose("bad.js", "let u = ;");
  await text("verdict").toMatch(/^Line 1, column 9: /);
  await text("verdict").not.toMatch("runs on");
});

it("shows the first slider with the field on a phone", async () => {
  const { panel, canvas } = await open("models", { ...PHONE, viewport: { width: 390, height: 844 } });
  const [field, slider] = [await canvas.boundingBox(), await panel.getByRole("slider").first().boundingBox()];
  expect([field.y > 0, slider.y + slider.height < 844]).toEqual([true, true]);
});
