// Gray-Scott: two chemicals react and spread. Feed and kill choose spots, mazes or waves (Pearson, 1993).
edges("wrap");
const feed = param(0.029, 0.01, 0.08);
const kill = param(0.057, 0.04, 0.07);
let food = 1;
let catalyst = sum(random() < 0.0005, { radius: 4, shape: "disc" }) > 0 ? 0.5 : 0;

function step() {
  const eaten = food * catalyst ** 2;
  food += 0.16 * laplacian(food) - eaten + feed * (1 - food);
  catalyst += 0.08 * laplacian(catalyst) + eaten - (feed + kill) * catalyst;
}
