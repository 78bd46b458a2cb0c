import { expect, it } from "vitest";
import { PHONE, tabOf, usePlayground } from "../../support/playground";
import { withBoard } from "../../support/playground-games";

const open = usePlayground();
const WIDE_FONT = ':root { font-family: "DejaVu Sans", Verdana !important; }';

it.each([320, 360, 800])("fits every tab into %i px, and no time or number moves the board", async (width) => {
  const { page, part, text, canvas } = await withBoard(open, "O", { ...PHONE, viewport: { width, height: 740 } });
  await page.addStyleTag({ content: WIDE_FONT });
  const placeOfBoard = () => canvas.evaluate((element) => element.getBoundingClientRect().top + scrollY);
  const overflow = () =>
    page.evaluate(() =>
      [document.documentElement, document.querySelector("section:not([hidden]) aside")].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    );
  const top = await placeOfBoard();
  for (const second of [1_000_000_001, Number.MAX_SAFE_INTEGER]) {
    await part("jump").locator("input").fill(`${second}`);
    await part("jump").locator("button").click();
    await text("second").toBe(second.toLocaleString("en"));
    expect((await part("second").boundingBox()).height).toBeLessThan(35);
    expect([await placeOfBoard(), await overflow()]).toEqual([top, [0, 0]]);
  }
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await page.waitForTimeout(300);
    expect([await overflow(), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      [0, 0],
      expect.toSatisfy((all) => all <= width),
    ]);
  }
});

it.each([320, 390])("parts the tabs' names at %i px", async (width) => {
  const { page } = await open("benchmark", { ...PHONE, viewport: { width, height: 740 } });
  await page.addStyleTag({ content: WIDE_FONT });
  const names = await page.getByRole("tab").evaluateAll((tabs) =>
    tabs.map((tab) => {
      const text = document.createRange();
      text.selectNodeContents(tab);
      return text.getBoundingClientRect().toJSON();
    }),
  );
  const gaps = names.slice(1).flatMap(({ top, left }, at) => (top === names[at].top ? left - names[at].right : []));
  expect([gaps.length > 4, Math.min(...gaps) >= 8]).toEqual([true, true]);
});

it("keeps the tabs in sight when the address names one", async () => {
  const { page, text } = await open("garden", { ...PHONE, viewport: { width: 360, height: 500 } });
  await text("remaining").toBe("81");
  expect(await page.evaluate("scrollY")).toBe(0);
});

it.each([
  ["column", "O\n".repeat(5000)],
  ["row", "O".repeat(5000)],
])("draws a board of one long %s", async (_, board) => {
  const { canvas, pixelsOf } = await withBoard(open, board);
  await pixelsOf("#4f8fe6").toBeGreaterThan(2000);
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2 + 3, y: (height - 38) / 2 + 3 } });
  await pixelsOf("#ffffff").toBeGreaterThan(5);
});

it("shows a move on one square of 4096², close up and from afar", async () => {
  const { panel, part, text, canvas, pixelsOf } = await open("garden");
  await text("remaining").toBe("81");
  await part("size").selectOption({ label: "4096 × 4096" });
  await part("new").click();
  await text("remaining").toBe("16,777,216");
  await canvas.click({ button: "right" });
  await pixelsOf("#ffd166").toBeGreaterThan(20);
  await panel.getByLabel("Fit the board").click();
  await pixelsOf("#ffffff").toBeGreaterThan(5);
});

it.each([
  [360, 640],
  [390, 844],
  [740, 360],
])("shows each tab's first controls and its message with the board, on a phone of %i × %i", async (width, height) => {
  const { page } = await open("rules", { ...PHONE, viewport: { width, height } });
  const firsts = {
    rules: "play",
    models: "play",
    bomberman: "play",
    garden: "new",
    blokky: "undo",
    life: "play",
    maps: "tool",
    benchmark: "run",
  };
  for (const [name, control] of Object.entries(firsts)) {
    await page.locator(`#tab-${name}`).click();
    const { panel, part } = tabOf(page, name);
    for (const shown of [panel.locator(".stage"), part(control), part("message")]) {
      const box = await shown.boundingBox();
      expect([name, box.y >= 0 && box.y + box.height <= height]).toEqual([name, true]);
    }
  }
});
