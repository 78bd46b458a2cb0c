// The models that are timed. Each starts from the same board as its rivals.

export const HEAT = `
  edges("nearest");
  const rate = param(0.2);
  let u = random();
  function step() { u += rate * laplacian(u); }`;

export const GRAY_SCOTT = `
  edges("wrap");
  const feed = param(0.029), kill = param(0.057);
  let u = 1 - random() / 2, v = random() / 2;
  function step() {
    const eaten = u * v * v;
    u += 0.16 * laplacian(u) - eaten + feed * (1 - u);
    v += 0.08 * laplacian(v) + eaten - (feed + kill) * v;
  }`;

export const WAVE = `
  edges("nearest");
  let speed = 0.3 + random() / 5, rise = 0, surface = random();
  function step() {
    rise += speed * speed * laplacian(surface);
    surface += rise;
  }`;

export const FLUID = `
  edges("wrap");
  const omega = param(1.5);
  const near = (weight) => weight * (1 + random() / 20);
  let still = near(4 / 9), n = near(1 / 9), s = near(1 / 9), w = near(1 / 9), e = near(1 / 9);
  let nw = near(1 / 36), ne = near(1 / 36), sw = near(1 / 36), se = near(1 / 36);
  function step() {
    const mass = still + n + s + w + e + nw + ne + sw + se;
    const down = (sw + s + se - nw - n - ne) / mass, right = (ne + e + se - nw - w - sw) / mass;
    const base = 1 - 1.5 * (down * down + right * right);
    const relaxed = (f, weight, along) => f + omega * (weight * mass * (base + along * (3 + 4.5 * along)) - f);
    still = relaxed(still, 4 / 9, 0);
    n = relaxed(n, 1 / 9, -down).at(1, 0);
    s = relaxed(s, 1 / 9, down).at(-1, 0);
    w = relaxed(w, 1 / 9, -right).at(0, 1);
    e = relaxed(e, 1 / 9, right).at(0, -1);
    nw = relaxed(nw, 1 / 36, -(down + right)).at(1, 1);
    ne = relaxed(ne, 1 / 36, right - down).at(1, -1);
    sw = relaxed(sw, 1 / 36, down - right).at(-1, 1);
    se = relaxed(se, 1 / 36, down + right).at(-1, -1);
  }`;

export const LENIA = `
  edges("wrap");
  const shell = (r) => (r <= 1 ? Math.exp(-(((r - 0.5) / 0.15) ** 2) / 2) : 0);
  const ring = kernel(13, (dRow, dCol) => shell(Math.hypot(dRow, dCol) / 13));
  let a = random() * 0.3;
  function step() {
    const misfit = (average(a, ring) - 0.15) / 0.017;
    a = Math.min(1, Math.max(0, a + 0.2 * Math.exp(-(misfit ** 2) / 2) - 0.1));
  }`;

export const ISING = `
  edges("wrap");
  const temperature = param(2);
  let spin = 1;
  function step() {
    const flips = random() < Math.exp((-2 * spin * sum(spin, 4)) / temperature);
    if (flips && (evenRow === evenCol) === evenGeneration) spin = -spin;
  }`;
