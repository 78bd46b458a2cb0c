import { checkBoard, checkInteger, invalidArgument } from "../../board/checks";
import { checkOptions } from "../../board/options";
import { MAX_SEED } from "../../operations/random/stream";
import { type Game, SETUP } from "./game";
import { RULE_SETS } from "./rules";
import { bestLine, checkSearchable, DEFAULT_EFFORT } from "./solver";
import type { BlokkyGame, Solution, SolveOptions } from "./types";

export function solve(game: BlokkyGame, options: SolveOptions = {}): Solution {
  const setup = (game as Game | undefined)?.[SETUP];
  if (!setup) throw invalidArgument("game", "a game from blokky.createGame or blokky.restore", game);
  const { effort = DEFAULT_EFFORT, seed = 0 } = checkOptions("blokky.solve", options, ["effort", "seed"]);
  checkInteger("effort", effort, 1);
  checkInteger("seed", seed, 0, MAX_SEED);
  const { board, rules, level, levels, score, status } = game;
  checkBoard(board);
  checkSearchable(board, "solve");
  if (status !== "playing") return { moves: [], score, status, exhaustive: true };
  const { allowed, outcome } = RULE_SETS[rules];
  const { line, isExhaustive } = bestLine(
    { board, rules, allowed: allowed(level), endPenalty: setup.endPenalty },
    effort,
    seed,
  );
  return {
    moves: line.cells.map((cell) => [Math.floor(cell / board.cols), cell % board.cols]),
    score: score + line.points,
    status: outcome({ remaining: line.remaining, level, levels }),
    exhaustive: isExhaustive,
  };
}
