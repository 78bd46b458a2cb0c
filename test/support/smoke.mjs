// Needs nothing from its host, so the same checks run in every runtime, browser and bundle.

function bytesOf(value) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return Uint8Array.from(JSON.stringify(value), (character) => character.charCodeAt(0));
}

function* results(engine, rows, cols, seed) {
  const options = { connectivity: seed & 1 ? 8 : 4, wrap: (seed & 2) !== 0 };
  const board = engine.randomBoard(rows, cols, { values: [3, 1, 2, -128, 9], weights: [30, 3, 3, 1, 3], seed });
  yield board.cells;
  yield engine.countNeighbors(board, 3, options).cells;
  yield engine.flowerField.hints(board).cells;
  yield engine.labelRegions(board, options).labels;
  yield engine.findRegion(board, rows >> 1, cols >> 1, options).mask.cells;
  const garden = engine.flowerField.createGame({ rows, cols, flowers: (rows * cols) >> 5, seed });
  yield [garden.reveal(0, 0), engine.flowerField.threeBV(board)];
  yield garden.view.cells;
  const from = { row: rows >> 1, col: cols >> 1 };
  const through = (value) => value !== 9 || board.cells[from.row * cols + from.col] === 9;
  const { steps, farthest } = engine.distances(board, from, { ...options, through });
  yield steps;
  yield [engine.findPath(board, from, farthest, { ...options, through }), engine.countCells(board, through)];
  yield engine.measureRegions(
    engine.mapCells(board, (value) => value > 2),
    options,
  ).meanCol;
  const image = engine.toRGBA(board);
  engine.fillImage(image, from.col, from.row, "#123", { tolerance: 40 });
  yield image.data;
  yield engine.floodFill(board, rows >> 1, cols >> 1, 5, options);
  engine.bomberman.advance(board, 1_000_000_000 + seed);
  yield board.cells;
  yield engine.bomberman.parse(engine.bomberman.format(board)).board.cells;
  const soup = engine.life.create(
    { rows, cols },
    { rule: ["B3/S23", "345/2/4", "B36/S23"][seed % 3], density: 0.4, seed },
  );
  soup.step(5);
  yield engine.life.parse(engine.life.format(soup)).board.cells;
  const game = engine.blokky.createGame({ rows, cols, seed });
  game.click(rows >> 1, cols >> 1);
  yield engine.blokky.restore(JSON.stringify(game)).board.cells;
}

function utf16(text) {
  const units = [...`\ufeff${text}`].flatMap((character) => [
    character.charCodeAt(0) >> 8,
    character.charCodeAt(0) & 255,
  ]);
  const bytes = new Uint8Array(
    typeof SharedArrayBuffer === "function" ? new SharedArrayBuffer(units.length) : units.length,
  );
  bytes.set(units);
  return bytes;
}

/** Holds `engine` to the reference on every kernel, and returns what `SOUND` should equal. */
export function smoke(gridblast, engine = gridblast) {
  const reference = gridblast.createEngine({ backend: "reference" });
  const shapes = [
    [1, 200],
    [200, 1],
    [7, 7],
    [65, 130],
    [64, 64],
    [33, 1025],
    [129, 17],
    [500, 601],
  ];
  let agreed = 0;
  for (const [seed, shape] of shapes.entries()) {
    const expected = results(reference, ...shape, seed);
    for (const result of results(engine, ...shape, seed)) {
      const [found, wanted] = [bytesOf(result), bytesOf(expected.next().value)];
      if (found.length === wanted.length && found.every((byte, index) => byte === wanted[index])) agreed++;
    }
  }
  return {
    backend: engine.activeBackend(),
    agreed,
    seeded: engine.blokky.format(engine.randomBoard(1, 12, { values: [0, 1, 2, 3], weights: [1, 2, 3, 4], seed: 42 })),
    garden: engine.flowerField.format(engine.flowerField.hints(engine.flowerField.parse(utf16("··*\r\n·  ")))),
  };
}

export const SOUND = { backend: "wasm", agreed: 8 * 16, seeded: "113322230131", garden: " 1*\n 11" };
