import { describe, expect, it } from "vitest";
import { asDigits, range } from "../support/boards";
import { NO_WASM_POLICY } from "../support/browser";
import { reference } from "../support/engines";
import { PHONE, usePlayground } from "../support/playground";

const open = usePlayground();

describe("Bomberman", () => {
  const TIMERS = { "#1c2130": ".", "#ff5c4d": "1", "#ffb02e": "2", "#4f8fe6": "3" };

  async function withBoard(text, options) {
    const tab = await open("bomberman", options);
    await tab.text("shape").toBe("32 × 32");
    await tab.part("file").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await tab.text("message").toMatch(/^board.txt/);
    const points = await Promise.all(range(0, 8).map((index) => tab.placeOf([3, 3], Math.floor(index / 3), index % 3)));
    const drawn = () =>
      tab.eventually(async () =>
        (await tab.colorsAt(points, 22))
          .map((color) => TIMERS[color])
          .join("")
          .replace(/...(?!$)/g, "$&/"),
      );
    return { ...tab, points, drawn };
  }

  it("steps, jumps forward and back, and times each engine", async () => {
    const { page, panel, part, text, drawn } = await withBoard("3 3 1000000003\n...\n.O.\n...");
    await drawn().toBe(".../.3./...");
    await part("step").click();
    await drawn().toBe(".../.2./...");
    expect(await page.textContent("#step-time")).toMatch(/ms$/);
    await page.getByLabel("Reference").check();
    await panel.getByRole("button", { name: "Jump" }).click();
    await text("second").toBe("1,000,000,003");
    await drawn().toBe("2.2/.../2.2");
    await panel.getByLabel("Jump to second").fill("2");
    await page.keyboard.press("Enter");
    await drawn().toBe("333/313/333");
  });

  it("plays and pauses", async () => {
    const { page, part, eventually } = await withBoard("...\n.O.\n...");
    await part("play").click();
    await eventually(async () => Number(await part("second").textContent())).toBeGreaterThan(2);
    await part("play").click();
    await page.waitForTimeout(400);
    const second = await part("second").textContent();
    await page.waitForTimeout(900);
    expect([await part("second").textContent(), await part("play").textContent()]).toEqual([second, "Play"]);
  });

  it("walks through a second event by event", async () => {
    const { part, text, drawn } = await withBoard("O..\n...\n..O");
    await part("event").click();
    await text("message").toBe("Second 1, event 1 of 2: row 0, column 0 counts down.");
    await drawn().toBe("2../.../..3");
    await part("event").click();
    await text("second").toBe("1");
    await drawn().toBe("2../.../..2");
  });

  it("draws bombs by click, drag and keyboard, and pans when zoomed in", async () => {
    const { page, panel, canvas, points, drawn, part, text, eventually } = await withBoard("...\n...\n...");
    await canvas.click({ position: points[0] });
    await drawn().toBe("3../.../...");
    await panel.getByLabel("Draw", { exact: true }).check();
    await canvas.dragTo(canvas, { sourcePosition: points[6], targetPosition: points[8] });
    await drawn().toBe("3../.../333");
    await canvas.focus();
    for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    await drawn().toBe("3../..3/333");

    await panel.getByLabel("Pan", { exact: true }).check();
    await part("size").selectOption("256");
    await text("shape").toBe("256 × 256");
    const picture = async () =>
      (await canvas.getAttribute("aria-busy")) === "false"
        ? canvas.evaluate((element) => element.toDataURL())
        : picture();
    const fitted = await picture();
    await canvas.hover();
    await page.mouse.wheel(0, -600);
    await eventually(async () => (await picture()) === fitted).toBe(false);
    const zoomed = await picture();
    await canvas.dragTo(canvas, { sourcePosition: points[0], targetPosition: points[8] });
    await eventually(async () => (await picture()) === zoomed).toBe(false);
    await panel.getByLabel("Fit the board").click();
    await eventually(async () => (await picture()) === fitted).toBe(true);
  });

  it("opens pasted and dropped boards, and shows a bad one's message as text", async () => {
    const { panel, part, text } = await withBoard("...\n...\n...");
    const send = (type, contents) =>
      panel.evaluate(
        (target, [kind, board]) => {
          const data = new DataTransfer();
          if (kind === "paste") data.setData("text/plain", board);
          else data.items.add(new File([board], "<b>x.txt"));
          const init = { bubbles: true, clipboardData: data, dataTransfer: data };
          target.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, init) : new DragEvent(kind, init));
        },
        [type, contents],
      );
    await send("paste", "O.\r\n.O");
    await text("shape").toBe("2 × 2");
    await send("drop", "<img src=x>\nO.");
    await text("message").toMatch(/^<b>x.txt: line 1, column 1: found "<".*"<img src=x>"/);
    expect([await part("message").locator("*").count(), await part("shape").textContent()]).toEqual([0, "2 × 2"]);
  });

  it("keeps drawing frames while the reference engine works on 8192²", async () => {
    const { page, part, text } = await withBoard("O");
    await part("size").selectOption("8192");
    await text("shape").toBe("8192 × 8192");
    expect(await part("event").isDisabled()).toBe(true);
    await page.getByLabel("Reference").check();
    const frames = await page.evaluate(async () => {
      const second = document.querySelector('[data-is="second"]');
      document.querySelector('[data-is="jump"]').requestSubmit();
      let count = 0;
      for (; second.textContent === "0"; count++) await new Promise(requestAnimationFrame);
      return count;
    });
    // Work on the page's own thread would allow one.
    expect(frames).toBeGreaterThan(5);
  });

  it("falls back under a policy that forbids Wasm", async () => {
    const { page, part, drawn } = await withBoard("...\n.O.\n...", { headers: NO_WASM_POLICY });
    await part("step").click();
    await drawn().toBe(".../.2./...");
    expect([await page.getByLabel("Wasm").isDisabled(), await page.getByLabel("Reference").isChecked()]).toEqual([
      true,
      true,
    ]);
  });
});

describe("Flower Field", () => {
  it("reveals, flags, shows 3BV, moves to the other engine and ends", async () => {
    const { page, part, canvas, text, placeOf, colorsAt, eventually } = await open("garden");
    await text("remaining").toBe("71");
    const corner = await placeOf([9, 9], 0, 0);
    await canvas.click({ position: corner, button: "right" });
    await text("flowers").toBe("9");
    await canvas.click({ position: corner });
    await canvas.click({ position: corner, button: "right" });
    await text("flowers").toBe("10");
    await text("remaining").toBe("71");
    await canvas.click({ position: corner });
    await text("three-bv").toMatch(/^\d+$/);
    await eventually(() => colorsAt([corner], 26)).toEqual(["#1c2130"]);
    const remaining = await part("remaining").textContent();
    expect(Number(remaining)).toBeLessThan(71);

    await page.getByLabel("Reference").check();
    await canvas.click({ position: corner });
    await text("message").toMatch(/Flagged|Cleared/);
    await text("remaining").toBe(remaining);
    for (const index of range(1, 80))
      await canvas.click({ position: await placeOf([9, 9], Math.floor(index / 9), index % 9) });
    await text("message").toMatch(/stepped on a flower|Cleared/);
    await part("new").click();
    await text("remaining").toBe("71");
  });

  it("opens a garden of millions of squares", async () => {
    const { part, canvas, text, eventually } = await open("garden");
    await text("remaining").toBe("71");
    await part("size").selectOption({ label: "4096 × 4096" });
    await text("remaining").toBe("16,277,216");
    // Most squares lie in the one great opening; a miss gets a new garden.
    await eventually(async () => {
      await part("new").click();
      await text("clicks").toBe("0");
      await canvas.click();
      await text("clicks").toBe("1");
      return part("message").textContent();
    }).toMatch(/Uncovered \d+,\d{3},\d{3} squares/);
  });

  it("flags by touch", async () => {
    const { panel, canvas, text } = await open("garden", PHONE);
    await text("flowers").toBe("10");
    await panel.getByLabel("Flag", { exact: true }).tap();
    await canvas.tap();
    await text("flowers").toBe("9");
  });
});

describe("Blokky", () => {
  async function withGame(options, context) {
    const game = reference.blokky.createGame(options);
    const tab = await open("blokky", { query: `?${new URLSearchParams(options)}`, ...context });
    const pile = tab.panel.locator(".pile");
    const side = game.board.cols;
    const { width } = await pile.boundingBox();
    const position = ({ row, col }) => ({
      position: { x: ((col + 0.5) * width) / side, y: ((row + 0.5) * width) / side },
    });
    /** Reads the blocks from where they are on screen, so it passes only once they have landed. */
    const onScreen = () =>
      pile.evaluate((root, count) => {
        const frame = root.getBoundingClientRect();
        const grid = Array.from({ length: count }, () => Array(count).fill("."));
        for (const block of root.querySelectorAll(".block:not(.leaving)")) {
          const { x, y } = block.getBoundingClientRect();
          const [row, col] = [y - frame.y, x - frame.x].map((pixels) => (pixels * count) / frame.width);
          if (Math.abs(row - Math.round(row)) + Math.abs(col - Math.round(col)) < 0.05)
            grid[Math.round(row)][Math.round(col)] = block.dataset.color;
        }
        return grid.map((row) => row.join("")).join("/");
      }, side);
    const matches = async () => {
      await tab.eventually(onScreen).toBe(asDigits(game.board));
      await tab.text("score").toBe(game.score.toLocaleString("en"));
    };
    const largest = () => game.moves().sort((a, b) => b.size - a.size)[0];
    const play = async (how = "click", move = largest()) => {
      game.click(move.row, move.col);
      await pile[how](position(move));
      await matches();
    };
    await matches();
    return { ...tab, game, pile, position, matches, largest, play };
  }

  it("previews, plays, undoes at a shown cost, redoes, survives a reload and goes on a level", async () => {
    const { page, panel, part, text, game, pile, position, matches, largest, play } = await withGame({ seed: 2 });
    const { size } = largest();
    await pile.hover(position(largest()));
    expect([await panel.locator(".selected").count(), await panel.locator(".points").textContent()]).toEqual([
      size,
      `+${(size ** 3).toLocaleString("en")}`,
    ]);
    await play();
    await text("undo").toBe(`Undo (−${Math.ceil(size ** 3 / 2).toLocaleString("en")})`);
    await part("undo").click();
    game.undo();
    await matches();
    await page.reload();
    await matches();
    await page.getByLabel("Reference").check();
    await part("redo").click();
    game.redo();
    await matches();
    while (game.status === "playing") await play();
    await text("verdict").toBe("Level complete");
    await part("onward").click();
    game.nextLevel();
    await matches();
    await text("level").toBe("2 of 7");
  });

  it("plays SameGame by touch, with a shape for each colour", async () => {
    const { pile, play } = await withGame({ seed: 7, rules: "samegame" }, PHONE);
    for (const _ of range(1, 3)) await play("tap");
    const shapes = await pile
      .locator(".block")
      .evaluateAll((blocks) => blocks.map((block) => getComputedStyle(block, "::after").clipPath));
    expect(new Set(shapes).size).toBe(5);
  });

  it("plays by keyboard, and puts a new game's seed in the address", async () => {
    const { page, part, game, pile, matches, largest } = await withGame({ seed: 3 });
    const { row, col } = largest();
    await pile.focus();
    for (const key of [...Array(5 - row).fill("ArrowUp"), ...Array(col).fill("ArrowRight"), "Enter", "u", "r"])
      await page.keyboard.press(key);
    game.click(row, col);
    game.undo();
    game.redo();
    await matches();
    await part("rules").selectOption("samegame");
    expect(page.url()).toContain(`?rules=samegame&seed=${await part("seed").textContent()}#blokky`);
    expect(await pile.locator(".block").count()).toBe(225);
  });

  it("says so when the stored game or the address is damaged", async () => {
    const { page, text } = await open("blokky");
    await page.evaluate(() => localStorage.setItem("gridblast-blokky", "{"));
    await page.reload();
    await text("message").toMatch(/saved game is damaged/);
    await page.goto(page.url().replace(/seed=\d+/, "seed=x"));
    await text("message").toMatch(/In the address, seed must be/);
  });
});

it("runs the benchmark in a Worker, with progress and bars", async () => {
  const { panel, part, text } = await open("benchmark");
  await part("size").selectOption("1024");
  await part("run").click();
  await text("message").toMatch(/^Done. The engines agree/);
  expect(await panel.locator("progress").evaluate((bar) => bar.position)).toBe(1);
  expect(await panel.locator(".speedup").allTextContents()).toEqual(Array(4).fill(expect.stringMatching(/^\d+\.\d×$/)));
  await part("run").click();
  await part("run").click();
  await text("message").toBe("Stopped.");
});

it("reaches every tab by keyboard, and fits each to a phone's width", async () => {
  const { page } = await open("bomberman", PHONE);
  await page.getByRole("tab", { name: "Bomberman" }).focus();
  for (const name of ["garden", "blokky", "benchmark", "bomberman"]) {
    await page.keyboard.press("ArrowRight");
    expect(await page.getByRole("tabpanel").getAttribute("id")).toBe(name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  }
});
