import { type BlokkyRules, blokky, flowerField, type GardenGame } from "../../dist/index.js";
import { garden, type Place } from "../boards";
import { bothEngines, type Contender, type Contest, copying, type Job } from "../contender";
import { MAIN } from "./sizes";

const CLICKS = 200;

function clicks(rules: BlokkyRules, size: number): Contest {
  const options = { rules, rows: size, cols: size, seed: 6 };
  // Places spread over the whole board, kept only where they remove a group.
  const rehearsal = blokky.createGame(options);
  const places: Place[] = [];
  for (let n = 0; places.length < CLICKS; n++) {
    const place: Place = [(n * 2531) % size, (n * 1567) % size];
    if (rehearsal.click(...place)) places.push(place);
  }
  const engines = bothEngines((engine): Contender => {
    const game = engine.blokky.createGame(options);
    return {
      calls: CLICKS,
      prepare(): void {
        while (game.undo());
      },
      run(): void {
        for (const place of places)
          if (!game.click(...place) || game.status !== "playing") throw new Error("a click missed");
      },
      result: (): Int8Array => game.board.cells,
    };
  });
  return { contenders: { ...engines, copy: copying(rehearsal.board) } };
}

function reveal(size: number): Contest {
  const board = garden(size, undefined, 0.01);
  const start = flowerField.hints(board).cells.indexOf(0, (size >> 1) * (size + 1));
  const engines = bothEngines((engine): Contender => {
    let game: GardenGame;
    return {
      prepare(): void {
        game = engine.flowerField.createGame({ board });
      },
      run: (): void => void game.reveal(Math.floor(start / size), start % size),
      result: (): Int8Array => game.view.cells,
    };
  });
  return { contenders: { ...engines, copy: copying(board) } };
}

export const GAME_JOBS: readonly Job[] = [
  { name: "Blokky click", sizes: [MAIN], setUp: (size) => clicks("blokky", size) },
  { name: "SameGame click", sizes: [MAIN], setUp: (size) => clicks("samegame", size) },
  { name: "garden reveal", sizes: [MAIN], setUp: reveal },
];
