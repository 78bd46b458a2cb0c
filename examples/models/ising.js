// Ising's magnet, by Metropolis's rule on one colour of a checkerboard at a time. It melts at 2.269.
edges("wrap");
const temperature = param(2.269, 1, 4);
let spin = 1;

function step() {
  const energyToFlip = 2 * spin * sum(spin, 4);
  const flips = random() < Math.exp(-energyToFlip / temperature);
  if (flips && (evenRow !== evenCol) === evenGeneration) spin = -spin;
}
