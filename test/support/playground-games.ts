import { asDigits, range } from "./boards";
import { reference } from "./engines";

/** Blokky takes no click on a block for this long after it has been moved. */
export const SETTLE_MS = 500;

const TIMERS = { "#1c2130": ".", "#ff5c4d": "1", "#ffb02e": "2", "#4f8fe6": "3" };

/** Opens a board of 3×3. */
export async function withBoard(open, text, options) {
  const tab = await open("bomberman", options);
  await tab.text("shape").toBe("32 × 32");
  await tab.choose("board.txt", text);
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

/** Opens a Blokky deal by its link, beside a twin that knows what the page should show. */
export async function withGame(open, options, context) {
  const game = reference.blokky.createGame(options);
  const tab = await open("blokky", { query: `?${new URLSearchParams(options)}`, ...context });
  const pile = tab.panel.locator(".pile");
  const side = game.board.cols;
  await tab.text("remaining").toBe(`${side * side}`);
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
    await tab.page.waitForTimeout(SETTLE_MS);
    await matches();
  };
  await matches();
  return { ...tab, game, pile, position, matches, largest, play };
}

/** Opens a garden whose seed is known, beside a twin. Its middle square has been revealed. */
export async function withGarden(open, context) {
  const before = (page) =>
    page.addInitScript(() => {
      // Seeds are drawn one word at a time.
      const draw = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (array) => (array.length === 1 ? array.fill(7) : draw(array));
    });
  const tab = await open("garden", { ...context, before });
  const game = reference.flowerField.createGame({ rows: 9, cols: 9, flowers: 10, start: "no-guess", seed: 7 });
  await tab.text("remaining").toBe("81");
  const matches = () => tab.text("remaining").toBe(`${game.remaining + 10}`);
  game.reveal(4, 4);
  await tab.tap([9, 9], 4, 4);
  await matches();
  const squares = range(0, 80).map((index) => ({
    row: Math.floor(index / 9),
    col: index % 9,
    hint: game.solution().cells[index],
    isCovered: game.view.cells[index] < 0,
  }));
  return { ...tab, game, matches, squares, press: ({ row, col }, options) => tab.tap([9, 9], row, col, options) };
}
