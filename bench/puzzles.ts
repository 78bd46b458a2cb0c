// How well the searches play: the solver's total on 20 SameGame positions, and the time to make a no-guess garden.
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { type BlokkyOptions, blokky, flowerField } from "../dist/index.js";

const POSITIONS = 20;
const GARDENS = 501;
const [folder, longEffort = "10000000"] = process.argv.slice(2);

/** A folder's problem01.txt to problem20.txt, or else as many deals. */
const starts: BlokkyOptions[] = folder
  ? readdirSync(folder)
      .filter((name) => /^problem\d+\.txt$/.test(name))
      .map((name) => ({ board: blokky.parse(readFileSync(join(folder, name))) }))
  : Array.from({ length: POSITIONS }, (_, index) => ({ seed: index + 1 }));

function solveAll(effort: number | undefined, endPenalty: boolean): string {
  const began = performance.now();
  const games = starts.map((start) => {
    const game = blokky.createGame({ ...start, rules: "samegame", endPenalty });
    for (const move of blokky.solve(game, { effort }).moves) game.click(...move);
    return game;
  });
  const seconds = (performance.now() - began) / 1000 / games.length;
  const total = games.reduce((sum, { score }) => sum + score, 0);
  const cleared = games.filter(({ status }) => status === "won").length;
  return `${total} in all, ${cleared} of ${games.length} cleared, ${seconds.toFixed(1)} s each`;
}

function gardenTimes(): string {
  const times = Array.from({ length: GARDENS }, (_, seed) => {
    const began = performance.now();
    flowerField.createGame({ rows: 16, cols: 30, flowers: 99, seed, start: "no-guess" }).reveal(seed % 16, seed % 30);
    return performance.now() - began;
  }).sort((a, b) => a - b);
  return `a median of ${times[GARDENS >> 1].toFixed(1)} ms, and at most ${times[GARDENS - 1].toFixed(0)} ms`;
}

console.log(`${cpus()[0].model.trim()}, Node ${process.versions.node}`);
console.log(`No-guess gardens of 16×30 with 99 flowers: ${gardenTimes()}`);
console.log(`SameGame at the default effort: ${solveAll(undefined, false)}`);
console.log(`SameGame at an effort of ${longEffort}, with endPenalty: ${solveAll(Number(longEffort), true)}`);
