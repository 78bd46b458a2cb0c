// Shows a glider gun at work, and times a large soup. Run it after a build: node examples/life.mjs
import { readFileSync } from "node:fs";
import { formatGrid, life, mapCells } from "gridblast";

const pattern = life.parse(readFileSync(new URL("glider-gun.rle", import.meta.url)));
const gun = life.create(pattern.board, pattern);
gun.step(90);
const picture = mapCells(gun.toBoard(), (state) => ".O".charCodeAt(state));
console.log(`\nLife: a glider gun at generation ${gun.generation}\n${formatGrid(picture)}`);

const [side, generations] = [8192, 500];
const soup = life.create({ rows: side, cols: side }, { edges: "wrap", density: 0.4, seed: 1 });
const began = performance.now();
soup.step(generations);
const seconds = (performance.now() - began) / 1000;
const rate = ((side * side * generations) / seconds / 1e9).toFixed(0);
console.log(
  `\nLife: ${generations} generations of a ${side}×${side} soup in ${seconds.toFixed(2)} s, or ${rate} billion cells a second`,
);
