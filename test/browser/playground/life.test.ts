import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createServer } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { SHARED_MEMORY } from "../../support/browser";
import { reference } from "../../support/engines";
import { usePlayground } from "../../support/playground";

const open = usePlayground();
const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const GUN = readFileSync("examples/glider-gun.rle", "utf8");
const RAIN = "@RULE Rain\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n1,0,0,0,0,0\n";
const ALIVE = "#7fdc9a";

async function withPattern(text) {
  const tab = await open("life");
  await tab.text("play").toBe("Pause");
  await tab.paste(text);
  await tab.text("message").toMatch(/^Pasted text is open/);
  async function step(count) {
    const from = await tab.number("generation");
    for (let done = 0; done < count; done++) await tab.part("step").click();
    await tab.text("generation").toBe((from + count).toLocaleString("en"));
  }
  async function jump(typed, generation) {
    await tab.part("target").fill(typed);
    await tab.page.keyboard.press("Enter");
    await tab.text("message").toBe(`This is generation ${generation.toLocaleString("en")}.`);
  }
  return { ...tab, step, jump, saved: async () => `${await tab.savedBy("save-rle")}` };
}

it.each([
  ["isolated", SHARED_MEMORY, /up to \d+ threads/],
  ["not isolated", undefined, /one thread/],
])("runs when it is opened, and on a soup of 16384², on a page that is %s", async (_, headers, note) => {
  const { page, part, text, eventually, number } = await open("life", { headers });
  await eventually(() => number("generation")).toBeGreaterThan(5);
  await text("cell-rate").toMatch(/^[\d.]+[KMB]$/);
  await part("size").selectOption("16384");
  await part("speed").selectOption("0");
  await part("soup").click();
  await text("shape").toBe("16384 × 16384");
  await eventually(() => number("generation")).toBeGreaterThan(20);
  expect(await number("population")).toBeGreaterThan(10_000_000);
  await text("threads").toMatch(note);
  const hasThreads = page.workers().some((worker) => worker.url().startsWith("blob:"));
  expect(hasThreads).toBe(headers !== undefined);
});

it("is isolated by the dev server", async () => {
  const server = await (await createServer({ root: "examples/playground", logLevel: "error" })).listen();
  onTestFinished(() => server.close());
  const { headers } = await fetch(server.resolvedUrls.local[0]);
  expect(Object.fromEntries(headers)).toMatchObject(SHARED_MEMORY);
});

it("runs a pasted glider on either engine, and saves it", async () => {
  const { page, text, step, saved } = await withPattern(GLIDER);
  await text("shape").toBe("Endless");
  await step(2);
  await page.getByLabel("Reference").check();
  await step(2);
  await text("population").toBe("5");
  expect(await saved()).toMatch(/x = 3, y = 3, rule = B3\/S23\nbo\$2bo\$3o!/);
});

it("takes a typed or named rule and other edges, with the same cells", async () => {
  const { page, part, text, step, saved } = await withPattern("x = 5, y = 5, rule = B3/S23:T5,5\n5b$5b$b3o$5b$5b!");
  expect(await part("edges").inputValue()).toBe("wrap");
  await part("rule").fill("B9");
  await page.keyboard.press("Enter");
  await text("message").toMatch(/B9/);
  await part("rule").fill("23/36");
  await page.keyboard.press("Enter");
  await text("message").toMatch("The rule is B36/S23");
  expect(await part("named").inputValue()).toBe("B36/S23");
  await part("named").selectOption({ label: "Brian's Brain" });
  await text("message").toMatch("The rule is /2/3");
  await part("edges").selectOption("dead");
  // The three start to die, and each of the four cells with just two of them beside it is born.
  await step(1);
  await text("population").toBe("7");
  expect(await saved()).toContain("rule = /2/3:P5,5");
});

it("draws and erases, and keeps the drawing through a run, a reset and a reload", async () => {
  const { part, text, tool, tap, canvas, placeOf, step, reload } = await withPattern(
    "x = 5, y = 5, rule = B3/S23:P5,5\n!",
  );
  await tap([5, 5], 0, 0);
  await text("message").toMatch(/^Choose Draw/);
  await tool("Draw");
  await canvas.dragTo(canvas, {
    sourcePosition: await placeOf([5, 5], 2, 0),
    targetPosition: await placeOf([5, 5], 2, 3),
  });
  await text("population").toBe("4");
  await step(1);
  await text("population").toBe("6");
  await part("reset").click();
  await text("population").toBe("4");
  await step(1);
  await tool("Erase");
  await tap([5, 5], 1, 1);
  await text("population").toBe("5");
  await reload();
  await text("population").toBe("5");
  expect([await part("generation").textContent(), await part("play").textContent()]).toEqual(["1", "Play"]);
  await part("bring-back").click();
  await text("population").toBe("4");
});

it("opens a dropped file, and goes on with it after a bad one", async () => {
  const { part, text, drop } = await open("life");
  await text("play").toBe("Pause");
  await drop("gun.rle", GUN);
  await text("message").toMatch(/^gun.rle is open/);
  await drop("bad.rle", "x = 1, y = 1, rule = Codd\no!");
  await text("message").toMatch(/^bad.rle: .*Codd/);
  await drop("none.rle", "\n");
  await text("message").toBe("none.rle is empty.");
  await part("reset").click();
  await text("population").toBe("36");
});

it("keeps its start and its grid through other rules and edges, and puts nothing on the store for them", async () => {
  const { part, text, tool, tap, step, reload } = await withPattern(
    "x = 5, y = 5, rule = B3/S23:P5,5\n5b$5b$b3o$5b$5b!",
  );
  for (const rule of ["B36/S23", "345/2/4", "B3/S23"]) {
    await part("named").selectOption(rule);
    await text("message").toMatch(`The rule is ${rule}.`);
  }
  await step(1);
  for (const [edges, shape] of [
    ["grow", "Endless"],
    ["wrap", "5 × 5"],
  ]) {
    await part("edges").selectOption(edges);
    await text("shape").toBe(shape);
  }
  await part("reset").click();
  await text("generation").toBe("0");
  await tool("Draw");
  await tap([5, 5], 4, 4);
  await text("population").toBe("4");
  await reload();
  await text("population").toBe("4");
  expect([await part("edges").inputValue(), await part("earlier").locator("option").count()]).toEqual(["wrap", 0]);
});

it("gives an endless pattern room when it gets edges, or a rule with B0", async () => {
  const { part, text, paste } = await withPattern("3o!");
  await part("edges").selectOption("dead");
  await text("shape").toBe("65 × 67");
  await paste("x = 1, y = 1, rule = B0/S8\no!");
  await text("shape").toBe("65 × 65");
});

it("keeps a drawing on a huge grid, and on a huge soup that has run", async () => {
  const { part, text, canvas, tool, reload, drag, savedBy, entries } = await open("life");
  await text("play").toBe("Pause");
  await part("size").selectOption("16384");
  await part("clear").click();
  await text("message").toMatch(/^Draw some cells/);
  await part("step").click();
  await canvas.click();
  await text("population").toBe("1");
  await reload();
  await text("population").toBe("1");
  await part("size").selectOption("4096");
  await part("soup").click();
  await text("shape").toBe("4096 × 4096");
  await text("generation").not.toBe("0");
  await part("play").click();
  await part("reset").click();
  await text("generation").toBe("0");
  await part("step").click();
  await tool("Draw");
  // The first is kept as the way to it. No way leads through a change of rule, so the second is kept as a file.
  for (const [rule, generation] of [
    [undefined, "2"],
    ["B36/S23", "4"],
  ]) {
    if (rule) await part("step").click();
    if (rule) await part("named").selectOption(rule);
    await part("step").click();
    await text("generation").toBe(generation);
    await drag([
      { x: 100, y: 100 },
      { x: 500, y: 300 },
    ]);
    await text("message").toMatch(/^Play runs from here/);
    const drawn = await savedBy("save-rle");
    await reload();
    await text("generation").toBe(generation);
    await tool("Draw");
    const [latest] = (await entries()).sort((a, b) => b.time - a.time);
    expect([(await savedBy("save-rle")).equals(drawn), "soup" in latest.doc]).toEqual([true, !rule]);
  }
});

it("goes on from where it was after a file is refused during slow work", async () => {
  const { page, panel, part, text, paste, number } = await open("life");
  await text("play").toBe("Pause");
  await part("size").selectOption("4096");
  await part("soup").click();
  await text("shape").toBe("4096 × 4096");
  await part("speed").selectOption("1");
  await page.getByLabel("Reference").check();
  await panel.locator(".busy").waitFor();
  await paste("hello");
  await text("message").toMatch(/^Pasted text: /);
  const reached = await number("generation");
  await part("step").click();
  await text("generation").toBe((reached + 1).toLocaleString("en"));
  expect([reached > 0, await part("message").textContent()]).toEqual([true, ""]);
});

it("shows an opened file before it runs, also after a reload", async () => {
  const { page, part, text, reload } = await withPattern(GUN);
  await reload();
  await text("population").toBe("36");
  await page.waitForTimeout(300);
  expect([await part("play").textContent(), await part("generation").textContent()]).toEqual(["Play", "0"]);
});

it("saves the gun far along its run, opens that, and changes its rule and edges", async () => {
  const { part, text, jump, choose, savedBy, step } = await withPattern(GUN);
  // It has 36 cells every 30 generations, and one more glider of 5.
  const population = (36 + 5 * 3000).toLocaleString("en");
  await jump("90,000", 90_000);
  for (const format of ["mc", "rle"]) {
    await choose(`far.${format}`, await savedBy(`save-${format}`));
    await text("message").toMatch(`far.${format} is open`);
    expect([await part("generation").textContent(), await part("population").textContent()]).toEqual([
      "90,000",
      population,
    ]);
  }
  await step(1);
  const next = await part("population").textContent();
  await part("edges").selectOption("wrap");
  await text("shape").toMatch(/^22\d{3} × 22\d{3}$/);
  await part("named").selectOption("/2/3");
  await text("message").toMatch("The rule is /2/3");
  await text("population").toBe(next);
});

it.each([
  ["Life 1.06", "#Life 1.06\n0 0\n1 0\n5000000 -7000000"],
  ["Life 1.05", "#Life 1.05\n#P -1 -1\n***"],
  ["MCell", "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L 3A"],
])("opens %s, and shows it", async (_, pattern) => {
  const { text, pixelsOf } = await withPattern(pattern);
  await text("population").toBe("3");
  await pixelsOf(ALIVE).toBeGreaterThan(3);
});

it("takes a .rule file, for the cells on show and for patterns that name it", async () => {
  const { text, choose, step, saved, reload } = await withPattern("o!");
  await choose("Rain.rule", RAIN);
  await text("message").toMatch("The rule is Rain");
  await choose("drop.rle", "#CXRLE Pos=0,0\nx = 3, y = 1, rule = Rain\nobo!");
  await text("population").toBe("2");
  await reload();
  await text("population").toBe("2");
  await step(3);
  expect(await saved()).toMatch(
    /Pos=0,3 Gen=3\n#C gridblast table=closed\nx = 3, y = 1, rule = Rain\nobo!\s+@RULE Rain/,
  );
});

it("jumps far ahead and back, and neither that nor Reset nor Fit leaves an empty view", async () => {
  const { page, panel, part, text, jump, pixelsOf, settled } = await withPattern(GLIDER);
  const showsGlider = async () => {
    await settled();
    await pixelsOf(ALIVE).toBeGreaterThan(300);
  };
  await jump("2^40", 2 ** 40);
  await showsGlider();
  for (const _ of [1, 2, 3, 4, 5, 6]) await panel.getByLabel("Zoom out").click();
  await panel.getByLabel("Fit the board").click();
  await showsGlider();
  await jump("1e3", 1000);
  await showsGlider();
  await part("reset").click();
  await text("generation").toBe("0");
  await showsGlider();
  await part("target").fill("1.5");
  await page.keyboard.press("Enter");
  await text("message").toMatch(/^A generation is a whole number/);
});

it.each([
  ["RLE", (save) => save("rle")],
  ["a gzipped macrocell", (save) => gzipSync(save("mc"))],
  ["gzipped RLE", (save) => gzipSync(save("rle"))],
])("opens %s that holds its rule, and keeps that rule through other edges and a drawing", async (_, fileOf) => {
  const rain = reference.life.open("x = 3, y = 1, rule = Rain\nobo!", { rule: reference.life.rule(RAIN) });
  const { part, text, choose, step, canvas, reload, saved } = await withPattern(GLIDER);
  await choose(
    "rain",
    fileOf((format) => reference.life.save(rain, { format })),
  );
  await text("message").toMatch(/^rain is open/);
  await part("edges").selectOption("dead");
  await step(1);
  await canvas.press("Enter");
  await text("message").toMatch(/^Play runs/);
  await reload();
  await text("generation").toBe("1");
  expect(await saved()).toMatch(/rule = Rain:P.*@RULE Rain/s);
});

it("gives the same cells again after a jump back, or says that it cannot", async () => {
  const { page, part, text, jump, saved } = await withPattern(GUN);
  await jump("300", 300);
  await part("named").selectOption("B36/S23");
  await jump("320", 320);
  const first = await saved();
  for (const generation of [310, 300, 320]) await jump(`${generation}`, generation);
  const twin = reference.life.open(GUN);
  twin.step(300);
  const turned = reference.life.create(twin, { rule: "B36/S23" });
  turned.step(20);
  expect([await saved(), first]).toEqual([first, `${Buffer.from(reference.life.save(turned))}`]);
  await part("target").fill("290");
  await page.keyboard.press("Enter");
  await text("message").toMatch(/^This is generation 290. Its cells are not those that you saw.* 300 /);
});

it("gives the same cells again after a jump back, when a .rule file has taken another's name", async () => {
  const { text, choose, jump, saved } = await withPattern("o!");
  await choose("Rain.rule", RAIN);
  await text("message").toMatch("The rule is Rain");
  await jump("30", 30);
  await choose("Rain.rule", RAIN.replace("0,1,0,0,0,1", "0,0,0,0,1,1"));
  await text("message").toMatch("The rule is Rain");
  for (const generation of [50, 40, 50]) await jump(`${generation}`, generation);
  expect(await saved()).toMatch("Pos=20,30 Gen=50");
});

it("stops a jump for a file, and stays where it has come to if that is refused", async () => {
  const { page, panel, part, text, choose, number } = await open("life");
  await text("play").toBe("Pause");
  // This soup never settles, so no jump is quick.
  await part("named").selectOption("/2/3");
  for (const [name, file, news] of [
    ["bad.rle", "hello", /^bad.rle: /],
    ["gun.rle", GUN, /^gun.rle is open/],
  ]) {
    await part("target").fill("1e15");
    await page.keyboard.press("Enter");
    await panel.getByText("Jumping…").waitFor();
    const before = await number("generation");
    await choose(name, file);
    await text("message").toMatch(news);
    expect((await number("generation")) > before + 100).toBe(name === "bad.rle");
  }
});

it("takes two settings that are changed at once, and a soup that follows", async () => {
  const { page, part, text } = await withPattern(GLIDER);
  const change = (...changes) =>
    page.evaluate((list) => {
      for (const [name, value] of list) {
        const control = document.querySelector(`#life [data-is="${name}"]`);
        if (value) Object.assign(control, { value }).dispatchEvent(new Event("change"));
        else control.click();
      }
    }, changes);
  const shown = async () => [await part("rule").inputValue(), await part("edges").inputValue()];
  await change(["named", "B36/S23"], ["edges", "dead"]);
  await text("message").toMatch("dead edges");
  expect(await shown()).toEqual(["B36/S23", "dead"]);
  await change(["edges", "wrap"], ["named", "/2/3"], ["soup"]);
  await text("shape").toBe("1024 × 1024");
  expect(await shown()).toEqual(["/2/3", "wrap"]);
});

it("applies only the option that keys stop at", async () => {
  const { part, text, saved } = await withPattern("x = 5, y = 5, rule = B3/S23:T5,5\n5b$5b$b3o$5b$5b!");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await part("edges").press(key);
  await text("message").toMatch(/^Press Enter/);
  await text("shape").toBe("5 × 5");
  await part("edges").press("Escape");
  expect(await part("edges").inputValue()).toBe("wrap");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await part("named").press(key);
  await text("message").toMatch("The rule is B3678/S34678");
  for (const key of ["ArrowDown", "Tab"]) await part("edges").press(key);
  expect(await saved()).toContain("B3678/S34678:P5,5");
});

it("draws from afar by the pixel, and keeps a line by its corners", async () => {
  const { panel, text, tool, drag, number, settled, reload, entries, saved } = await withPattern("o!");
  for (let zoom = 0; zoom < 15; zoom++) await panel.getByLabel("Zoom out").click();
  await tool("Draw");
  await drag(
    [
      { x: 100, y: 100 },
      { x: 700, y: 100 },
    ],
    20,
  );
  await text("population").toMatch(/^6\d\d$/);
  await settled();
  const [population, file] = [await number("population"), await saved()];
  expect(JSON.stringify(await entries()).length).toBeLessThan(4000);
  await reload();
  await text("population").toBe(`${population}`);
  expect([await saved(), reference.life.open(file).bounds.right > 100_000]).toEqual([file, true]);
});

it("opens its work again after a second .rule file", async () => {
  const { text, choose, tool, canvas, step, reload } = await withPattern("o!");
  const still = (name) => `@RULE ${name}\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,1,1,1,1,0\n`;
  await choose("Aa.rule", still("Aa"));
  await text("message").toMatch("The rule is Aa");
  await tool("Draw");
  await canvas.click({ position: { x: 300, y: 200 } });
  await step(1);
  await choose("Bb.rule", still("Bb"));
  await text("message").toMatch("The rule is Bb");
  await reload();
  await text("message").toMatch(/^Pasted text is open/);
  await text("population").toBe("2");
});

it("keeps an edit that Reset follows at once", async () => {
  const { page, text, canvas, reload } = await withPattern("x = 5, y = 5, rule = B3/S23:P5,5\n!");
  await canvas.evaluate((board) => {
    board.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    document.querySelector('#life [data-is="reset"]').click();
  });
  await text("message").toBe("Back at the start.");
  await text("population").toBe("1");
  await canvas.press("ArrowUp");
  await page.keyboard.press("Enter");
  await text("population").toBe("2");
  await reload();
  await text("population").toBe("2");
});

it("keeps a first drawing that was made on a run", async () => {
  const { part, text, canvas, earlier } = await open("life");
  await text("play").toBe("Pause");
  await part("clear").click();
  await text("population").toBe("0");
  for (const generation of ["1", "2"]) {
    await part("step").click();
    await text("generation").toBe(generation);
    await canvas.press("Enter");
    await text("population").toBe("1");
  }
  await earlier().toEqual(["A grid of 1024 × 1024, B3/S23, generation 1"]);
});
