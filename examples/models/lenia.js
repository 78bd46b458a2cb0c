// Lenia (Chan, 2019): Life with smooth states, space and time. A cell grows when the ring around it is just full enough.
edges("wrap");
const ideal = param(0.15, 0.1, 0.35);
const tolerance = param(0.017, 0.01, 0.06);
const shell = (r) => (r > 0 && r < 1 ? Math.exp(4 - 1 / (r * (1 - r))) : 0);
const ring = kernel(13, (dRow, dCol) => shell(Math.hypot(dRow, dCol) / 13));
let life = sum(random() < 0.0004, { radius: 10 }) > 0 ? random() * 0.6 : 0;

function step() {
  const misfit = (average(life, ring) - ideal) / tolerance;
  life += 0.1 * (2 * Math.exp(-(misfit ** 2) / 2) - 1);
  life = Math.min(1, Math.max(0, life));
}
