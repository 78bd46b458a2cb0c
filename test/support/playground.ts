import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect } from "vitest";
import { useChromium } from "./browser";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The ways to work one tab of a page. */
export function tabOf(page, tab) {
  const panel = page.locator(`#${tab}`);
  const part = (name) => panel.locator(`[data-is="${name}"]`);
  const canvas = panel.locator(".stage canvas");
  const eventually = (read) => expect.poll(read, { timeout: 30_000 });

  /** The centre of a cell, while the whole board fits; the numbers are those of the playground's camera. */
  async function placeOf([rows, cols], row, col) {
    const { width, height } = await canvas.boundingBox();
    const scale = Math.min(72, (width - 24) / cols, (height - 62) / rows);
    return { x: width / 2 + (col + 0.5 - cols / 2) * scale, y: (height - 38) / 2 + (row + 0.5 - rows / 2) * scale };
  }

  /** What the canvas shows a little left of each point, clear of any digit, as "#rrggbb". */
  const colorsAt = (points, shift = 0) =>
    canvas.evaluate(
      (element, [list, by]) =>
        list.map(({ x, y }) => {
          const { data } = element
            .getContext("2d")
            .getImageData((x - by) * devicePixelRatio, y * devicePixelRatio, 1, 1);
          return `#${[...data.slice(0, 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
        }),
      [points, shift],
    );

  const text = (name) => eventually(() => part(name).textContent());

  /** Pastes text, and perhaps a picture of it, wherever the focus is. Returns whether the page left it to the browser. */
  const paste = (contents, hasPicture = false) =>
    page.evaluate(
      ([pasted, withPicture]) => {
        const data = new DataTransfer();
        data.setData("text/plain", pasted);
        if (withPicture) data.items.add(new File(["\x89PNG"], "image.png", { type: "image/png" }));
        const event = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData: data });
        return document.activeElement.dispatchEvent(event);
      },
      [contents, hasPicture],
    );

  const drop = (name, contents, spot = panel) =>
    spot.evaluate(
      (target, [fileName, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
        target.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
      },
      [name, [...Buffer.from(contents)]],
    );

  /** Waits for the picture and the stored work to catch up. */
  const settled = () => eventually(() => panel.locator('[aria-busy="true"]').count()).toBe(0);

  /** The bytes of the file that a button saves. */
  async function savedBy(name) {
    const [download] = await Promise.all([page.waitForEvent("download"), part(name).click()]);
    return readFileSync(await download.path());
  }

  /** The stored entries of this tab. */
  const entries = () =>
    page.evaluate(async (demo) => {
      const done = (request) =>
        new Promise((resolve) => Object.assign(request, { onsuccess: () => resolve(request.result) }));
      const database = await done(indexedDB.open("gridblast-playground"));
      const all = await done(database.transaction("entries").objectStore("entries").index("demo").getAll(demo));
      database.close();
      return all;
    }, tab);

  return {
    savedBy,
    entries,
    number: async (name) => Number((await part(name).textContent()).replaceAll(",", "")),
    earlier: () =>
      eventually(async () =>
        (await part("earlier").locator("option").allTextContents()).map((label) => label.split(" · ")[0]),
      ),
    /** How many of the canvas's pixels have a colour. */
    pixelsOf: (color) =>
      eventually(() =>
        canvas.evaluate((element, wanted) => {
          const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
          return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
        }, Buffer.from(`${color.slice(1)}ff`, "hex").readUInt32LE()),
      ),
    async picture() {
      await settled();
      return canvas.evaluate((element) => element.toDataURL());
    },
    /** Drags the mouse through points of the canvas. */
    async drag(points, steps = 1) {
      const { x, y } = await canvas.boundingBox();
      await page.mouse.move(x + points[0].x, y + points[0].y);
      await page.mouse.down();
      for (const point of points.slice(1)) await page.mouse.move(x + point.x, y + point.y, { steps });
      await page.mouse.up();
    },
    paste,
    drop,
    settled,
    tool: (name) => panel.getByLabel(name, { exact: true }).check(),
    choose: (name, contents) =>
      part("file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) }),
    tap: async (shape, row, col, options) => canvas.click({ position: await placeOf(shape, row, col), ...options }),
    async reload() {
      await settled();
      await page.reload();
    },
    page,
    panel,
    part,
    canvas,
    placeOf,
    colorsAt,
    eventually,
    text,
  };
}

/** More ways, for a tab that has code. */
export function withEditor(tab) {
  const editor = tab.panel.locator(".cm-content");
  return {
    ...tab,
    editor,
    /** Replaces all the code, as a paste does. */
    async write(code) {
      await editor.press("ControlOrMeta+a");
      await tab.page.keyboard.insertText(code);
    },
    runs: async () =>
      tab.eventually(() => tab.number("generation")).toBeGreaterThan((await tab.number("generation")) + 2),
  };
}

/** Builds the playground to static files, and returns a function that opens one of its tabs. */
export function usePlayground() {
  const open = useChromium();
  const outDir = mkdtempSync(join(tmpdir(), "gridblast-"));
  beforeAll(() => build({ root: "examples/playground", logLevel: "error", build: { outDir } }).then(() => undefined));
  afterAll(() => rmSync(outDir, { recursive: true }));
  return async (tab, { query = "", ...options } = {}) =>
    tabOf(await open(outDir, { path: `${query}#${tab}`, ...options }), tab);
}
