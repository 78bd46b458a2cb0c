// What a user can see of commit 7564946. To record it: node test/release/observe.mjs ITS_DIST_FOLDER
// A recording is a promise, so the cases here may not change.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const SHAPES = [
  [1, 70],
  [70, 1],
  [6, 6],
  [65, 131],
  [300, 700],
];

const COMMANDS = [
  "bomberman examples/bomberman.txt --replay --timers",
  "bomberman examples/bomberman.txt --seconds 1000000001 --engine reference",
  "flowers examples/garden.txt",
  "flowers examples/garden.txt --blank · --cols 12",
  "fill examples/map.txt --at 1,1 --with ~ --connectivity 8 --wrap",
  "regions examples/map.txt",
  "regions examples/map.txt --background # --json",
  "blokky examples/blokky.txt --no-header --json",
  "blokky --seed 5 --rows 3 --cols 4 --colors 1 --moves 0,0 --moves undo --moves redo --moves next",
  "blokky --seed 9 --rules samegame --colors 40 --json",
  "generate bomberman --rows 5 --cols 9 --seed 1 --density 0.4 --seconds 8",
  "generate flowers --rows 3000 --cols 3000 --seed 2",
  "generate blokky --rows 4 --cols 4 --seed 3 --colors 10",
  "bomberman examples/garden.txt --seconds 1",
  "fill examples/map.txt --at 99,0 --with x",
  "flowers --engine gpu",
];

export function digest(value) {
  const text = JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [part.constructor.name, ...part] : part));
  return text.length <= 100 ? text : createHash("sha256").update(text).digest("base64");
}

export function membersOf(object) {
  const inherited = Object.getOwnPropertyNames(Object.getPrototypeOf(object) ?? {});
  return [...Object.keys(object), ...inherited.filter((name) => !(name in Object.prototype))];
}

export function namesOf(g) {
  const owners = {
    "": g,
    "bomberman.": g.bomberman,
    "flowerField.": g.flowerField,
    "blokky.": g.blokky,
    "a Blokky game's ": g.blokky.createGame(),
    "a garden's ": g.flowerField.createGame({ rows: 2, cols: 2, flowers: 1 }),
  };
  return Object.entries(owners).flatMap(([owner, object]) =>
    membersOf(object)
      .map((name) => owner + name)
      .sort(),
  );
}

export function seededResultsOf(g) {
  const results = {};
  for (const [seed, [rows, cols]] of SHAPES.entries()) {
    const note = (name, value) => {
      results[`${name} ${rows}×${cols}`] = digest(value);
    };
    const options = { connectivity: seed & 1 ? 8 : 4, wrap: (seed & 2) !== 0 };
    const board = g.randomBoard(rows, cols, { values: [3, -1, 9, 1], weights: [7, 2, 1, 0.5], seed });
    note("randomBoard", board);
    note("many values", g.randomBoard(rows, cols, { values: [...Array(100).keys()], seed: 2 ** 32 - 1 - seed }));
    note("countNeighbors", g.countNeighbors(board, 3, options));
    note("labelRegions", g.labelRegions(board, { ...options, background: -1 }));
    note("findRegion", g.findRegion(board, rows >> 1, cols >> 1, options));
    note("toRGBA", g.toRGBA(board, { width: 9, height: 7 }));
    note("hints", [g.flowerField.format(g.flowerField.hints(board)), g.flowerField.threeBV(board)]);
    note("advance", [g.bomberman.advance(board, 1e9 + seed), g.bomberman.format(board, { timers: true })]);
    note("floodFill", [g.floodFill(board, 0, 0, 5, options), g.toRows(board)]);
    const garden = g.flowerField.createGame({ rows, cols, flowers: (rows * cols) >> 3, seed });
    const flower = garden.solution().cells.indexOf(g.FLOWER);
    note("garden", [garden.reveal(Math.floor(flower / cols), flower % cols), garden.view, garden.solution()]);
    for (const rules of ["blokky", "samegame"]) {
      const game = g.blokky.createGame({ rules, rows, cols, level: 1 + seed, seed });
      note(rules, [game.board, game.moves()]);
    }
  }
  return results;
}

export function stateOf(g, game) {
  const { level, score, remaining, status, canUndo, canRedo } = game;
  return [g.blokky.format(game.board), level, score, remaining, status, canUndo, canRedo];
}

export function savesOf(g) {
  return [
    { seed: 1 },
    { seed: 2, rows: 4, cols: 5, colors: 1, levels: 3 },
    { seed: 3, rules: "samegame", rows: 5, cols: 5, colors: 3, endPenalty: true },
    { seed: 4, board: g.blokky.parse("10 10 3\n. 3 3\n7 7 126", { header: false }) },
  ].map((options) => {
    const game = g.blokky.createGame(options);
    for (let turn = 0; turn < 7; turn++) {
      if (game.status === "levelComplete") game.nextLevel();
      const move = game.moves().at(-1);
      if (move) game.click(move.row, move.col);
    }
    game.undo();
    return { text: JSON.stringify(game), state: stateOf(g, game) };
  });
}

/** `cli` is a release's cli.js, or a function that runs its arguments. */
export function run(cli, command, ...more) {
  if (typeof cli === "function") return cli([...command.split(" "), ...more]);
  return spawnSync(process.execPath, [cli, ...command.split(" "), ...more], {
    input: "",
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
}

export function outputsOf(cli, commands = COMMANDS, runOf = run) {
  return Object.fromEntries(
    commands.map((command) => {
      const { status, stdout } = runOf(cli, command);
      return [command, [status, digest(stdout)]];
    }),
  );
}

export function flagsOf(cli, commands = ["bomberman", "flowers", "fill", "regions", "blokky", "generate", "bench"]) {
  return commands.flatMap((command) =>
    Array.from(run(cli, `${command} --help`).stdout.matchAll(/^ {2}(--[\w-]+)/gm), ([, flag]) => `${command} ${flag}`),
  );
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const dist = resolve(process.argv[2]);
  const g = await import(pathToFileURL(join(dist, "index.js")));
  const cli = join(dist, "cli.js");
  const recording = {
    names: namesOf(g),
    seeded: seededResultsOf(g),
    saves: savesOf(g),
    outputs: outputsOf(cli),
    flags: flagsOf(cli),
  };
  console.log(JSON.stringify(recording, null, 1));
}
