// The hodgepodge machine (Gerhardt and Schuster, 1989), whose spirals are those of the Belousov-Zhabotinsky reaction.
edges("wrap");
const growth = param(28, 1, 100);
const ILL = 200;
let state = Math.floor(random() * (ILL + 1));

function step() {
  const infected = sum(state > 0 && state < ILL, 8);
  const ill = sum(state === ILL, 8);
  if (state === 0) state = Math.floor(infected / 3) + Math.floor(ill / 3);
  else if (state === ILL) state = 0;
  else state = Math.min(ILL, Math.floor((state + sum(state, 8)) / (infected + ill + 1) + growth));
}
