// Fire runs uphill and downwind. Give `elevation` in metres and `fuel` from 0 to 1 as maps.
edges("zero");
const spread = param(0.55, 0, 1);
const eastWind = param(0.2, -1, 1);
const cellSize = param(30, 1, 100);
let elevation = 150 * Math.sin(row / 20) * Math.cos(col / 30);
let fuel = 1;
let burning = Math.hypot(row - rows / 2, col - cols / 2) < 2;
let burnt = 0;

function step() {
  let spared = 1;
  for (const [dRow, dCol] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const slope = (elevation - elevation.at(dRow, dCol)) / cellSize;
    const chance = fuel * spread * Math.exp(2 * slope + eastWind * dCol);
    if (burning.at(dRow, dCol)) spared *= 1 - Math.min(1, chance);
  }
  burnt = burnt || burning;
  burning = !burnt && random() >= spared;
}
