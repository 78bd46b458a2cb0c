import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect } from "vitest";
import { useChromium } from "./browser";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Builds the playground to static files, and returns a function that opens one of its tabs. */
export function usePlayground() {
  const open = useChromium();
  const outDir = mkdtempSync(join(tmpdir(), "gridblast-"));
  beforeAll(() => build({ root: "examples/playground", logLevel: "error", build: { outDir } }).then(() => undefined));
  afterAll(() => rmSync(outDir, { recursive: true }));

  return async (tab, { query = "", ...options } = {}) => {
    const page = await open(outDir, { path: `${query}#${tab}`, ...options });
    const panel = page.locator(`#${tab}`);
    const part = (name) => panel.locator(`[data-is="${name}"]`);
    const canvas = panel.locator("canvas");
    const eventually = (read) => expect.poll(read, { timeout: 60_000 });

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

    return {
      page,
      panel,
      part,
      canvas,
      placeOf,
      colorsAt,
      eventually,
      text: (name) => eventually(() => part(name).textContent()),
    };
  };
}
