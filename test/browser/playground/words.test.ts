// The page says what is so, and says something.
import { expect, it } from "vitest";
import { FLOWER } from "../../../src/index";
import { reference } from "../../support/engines";
import { tabOf, usePlayground } from "../../support/playground";
import { withBoard, withGame, withGarden } from "../../support/playground-games";

const open = usePlayground();

it("says when storage fails, and still brings a game back", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
  const { part, text, play, matches } = await withGame(open, { seed: 2 }, { before });
  await play();
  await text("kept").toMatch(/refuses to store/);
  await part("new").click();
  await text("remaining").toBe("36");
  await part("bring-back").click();
  await matches();
});

it("counts the bombs that went off", async () => {
  const { part, text } = await withBoard(open, "O..\n...\n..O");
  for (const expected of [/^No bomb went off\.$/, /^No bomb went off. The second is even/, /^2 bombs went off\.$/]) {
    await part("step").click();
    await text("message").toMatch(expected);
  }
});

it("says what a garden's tap did, and marks a loss's flower and wrong flags", async () => {
  const { text, squares, press, placeOf, colorsAt, eventually } = await withGarden(open);
  await press({ row: 4, col: 4 });
  await text("message").toBe("That square is already uncovered.");
  const wrong = squares.find(({ isCovered, hint }) => isCovered && hint !== FLOWER);
  const [flower, other] = squares.filter(({ hint }) => hint === FLOWER);
  await press(wrong, { button: "right" });
  await press(flower);
  await text("message").toMatch(/^You lost.*1 wrong flag crossed out/);
  const [cross, ...flowers] = await Promise.all(
    [wrong, flower, other].map(({ row, col }) => placeOf([9, 9], row, col)),
  );
  await eventually(() => colorsAt(flowers, 28)).toEqual(["#d92d20", "#1c2130"]);
  expect(await colorsAt([cross])).toEqual(["#d92d20"]);
});

it("previews the bonus of SameGame's last group", async () => {
  const game = reference.blokky.createGame({ rules: "samegame", board: reference.blokky.parse("..\nRR") });
  const { page } = await open("benchmark");
  await page.evaluate((saved) => localStorage.setItem("gridblast-blokky", saved), JSON.stringify(game));
  await page.getByRole("tab", { name: "Blokky" }).click();
  const { panel, text } = tabOf(page, "blokky");
  await panel.locator(".block").first().hover();
  await text("message").toBe("2 blocks for 1,000 points.");
  expect(await panel.locator(".points").textContent()).toBe("+1,000");
});

it("shows that slow work is under way, and cancels it", async () => {
  const { page, panel, part, text } = await withBoard(open, "O");
  await part("size").selectOption("8192");
  await part("random").click();
  await part("step").click();
  await text("second").toBe("1");
  await page.getByLabel("Reference").check();
  await part("jump").locator("button").click();
  await panel.locator(".busy", { hasText: "Jumping…" }).getByRole("button", { name: "Cancel" }).click();
  await text("message").toMatch(/^Cancelled/);
  await page.getByLabel("Wasm").check();
  await part("step").click();
  await text("second").toBe("2");
});

it.each([
  ["garden", "new", "remaining", "81"],
  ["life", "soup", "play", "Pause"],
])("says when the worker of %s does not load, and tries again", async (name, button, shown, expected) => {
  const before = (page) =>
    page.addInitScript(() => {
      const Real = Worker;
      globalThis.Worker = function Broken(url, options) {
        return new Real(globalThis.isMended ? url : "missing.js", options);
      };
    });
  const { page, part, text } = await open(name, { before });
  await text("message").toMatch(/worker could not be loaded/);
  await page.evaluate("isMended = true");
  await part(button).click();
  await text(shown).toBe(expected);
});

it("offers to try again when the worker of a kept garden does not load", async () => {
  const { page, panel, text, matches, settled } = await withGarden(open);
  await settled();
  await page.context().route("**/worker-*.js", (route) => route.abort());
  await page.reload();
  for (const _ of [1, 2]) {
    await text("message").toMatch(/worker could not be loaded/);
    await panel.getByRole("button", { name: "Try again" }).click();
    await page.waitForTimeout(600);
  }
  await page.context().unrouteAll();
  await panel.getByRole("button", { name: "Try again" }).click();
  await matches();
  expect(await panel.locator(".broken").isVisible()).toBe(false);
});

it("lets Clear overtake a file that is slow to open", async () => {
  const { page, panel, part, text, choose, pixelsOf } = await withBoard(open, "...\n.O.\n...");
  await page.workers()[0].evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function slowly() {
      return new Promise((resume) => setTimeout(resume, 1500)).then(() => arrayBuffer.call(this));
    };
  });
  await choose("slow.txt", "OO");
  await panel.getByText("Opening slow.txt…").waitFor();
  await part("clear").click();
  await page.waitForTimeout(1500);
  await text("shape").toBe("32 × 32");
  await pixelsOf("#4f8fe6").toBe(0);
});

it.each([
  ["maps", "1,300\n2,3", /found "300".*column 1$/],
  ["maps", "[M2]\n*$", /open it in the Life tab$/],
  ["maps", "0,1,2,3\n1,0,0,1", /as pandas does; remove that line, or write its first number as 0.0 if it is a row$/],
  ["bomberman", "x = 1, y = 1\no!", /found "x".*put a header "rows cols seconds" under it$/],
  ["life", "x = 1, y = 1, rule = Codd\no!", /"Codd" is not a known name; open its \.rule file first$/],
])("gives %s a message without the library's options for %j", async (name, contents, expected) => {
  const { part, text, paste } = await open(name);
  await text("shape").toMatch("×");
  await paste(contents);
  await text("message").toMatch(expected);
  expect(await part("message").textContent()).not.toMatch(/(?<!"rows )cols|format|int32|readBoard|life\.|gridblast/);
});

it("claims no dead end that the hint has not proved", async () => {
  const { part, text, play } = await withGame(open, { seed: 7, rules: "samegame" });
  await play();
  await part("ask").click();
  await text("message").toMatch(/there is a way|may still be in reach/);
});
