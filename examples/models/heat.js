// Heat spreads from warm spots, and none leaves the plate.
edges("nearest");
const diffusivity = param(0.2, 0, 0.25);
let heat = 100 * average(random() < 0.001, { radius: 4, shape: "disc" });

function step() {
  heat += diffusivity * laplacian(heat);
}
