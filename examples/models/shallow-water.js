// A dam breaks, and the water runs round a hill. Speeds lie between the cells, on each one's east and south side.
edges("zero");
const gravity = param(0.1, 0.01, 0.2);
const drag = param(0.002, 0, 0.05);
let ground = Math.exp(-((Math.hypot(row - rows / 2, col - 0.6 * cols) / (rows / 8)) ** 2));
let [east, south] = [0, 0];
let depth = Math.max(0, (col < cols / 4 ? 1 : 0.2) - ground);

function step() {
  // Water leaves with the depth of the cell that it comes from, and a dry cell gives none.
  const upstream = (speed, dRow, dCol) => (speed > 0 ? depth : depth.at(dRow, dCol));
  const pushed = (speed, dRow, dCol) => (1 - drag) * speed + gravity * (ground + depth - (ground + depth).at(dRow, dCol));
  const limited = (speed, dRow, dCol) => (upstream(speed, dRow, dCol) > 1e-4 ? Math.min(0.25, Math.max(-0.25, speed)) : 0);
  east = col < cols - 1 ? limited(pushed(east, 0, 1), 0, 1) : 0;
  south = row < rows - 1 ? limited(pushed(south, 1, 0), 1, 0) : 0;
  const [toEast, toSouth] = [east * upstream(east, 0, 1), south * upstream(south, 1, 0)];
  depth += toEast.at(0, -1) - toEast + toSouth.at(-1, 0) - toSouth;
}
