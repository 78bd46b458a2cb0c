// Nowak and May's prisoner's dilemma (1992). Each plays its neighbours and itself, and then copies whoever scored most.
edges("wrap");
const temptation = param(1.85, 1, 2.5);
let cooperates = random() < 0.9;

function step() {
  const score = (cooperates + sum(cooperates, 8)) * (cooperates ? 1 : temptation);
  let [best, choice] = [score, cooperates];
  for (const dRow of [-1, 0, 1]) {
    for (const dCol of [-1, 0, 1]) {
      if (score.at(dRow, dCol) > best) [best, choice] = [score.at(dRow, dCol), cooperates.at(dRow, dCol)];
    }
  }
  cooperates = choice;
}
