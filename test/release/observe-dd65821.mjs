// What commit dd65821 added to what observe.mjs sees.
// A recording is a promise, so the cases here may not change.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as first from "./observe.mjs";

const { digest, membersOf, run, stateOf } = first;

const RULES = ["B3/S23", "s23/b36", "B1/S1V", "345/2/4", "B2/S/C3", "12/34/127V", "B013/S24"];
const FORMATS = ["npy", "png", "pnm", "csv", "json", "map", "rle", "cells", "text"];
const PATTERNS = [
  "#C A glider\nx = 3, y = 3, rule = b3/s23\nbo$2bo$3o!",
  "x = 4, y = 2, rule = 345/2/4:T9,6\n.ABC$2A!",
  "#CXRLE Pos=-2,-1\nx = 2, y = 1, rule = 23/36:P8,4\n2o!",
  "#r 23/3\n3o2$o!",
  "!Name: a boat\nOO\nO.O\n.O",
];

const COMMANDS = [
  "life examples/glider-gun.rle --generations 300",
  "life examples/glider-gun.rle --generations 3000 --json --threads 2",
  "life examples/glider-gun.rle --generations 40 --rule 345/2/4 --edges wrap --engine reference",
  "life examples/map.txt --generations 3 --rule B678/S345678 --edges alive",
  "distances examples/map.txt --from 1,1 --walls # --json",
  "distances examples/map.txt --from 1,1 --from 3,3 --limit 4 --connectivity 8",
  "path examples/map.txt --from 1,1 --to 3,3 --walls #",
  "path examples/map.txt --from 1,1 --to 3,3 --walls # --connectivity 8 --json",
  "regions examples/map.txt --stats",
  "blokky --seed 4 --winnable --json",
  "bomberman examples/bomberman.txt --seconds 5 --timers",
  "generate life --rows 9 --cols 90 --seed 4 --density 0.3",
  "life examples/glider-gun.rle",
];
const WRITERS = [
  ...["npy", "csv", "tsv", "json", "pgm", "pbm", "rle", "cells", "txt"].map((type) => [
    "life examples/glider-gun.rle --generations 50",
    type,
  ]),
  ["convert examples/map.txt", "map"],
  ["regions examples/map.txt", "npy"],
  ["distances examples/map.txt --from 1,1", "csv"],
  ["blokky --seed 4", "json"],
];

export function namesOf(g, { files, parallel }) {
  const owners = {
    "life.": g.life,
    "a simulation's ": g.life.create({ rows: 1, cols: 1 }),
    "files: ": files,
    "parallel: ": parallel,
  };
  const added = Object.entries(owners).flatMap(([owner, object]) => membersOf(object).map((name) => owner + name));
  return [...first.namesOf(g), ...added.sort()];
}

// These three and the shrunken picture's palette undo changes that CHANGELOG.md lists, so that all else is still compared.

function withoutLiveEdges(rle) {
  return rle.replace(/^#C gridblast edges=alive\n(.*):P\d+,\d+/, "$1");
}

function runOf(cli, command, ...more) {
  const { status, stdout } = run(cli, command.replace(/^life/, "life --no-resume"), ...more);
  return { status, stdout: withoutLiveEdges(stdout) };
}

function withPlainMeans(measures, { labels }, cols) {
  const meansOf = (placeOf) => {
    const sums = new Float64Array(measures.count + 1);
    for (const [index, label] of labels.entries()) if (label > 0) sums[label] += placeOf(index);
    return sums.map((sum, label) => sum && sum / measures.sizes[label]);
  };
  return {
    ...measures,
    meanRow: meansOf((index) => Math.floor(index / cols)),
    meanCol: meansOf((index) => index % cols),
  };
}

function noteLife(g, note) {
  for (const [seed, rule] of RULES.entries()) {
    for (const edges of ["dead", "alive", "wrap", ...(rule.startsWith("B0") ? [] : ["grow"])]) {
      const simulation = g.life.create({ rows: 37, cols: 131 }, { rule, edges, density: 0.35, seed });
      const board = simulation.toBoard();
      simulation.step(19);
      simulation.set(3, 4, 1);
      simulation.paste(g.fromRows([[1, 0, 1]]), 9, 9);
      simulation.step();
      const { generation, population, bounds } = simulation;
      const live = [...g.toRGBA(g.fromRows([[1]])).data];
      const shrunken = simulation.toRGBA({ width: 11, palette: (state) => (state > 0 ? live : undefined) });
      const text = withoutLiveEdges(g.life.format(simulation));
      note(`${rule} ${edges}`, [
        simulation.rule,
        generation,
        population,
        bounds,
        text,
        [simulation.toRGBA(), shrunken],
      ]);
      if (edges === "grow") continue;
      for (const generations of [1, 6]) g.life.step(board, generations, { rule, edges });
      note(`${rule} ${edges} in place`, withoutLiveEdges(g.life.format(board, { rule, edges })));
    }
  }
  for (const [index, text] of PATTERNS.entries()) note(`pattern ${index}`, g.life.parse(text));
}

function noteSearches(g, note) {
  for (const seed of [0, 1, 2, 3]) {
    const options = { connectivity: seed & 1 ? 8 : 4, wrap: (seed & 2) !== 0 };
    const map = g.randomBoard(70, 150, { values: [0, 1, 2], weights: [7, 1, 1], seed });
    const [start, goal] = [
      { row: 0, col: 0 },
      { row: 50, col: 120 },
    ];
    map.cells[0] = map.cells[50 * 150 + 120] = 0;
    note(`distances ${seed}`, g.distances(map, [start, goal], { ...options, through: [0, 2], limit: 60 }));
    note(`findPath ${seed}`, g.findPath(map, start, goal, options));
    const [measures, labels] = [g.measureRegions, g.labelRegions].map((call) =>
      call(map, { ...options, background: 0 }),
    );
    note(`measureRegions ${seed}`, options.wrap ? withPlainMeans(measures, labels, map.cols) : measures);
    note(`cells ${seed}`, [g.countCells(map, [1, 2]), g.mapCells(map, (value) => 5 - value)]);
    const image = g.toRGBA(map);
    note(`fillImage ${seed}`, [g.fillImage(image, 0, 0, "#123456", { tolerance: 9 * seed }), image]);
  }
}

function noteDeals(g, note) {
  for (const seed of [1, 2, 3]) {
    const game = g.blokky.createGame({ seed, winnable: true, level: seed });
    note(`winnable ${seed}`, [stateOf(g, game), JSON.stringify(game)]);
    const garden = g.flowerField.createGame({ rows: 9, cols: 9, flowers: 10, start: "no-guess", seed });
    note(`no-guess ${seed}`, [garden.reveal(4, 4), garden.solution(), JSON.stringify(garden)]);
  }
}

export function seededResultsOf(g) {
  const results = {};
  for (const noteAll of [noteLife, noteSearches, noteDeals]) {
    noteAll(g, (name, value) => {
      results[name] = digest(value);
    });
  }
  return results;
}

/** Each file's bytes in base64, and what it is read as. */
export function filesOf(g, { readBoard, writeBoard }) {
  return FORMATS.map((format) => {
    const values = { rle: [0, 1], cells: [0, 1], map: [46, 64], text: [35, 46] }[format] ?? [0, 7, 100];
    const bytes = writeBoard(g.randomBoard(5, 9, { values, seed: 1 }), format);
    return { format, base64: Buffer.from(bytes).toString("base64"), read: digest(readBoard(bytes, { format })) };
  });
}

export function outputsOf(cli) {
  const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
  const written = WRITERS.map(([command, type], index) => {
    const file = join(folder, `${index}.${type}`);
    const { status } = runOf(cli, command, "--out", file);
    return [`${command} --out .${type}`, [status, status === 0 ? digest(readFileSync(file, "latin1")) : null]];
  });
  rmSync(folder, { recursive: true });
  return { ...first.outputsOf(cli, COMMANDS, runOf), ...Object.fromEntries(written) };
}

export function flagsOf(cli) {
  const commands = "life bomberman flowers fill regions distances path convert blokky generate bench";
  return first.flagsOf(cli, commands.split(" "));
}
