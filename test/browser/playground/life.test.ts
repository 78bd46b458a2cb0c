import { readFileSync } from "node:fs";
import { createServer } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { SHARED_MEMORY } from "../../support/browser";
import { usePlayground } from "../../support/playground";

const open = usePlayground();
const numberIn = async (part, name) => Number((await part(name).textContent()).replaceAll(",", ""));

/** Opens a pattern, and goes back to its start. */
async function withPattern(text) {
  const tab = await open("life");
  await tab.text("play").toBe("Pause");
  await tab.paste(text);
  await tab.text("message").toBe("Pasted text is open.");
  await tab.part("reset").click();
  await tab.text("message").toBe("Back at the start.");
  async function step(count) {
    const from = await numberIn(tab.part, "generation");
    for (let done = 0; done < count; done++) await tab.part("step").click();
    await tab.text("generation").toBe(`${from + count}`);
  }
  async function saved() {
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.part("save").click()]);
    return readFileSync(await download.path(), "utf8");
  }
  return { ...tab, step, saved };
}

it.each([
  ["isolated", SHARED_MEMORY, /up to \d+ threads/],
  ["not isolated", undefined, /one thread/],
])("runs when it is opened, and on a soup of 16384², on a page that is %s", async (_, headers, note) => {
  const { page, part, text, eventually } = await open("life", { headers });
  await eventually(() => numberIn(part, "generation")).toBeGreaterThan(5);
  await text("cell-rate").toMatch(/^[\d.]+[KMB]$/);
  await part("size").selectOption("16384");
  await part("speed").selectOption("0");
  await part("soup").click();
  await text("shape").toBe("16384 × 16384");
  await eventually(() => numberIn(part, "generation")).toBeGreaterThan(20);
  expect(await numberIn(part, "population")).toBeGreaterThan(10_000_000);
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
  const { page, text, step, saved } = await withPattern("x = 3, y = 3\nbo$2bo$3o!");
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
  const { part, text, drop, eventually } = await open("life");
  await text("play").toBe("Pause");
  await drop("gun.rle", readFileSync("examples/glider-gun.rle"));
  await text("message").toBe("gun.rle is open.");
  await drop("bad.rle", "x = 1, y = 1, rule = Codd\no!");
  await text("message").toMatch(/^bad.rle: .*Codd/);
  await part("reset").click();
  await eventually(() => numberIn(part, "population")).toBe(36);
});

it("keeps its start and its grid through other rules and edges, and puts nothing on the shelf for them", async () => {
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

it("keeps a small drawing on a huge grid, and says when one on a huge soup is not kept", async () => {
  const { part, text, canvas, tool, reload } = await open("life");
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
  await canvas.click();
  await text("kept").toMatch(/too large to keep/);
});

it("goes on from where it was after a file is refused during slow work", async () => {
  const { page, panel, part, text, paste } = await open("life");
  await text("play").toBe("Pause");
  await part("size").selectOption("4096");
  await part("soup").click();
  await text("shape").toBe("4096 × 4096");
  await part("speed").selectOption("1");
  await page.getByLabel("Reference").check();
  await panel.locator(".busy").waitFor();
  await paste("hello");
  await text("message").toMatch(/^Pasted text: /);
  const reached = await numberIn(part, "generation");
  await part("step").click();
  await text("generation").toBe((reached + 1).toLocaleString("en"));
  expect([reached > 0, await part("message").textContent()]).toEqual([true, ""]);
});
