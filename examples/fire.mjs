// A rule of your own: a forest fire on 16 million cells. Run it after a build: node examples/fire.mjs
import { defineRule, formatGrid, mapCells, simulate } from "gridblast";

const [BARE, TREE, FIRE] = [0, 1, 2];
const rule = defineRule({
  states: 3,
  next(cell) {
    if (cell.state === FIRE) return BARE;
    if (cell.state === BARE) return cell.chance(0.01) ? TREE : BARE;
    return cell.count(FIRE) > 0 || cell.chance(0.00001) ? FIRE : TREE;
  },
});

const [side, generations] = [4096, 100];
const forest = simulate({ rows: side, cols: side }, { rule, edges: "wrap", seed: 1 });
const began = performance.now();
forest.step(generations);
const seconds = (performance.now() - began) / 1000;

const corner = forest.toBoard({ top: 0, left: 0, bottom: 15, right: 77 });
const [, trees, burning] = forest.counts.map((count) => count.toLocaleString("en"));
console.log(`Your own rule: ${generations} generations of a ${side}×${side} forest in ${seconds.toFixed(2)} s`);
console.log(`${trees} trees stand and ${burning} burn. One corner:`);
console.log(`${formatGrid(mapCells(corner, (state) => " .#".charCodeAt(state)))}\n`);
