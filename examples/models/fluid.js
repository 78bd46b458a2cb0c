// A stream sheds vortices behind a post, by the lattice Boltzmann method. Nine fields hold what moves each way.
edges("wrap");
const inflow = param(0.1, 0, 0.15);
const viscosity = param(0.02, 0.01, 0.2);
const WEIGHTS = [4 / 9, 1 / 9, 1 / 36];
const balance = (dRow, dCol, mass, down, right) =>
  WEIGHTS[dRow ** 2 + dCol ** 2] *
  mass *
  (1 + 3 * (dRow * down + dCol * right) + 4.5 * (dRow * down + dCol * right) ** 2 - 1.5 * (down ** 2 + right ** 2));
const stream = (dRow, dCol) => balance(dRow, dCol, 1, 0, inflow);
let wall = Math.hypot(row - rows / 2 - 0.3, col - cols / 5) < rows / 16;
let still = stream(0, 0);
let [n, s, w, e] = [stream(-1, 0), stream(1, 0), stream(0, -1), stream(0, 1)];
let [nw, ne, sw, se] = [stream(-1, -1), stream(-1, 1), stream(1, -1), stream(1, 1)];
let swirl = 0;

function step() {
  const mass = still + n + s + w + e + nw + ne + sw + se;
  const down = wall ? 0 : (sw + s + se - nw - n - ne) / mass;
  const right = wall ? 0 : (ne + e + se - nw - w - sw) / mass;
  // What leaves a cell: the stream's own at the inlet, what came the other way at a wall, and else nearer to balance.
  const relaxed = (f, dRow, dCol) => f + (balance(dRow, dCol, mass, down, right) - f) / (3 * viscosity + 0.5);
  const move = (f, back, dRow, dCol) =>
    (col === 0 ? stream(dRow, dCol) : wall ? back : relaxed(f, dRow, dCol)).at(-dRow, -dCol);
  still = move(still, still, 0, 0);
  [n, s] = [move(n, s, -1, 0), move(s, n, 1, 0)];
  [w, e] = [move(w, e, 0, -1), move(e, w, 0, 1)];
  [nw, se] = [move(nw, se, -1, -1), move(se, nw, 1, 1)];
  [ne, sw] = [move(ne, sw, -1, 1), move(sw, ne, 1, -1)];
  swirl = down.at(0, 1) - down.at(0, -1) - right.at(1, 0) + right.at(-1, 0);
}
