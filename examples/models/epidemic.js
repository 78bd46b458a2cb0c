// An SIR epidemic that is quick in towns and dies out between them. Give `people` a map of density, with 1 as usual.
edges("nearest");
const contact = param(0.2, 0, 0.5);
const recovery = param(0.1, 0.01, 0.5);
let people = 0.3 + 200 * average(average(random() < 0.002, { radius: 6, shape: "disc" }), { radius: 4 });
let susceptible = people;
let recovered = 0;
let infected = random() < 0.0003 ? 0.1 : 0;

function step() {
  const caught = susceptible * (1 - Math.exp(-contact * average(infected, { radius: 2, shape: "disc" })));
  const cured = recovery * infected;
  susceptible -= caught;
  recovered += cured;
  infected += caught - cured;
}
