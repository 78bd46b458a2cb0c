// The command without a player: it makes the moves that were given or found, and writes the position.

import { type Blokky, blokky as defaultBlokky } from "../../../games/blokky";
import type { BlokkyGame, Solution } from "../../../games/blokky/types";
import { digitGlyphs } from "../../../games/blokky/write";
import { stringOf } from "../../../text/encoding";
import { isPicture, namedFormat } from "../../boards/out-name";
import { writeBoard } from "../../boards/write-game";
import { concerning, Failure } from "../../failure";
import { type Output, withOutput } from "../../io/output";
import type { Move, Options } from "./options";

const BYTES_PER_WRITE: number = 1 << 20;

function applyMove(game: BlokkyGame, move: Move, name: string): void {
  if (move === "next") game.nextLevel();
  else if (move === "undo" || move === "redo") {
    if (!game[move]()) throw new Failure(`${name}: there is nothing to ${move}`);
  } else if (!game.click(...move)) {
    throw new Failure(
      `${name}: that cell is empty or has no like neighbour; places are ROW,COL from 0 at the top left`,
    );
  }
}

/** A large board's text outgrows a string, so it goes a slice at a time. */
async function writeResult(
  output: Output,
  blokky: Blokky,
  game: BlokkyGame,
  json: boolean | undefined,
  solution: Solution | undefined,
): Promise<void> {
  const { level, score, remaining, status } = game;
  const text = blokky.formatBytes(game.board);
  if (json) await output.write('{"board":["');
  for (let at = 0; at < text.length; at += BYTES_PER_WRITE) {
    const slice = text.subarray(at, at + BYTES_PER_WRITE);
    await output.write(json ? stringOf(slice).replaceAll("\n", '","') : slice);
  }
  await output.write(
    json
      ? `"],${JSON.stringify({ level, score, remaining, status, moves: solution?.moves, exhaustive: solution?.exhaustive }).slice(1)}\n`
      : `\nlevel ${level}\nscore ${score}\nremaining ${remaining}\nstatus ${status}\n${solution ? `moves ${solution.moves.join(" ")}\n` : ""}`,
  );
}

export async function report(game: BlokkyGame, options: Options): Promise<void> {
  const { out, moves = [], json, effort } = options;
  const blokky = defaultBlokky;
  for (const [index, move] of moves.entries()) {
    const name = `move ${index + 1} (${move})`;
    concerning(name, () => applyMove(game, move, name));
  }
  const solution = options.solve ? concerning("cannot solve", () => blokky.solve(game, { effort })) : undefined;
  for (const move of solution?.moves ?? []) game.click(...move);
  if (!json && (isPicture(out) || namedFormat(out)))
    return writeBoard(out, { glyphs: digitGlyphs, palette: [] }, [game]);
  return withOutput(out, (output) => writeResult(output, blokky, game, json, solution));
}
