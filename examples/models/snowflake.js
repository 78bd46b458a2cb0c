// Reiter's snowflake (2005). A cell with 1 or more is ice. The hexagons lie on a slant, so the flake does too.
edges("nearest");
const vapour = param(0.4, 0.3, 0.95);
const deposit = param(0.001, 0, 0.01);
let water = row === Math.floor(rows / 2) && col === Math.floor(cols / 2) ? 1 : vapour;

function step() {
  const isHeld = water >= 1 || sum(water >= 1, "hex") > 0;
  const free = isHeld ? 0 : water;
  water = (isHeld ? water + deposit : 0) + (free + average(free, "hex")) / 2;
}
