import { type BlokkyRules, blokky, createBoard, EMPTY, flowerField, type GardenGame } from "../../dist/index.js";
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

const PLAYOUTS = 100;

/** Random games to the end, as a bot plays them. A release that has no `clone` deals the game again. */
function playouts(size: number): Contest {
  const options = { rules: "samegame", rows: size, cols: size, seed: 1 } as const;
  const engines = bothEngines((engine): Contender => {
    const start = engine.blokky.createGame(options);
    const scores = new Int32Array(PLAYOUTS);
    return {
      calls: PLAYOUTS,
      run(): void {
        for (let index = 0, state = 1; index < PLAYOUTS; index++) {
          const game = start.clone?.() ?? engine.blokky.createGame(options);
          for (let moves = game.moves(); moves.length > 0; moves = game.moves()) {
            state = (Math.imul(state, 1664525) + 1013904223) | 0;
            const { row, col } = moves[(state >>> 8) % moves.length];
            game.click(row, col);
          }
          scores[index] = game.score;
        }
      },
      result: (): Int32Array => scores,
    };
  });
  return { contenders: engines };
}

/** A click, the check for the game's end and an undo, with six blocks left on a board of two long rows. */
function nearlyEmpty(size: number): Contest {
  const board = createBoard(2, (size * size) / 2, { fill: EMPTY });
  board.cells.set([0, 0, 1, 2, 1, 2], board.cols);
  const engines = bothEngines((engine): Contender => {
    const game = engine.blokky.createGame({ rules: "samegame", board });
    return {
      run(): void {
        if (!game.click(1, 0) || game.status !== "lost" || !game.undo()) throw new Error("a click missed");
      },
      result: (): Int8Array => game.board.cells,
    };
  });
  return { contenders: engines };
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
  { name: "SameGame click on 6 cells", sizes: [MAIN], setUp: nearlyEmpty },
  { name: "SameGame playout", sizes: [15], setUp: playouts },
  { name: "garden reveal", sizes: [MAIN], setUp: reveal },
];
