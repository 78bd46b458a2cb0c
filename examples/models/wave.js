// A ripple passes through a lens, in which it is slower, and comes to a focus.
edges("nearest");
const damping = param(0, 0, 0.01);
let speed = Math.hypot(row - rows / 2, col - cols / 2) < rows / 4 ? 0.35 : 0.5;
let rise = 0;
let surface = Math.exp(-((Math.hypot(row - rows / 2, col - cols / 8) / 4) ** 2));

function step() {
  rise += speed ** 2 * laplacian(surface) - damping * rise;
  surface += rise;
}
