// The playground's main paths under Puppeteer, which can drive a stock Firefox.
// While it is driven, Firefox 153 now and then never returns from a worker's own `new Worker`, on any page. The
// isolated tour then stays at generation 0, and needs another run.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { blokky, life } from "../../dist/index.js";
import { SHARED_MEMORY, serve } from "../support/server.mjs";

async function tour(page, url, folder) {
  const part = (name) => `section:not([hidden]) [data-is="${name}"]`;
  const read = (name) => page.$eval(part(name), (element) => element.textContent).catch(() => "");
  const press = (name) => page.locator(part(name)).click();
  const choose = (value) => page.click(`input[value="${value}"]:is(header *, section:not([hidden]) *)`);
  async function shows(name, pattern) {
    for (
      const end = Date.now() + 30_000;
      !pattern.test(await read(name));
      await new Promise((go) => setTimeout(go, 50))
    ) {
      if (Date.now() > end)
        throw new Error(`${name} shows "${await read(name)}", not ${pattern}; "${await read("message")}"`);
    }
  }
  /** The point so many cells from the middle of a small board. */
  async function pointAt(down, across) {
    const { x, y, width, height } = await (await page.$("section:not([hidden]) .stage canvas")).boundingBox();
    return [x + width / 2 + 72 * across, y + (height - 38) / 2 + 72 * down];
  }
  const tap = async (down, across, options) => page.mouse.click(...(await pointAt(down, across)), options);
  const paste = (text) =>
    page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
    }, text);
  async function reload() {
    await page.waitForSelector('section:not([hidden]) [data-is="kept"][aria-busy="false"]');
    await page.reload();
  }

  async function write(code) {
    await page.click("section:not([hidden]) .cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, code);
  }

  await page.goto(`${url}?seed=2`);
  await shows("cell-rate", /\d[MB]/);
  await write("export default { states: 4, next: () => 3 };");
  await shows("states", /State 34.19M$/);
  await write("export default { states: 2, next: () => missing };");
  await shows("verdict", /^Line 1: missing is not defined/);
  await write(`const tries = [() => indexedDB.open("any"), () => fetch("${url}", { mode: "no-cors" }), () => importScripts("${url}")];
    throw new Error((await Promise.allSettled(tries.map(async (go) => go()))).map(({ status }) => status));`);
  await shows("verdict", /rejected,rejected,rejected/);
  await write("for (;;);");
  await press("cancel");
  await shows("verdict", /^Cancelled/);
  await reload();
  await shows("states", /State 34.19M$/);

  await press("clear");
  await page.click(`${part("states")} tr:last-child [type="radio"]`);
  for (const across of [0, 1]) {
    await tap(0, across);
    await shows("message", /^Painted/);
    await press("clear");
    await shows("message", /under Earlier/);
  }
  await shows("earlier", /^[^·]*last at row[^·]*·[^·]*last at row/);

  await page.click("#tab-models");
  await shows("cell-rate", /\d[KMB]/);
  await page.focus(`${part("params")} [type="range"]`);
  await page.keyboard.press("End");
  await shows("message", /^feed is 0.08/);
  await write("let u = 1;\nfunction step() { u += missing; }");
  await shows("verdict", /^Line 2, column 24: .*missing/);
  await write("let u = 40; function step() { u = Math.sqrt(u - 1) ** 2; }");
  await shows("message", /^It has diverged/);
  await page.locator("section:not([hidden]) .diverged button").click();
  await shows("stats", /^Least 40,/);
  await paste("0.5,1.5\n2.5,3.5");
  await shows("stats", /^Least 0.5, mean 2,/);
  await reload();
  await shows("stats", /^Least 0.5, mean 2,/);
  await page.mouse.move(...(await pointAt(0.5, 0.5)));
  await shows("probe", /^3.5 at row 1, column 1$/);
  await tap(0.5, 0.5);
  await shows("probe", /^1 at row 1, column 1$/);

  await page.click("#tab-bomberman");
  await shows("shape", /32 × 32/);
  await paste("3 3 1000000003\n...\n.O.\n...");
  await shows("message", /press Jump/);
  await page.click(`${part("jump")} button`);
  await shows("second", /^1,000,000,003$/);
  await reload();
  await shows("second", /^1,000,000,003$/);
  await press("step");
  await shows("message", /^No bomb went off/);

  await page.click("#tab-garden");
  await shows("remaining", /^81$/);
  await tap(0, 0, { button: "right" });
  await shows("flowers", /^9$/);
  await page.keyboard.press("f");
  await shows("flowers", /^10$/);
  await tap(1, 1);
  await shows("message", /^(Uncovered|You won)/);
  await reload();
  await shows("clicks", /^1$/);

  await page.click("#tab-blokky");
  await shows("remaining", /^36$/);
  await page.keyboard.press("h");
  await shows("message", /^Remove the starred group/);
  await page.keyboard.press("Enter");
  const game = blokky.createGame({ seed: 2 });
  game.click(...blokky.solve(game, { effort: 300_000 }).moves[0]);
  await shows("remaining", new RegExp(`^${game.remaining}$`));
  await press("new");
  await shows("remaining", /^36$/);
  await press("bring-back");
  await shows("remaining", new RegExp(`^${game.remaining}$`));

  await page.click("#tab-life");
  await shows("cell-rate", /\d[KMB]/);
  await page.select(part("size"), "16384");
  await page.select(part("speed"), "0");
  await press("soup");
  await shows("shape", /16384/);
  await shows("generation", /^[\d,]{3}/);
  await paste("bo$2bo$3o!");
  await shows("population", /^5$/);
  await page.click(`${part("jump")} button`);
  await shows("generation", /^1,000,000$/);
  const packed = join(folder, "glider.mc.gz");
  writeFileSync(packed, gzipSync(life.save(life.open("bo$2bo$3o!"), { format: "mc" })));
  await (await page.$(part("file"))).uploadFile(packed);
  await shows("message", /^glider.mc.gz is open/);

  await page.click("#tab-maps");
  await shows("shape", /256 × 256/);
  await paste("..#.#\n.##.#\n...#.");
  await shows("open-cells", /^9$/);
  await choose("reference");
  await choose("regions");
  await shows("message", /^Found 3 regions/);
  await choose("path");
  await tap(-1, -1);
  await tap(1, 0);
  await shows("message", /takes 5 steps/);
  await press("swap");
  await shows("open-cells", /^6$/);
  await press("undo");
  await shows("open-cells", /^9$/);
  await paste("0,1,1\n1,1,0");
  await page.locator("section:not([hidden]) .question button").click();
  await shows("open-cells", /^4$/);
  await choose("wall");
  await tap(-0.5, 0);
  await shows("open-cells", /^3$/);
  // The focus stays in its row when Undo is disabled.
  await page.focus(part("undo"));
  await page.keyboard.press("Enter");
  await shows("open-cells", /^4$/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows("open-cells", /^2$/);
  await page.evaluate(() => history.back());
  await shows("population", /^5$/);
}

export async function tourPlayground(browser) {
  const outDir = mkdtempSync(join(tmpdir(), "gridblast-"));
  try {
    await build({ root: "examples/playground", logLevel: "error", build: { outDir } });
    for (const headers of [SHARED_MEMORY, {}]) {
      const server = await serve(outDir, headers);
      const page = await browser.newPage();
      const errors = [];
      // Firefox reports what the sandbox refuses as errors of the page.
      page.on("pageerror", (error) => error.message.startsWith("Content-Security-Policy") || errors.push(error));
      try {
        await page.setViewport({ width: 1280, height: 900 });
        await tour(page, server.url, outDir);
      } finally {
        await page.close();
        server.close();
      }
      if (errors.length > 0) throw errors[0];
    }
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
