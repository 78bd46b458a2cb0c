import { describe, expect, it } from "vitest";
import { FLOWER } from "../../../src/index";
import { range } from "../../support/boards";
import { NO_WASM_POLICY } from "../../support/browser";
import { reference } from "../../support/engines";
import { PHONE, usePlayground } from "../../support/playground";
import { withBoard, withGame, withGarden } from "../../support/playground-games";

const open = usePlayground();

describe("Bomberman", () => {
  it("steps, jumps forward and back, and times each engine", async () => {
    const { page, panel, part, text, drawn } = await withBoard(open, "3 3 1000000003\n...\n.O.\n...");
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

  it("remembers the second that a file asks for", async () => {
    const { panel, text, reload } = await withBoard(open, "3 3 7\n...\n.O.\n...");
    await reload();
    await text("message").toMatch("asks for second 7");
    expect(await panel.getByLabel("Jump to second").inputValue()).toBe("7");
  });

  it("plays and pauses", async () => {
    const { page, part, eventually } = await withBoard(open, "...\n.O.\n...");
    await part("play").click();
    await eventually(async () => Number(await part("second").textContent())).toBeGreaterThan(2);
    await part("play").click();
    await page.waitForTimeout(400);
    const second = await part("second").textContent();
    await page.waitForTimeout(900);
    expect([await part("second").textContent(), await part("play").textContent()]).toEqual([second, "Play"]);
  });

  it("walks through a second event by event", async () => {
    const { part, text, drawn } = await withBoard(open, "O..\n...\n..O");
    await part("event").click();
    await text("message").toBe("Second 1, event 1 of 2: row 0, column 0 counts down.");
    await drawn().toBe("2../.../..3");
    await part("event").click();
    await text("second").toBe("1");
    await drawn().toBe("2../.../..2");
  });

  it("draws bombs by click, drag and keyboard, and pans when zoomed in", async () => {
    const { page, panel, canvas, points, drawn, part, text, eventually } = await withBoard(open, "...\n...\n...");
    await canvas.click({ position: points[0] });
    await drawn().toBe("3../.../...");
    await panel.getByLabel("Draw", { exact: true }).check();
    await canvas.dragTo(canvas, { sourcePosition: points[6], targetPosition: points[8] });
    await drawn().toBe("3../.../333");
    await canvas.focus();
    for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await drawn().toBe("3../.3./333");

    await panel.getByLabel("Pan", { exact: true }).check();
    await part("size").selectOption("256");
    await part("random").click();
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
    const { part, text, paste, drop } = await withBoard(open, "...\n...\n...");
    await paste("O.\r\n.O");
    await text("shape").toBe("2 × 2");
    await drop("<b>x.txt", "<img src=x>\nO.");
    await text("message").toMatch(/^<b>x.txt: line 1, column 1: found "<".*"<img src=x>"/);
    expect([await part("message").locator("*").count(), await part("shape").textContent()]).toEqual([0, "2 × 2"]);
  });

  it("keeps drawing frames while the reference engine works on 8192²", async () => {
    const { page, part, text } = await withBoard(open, "O");
    await part("size").selectOption("8192");
    await part("random").click();
    await text("shape").toBe("8192 × 8192");
    expect(await part("event").isDisabled()).toBe(true);
    await page.getByLabel("Reference").check();
    const frames = await page.evaluate(async () => {
      const second = document.querySelector('#bomberman [data-is="second"]');
      document.querySelector('[data-is="jump"]').requestSubmit();
      let count = 0;
      for (; second.textContent === "0"; count++) await new Promise(requestAnimationFrame);
      return count;
    });
    // Work on the page's own thread would allow one.
    expect(frames).toBeGreaterThan(5);
  });

  it("falls back under a policy that forbids Wasm", async () => {
    const { page, part, drawn } = await withBoard(open, "...\n.O.\n...", { headers: NO_WASM_POLICY });
    await part("step").click();
    await drawn().toBe(".../.2./...");
    expect([await page.getByLabel("Wasm").isDisabled(), await page.getByLabel("Reference").isChecked()]).toEqual([
      true,
      true,
    ]);
  });
});

describe("Flower Field", () => {
  it("is cleared by hints alone, on either engine", async () => {
    const { page, part, text, game, matches, press, pixelsOf } = await withGarden(open);
    await text("three-bv").toBe(`${reference.flowerField.threeBV(game.solution())}`);
    await page.getByLabel("Reference").check();
    for (let safe = game.hint(); safe; safe = game.hint()) {
      await part("hint").click();
      await text("message").toContain(`row ${safe.row}, column ${safe.col}, is safe`);
      game.reveal(safe.row, safe.col);
      await press(safe);
      if (game.status === "playing") await matches();
    }
    await text("message").toMatch(/^You won! Cleared in \d+ clicks/);
    expect([await part("flowers").textContent(), await part("remaining").textContent()]).toEqual(["0", "0"]);
    await pixelsOf("#3f8f5f").toBe(0);
    await pixelsOf("#ff7ab8").toBeGreaterThan(5000);
    await part("new").click();
    await text("remaining").toBe("81");
  });

  it("chords on a number once it has its flags", async () => {
    const { text, game, matches, squares, press } = await withGarden(open);
    const around = (middle) =>
      squares.filter(({ row, col }) => Math.max(Math.abs(row - middle.row), Math.abs(col - middle.col)) === 1);
    const number = squares.find(
      (square) =>
        !square.isCovered &&
        square.hint > 0 &&
        around(square).some(({ isCovered, hint }) => isCovered && hint !== FLOWER),
    );
    await press(number);
    await text("message").toMatch(`This ${number.hint} has 0 flags around it.`);
    for (const flower of around(number).filter(({ hint }) => hint === FLOWER)) {
      game.toggleFlag(flower.row, flower.col);
      await press(flower, { button: "right" });
    }
    await text("flowers").toBe(`${10 - number.hint}`);
    expect(game.chord(number.row, number.col)).toBeGreaterThan(0);
    await press(number);
    await matches();
  });

  it("opens a garden of millions of squares", async () => {
    const { part, canvas, text, eventually } = await open("garden");
    await text("remaining").toBe("81");
    await part("size").selectOption({ label: "4096 × 4096" });
    expect(await part("start").inputValue()).toBe("opening");
    // Most squares lie in the one great opening; a miss gets a new garden.
    await eventually(async () => {
      await part("new").click();
      await text("remaining").toBe("16,777,216");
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
  it("previews, plays, undoes at a shown cost, redoes, survives a reload and goes on a level", async () => {
    const { page, panel, part, text, game, pile, position, matches, largest, play, reload } = await withGame(open, {
      seed: 2,
    });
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
    await reload();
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
    const { pile, play } = await withGame(open, { seed: 7, rules: "samegame" }, PHONE);
    for (const _ of range(1, 3)) await play("tap");
    const shapes = await pile
      .locator(".block")
      .evaluateAll((blocks) => blocks.map((block) => getComputedStyle(block, "::after").clipPath));
    expect(new Set(shapes).size).toBe(5);
  });

  it("plays by keyboard, and puts a new game's seed in the address", async () => {
    const { page, part, game, pile, matches, largest } = await withGame(open, { seed: 3 });
    const { row, col } = largest();
    await pile.focus();
    for (const key of [...Array(5 - row).fill("ArrowUp"), ...Array(col).fill("ArrowRight"), "Enter", "u", "r"])
      await page.keyboard.press(key);
    game.click(row, col);
    game.undo();
    game.redo();
    await matches();
    await part("rules").selectOption("samegame");
    await part("new").click();
    expect(page.url()).toContain(`?rules=samegame&seed=${await part("seed").textContent()}&winnable=1#blokky`);
    expect(await pile.locator(".block").count()).toBe(225);
  });

  it("keeps an old link's deal, and leads through a winnable one by hints", async () => {
    // Seed 57's ordinary deal cannot be passed.
    const old = await withGame(open, { seed: 57 });
    await old.part("ask").click();
    await old.text("message").toMatch(/^No play reaches the goal/);

    const { panel, part, text, game, play, eventually } = await withGame(open, { seed: 57, winnable: true });
    while (game.status === "playing") {
      await part("ask").click();
      await text("message").toMatch(/^Remove the starred group/);
      const hinted = panel.locator(".hinted:not(.leaving)").first();
      const [row, col] = await hinted.evaluate(({ style }) =>
        ["--row", "--col"].map((name) => Number(style.getPropertyValue(name))),
      );
      await play("click", { row, col });
    }
    await eventually(() => part("verdict").textContent()).toBe("Level complete");
  });

  it("gives an ordinary deal for winnable=0", async () => {
    const { page, text } = await open("blokky", { query: "?seed=57&winnable=0" });
    await text("winnable").toMatch(/^This is an ordinary deal/);
    await page.goto(page.url().replace(/\?.*#/, "?rules=samegame&winnable=0#"));
    await text("remaining").toBe("225");
    await text("winnable").toMatch(/^This is an ordinary deal/);
  });

  it("restarts the same deal, and leaves each try under Earlier", async () => {
    const { part, text, game, play, matches, earlier } = await withGame(open, {
      seed: 7,
      rules: "samegame",
      winnable: true,
    });
    for (const _ of [1, 2, 3]) {
      await play();
      await part("restart").click();
      game.undo();
      await matches();
    }
    await text("message").toMatch(/^This deal starts again/);
    await earlier().toHaveLength(3);
  });

  it("starts a link from its first level though it was played, and goes on after a reload", async () => {
    const { page, text, play, matches, reload, earlier, game } = await withGame(open, { seed: 2 });
    const link = page.url();
    await play();
    await reload();
    await matches();
    await page.goto("about:blank");
    await page.goto(link);
    await text("remaining").toBe("36");
    await earlier().toEqual([`Blokky, level 1, score ${game.score}`]);
  });

  it("opens the newer game after a link, New game, Back and a reload", async () => {
    const { page, part, text, play, reload } = await withGame(open, { seed: 2 });
    await play();
    for (const name of ["Maps", "Blokky"]) await page.getByRole("tab", { name }).click();
    await part("new").click();
    await text("seed").not.toBe("2");
    const seed = await part("seed").textContent();
    await page.goBack();
    expect(page.url()).toMatch("seed=2#maps");
    await reload();
    await page.getByRole("tab", { name: "Blokky" }).click();
    await text("seed").toBe(seed);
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

it("gives a small garden No guessing again after a large one", async () => {
  const { part, text } = await open("garden");
  await text("remaining").toBe("81");
  await part("size").selectOption({ label: "256 × 256" });
  await text("message").toMatch("may need a guess");
  await part("new").click();
  await text("remaining").toBe("65,536");
  await part("size").selectOption({ label: "9 × 9" });
  await part("new").click();
  await text("message").toMatch("without a guess");
});

it("runs the benchmark in a Worker, with progress and bars", async () => {
  const { panel, part, text } = await open("benchmark");
  await part("size").selectOption("1024");
  await part("run").click();
  await text("message").toMatch(/^Done. The engines agree/);
  expect(await panel.locator("progress").evaluate((bar) => bar.position)).toBe(1);
  expect(await panel.locator(".speedup").allTextContents()).toEqual(Array(4).fill(expect.stringMatching(/^\d+\.\d×$/)));
  await part("size").selectOption("2048");
  expect(await panel.locator(".caption").textContent()).toBe("One call on 1024 × 1024 cells");
  await part("run").click();
  await part("run").click();
  await text("message").toBe("Stopped.");
});

it("reaches every tab by keyboard", async () => {
  const { page } = await open("bomberman");
  await page.getByRole("tab", { name: "Bomberman" }).focus();
  for (const name of ["garden", "blokky", "life", "maps", "benchmark", "rules", "models", "bomberman"]) {
    await page.keyboard.press("ArrowRight");
    expect(await page.getByRole("tabpanel").getAttribute("id")).toBe(name);
  }
});
