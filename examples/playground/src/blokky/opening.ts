// Which game the tab opens with.
import type { Blokky, BlokkyGame, SavedGame } from "gridblast";
import { messageOf } from "../shell/plainly";
import { recall, remember } from "../shell/settings";
import { grouped } from "../shell/words";
import type { Autosave } from "../work/autosave";
import type { Work } from "../work/store";
import { addressedDeal, isOfDeal } from "./address";

/** Where the first playground kept its one game, in local storage. */
const FIRST_KEY = "blokky";

export function workOf(game: BlokkyGame): Work<SavedGame> {
  const { rules, level, score } = game;
  const title = `${rules === "blokky" ? `Blokky, level ${level}` : "SameGame"}, score ${grouped(score)}`;
  return { doc: game.toJSON(), title, isOwn: level > 1 || game.canUndo || game.canRedo };
}

/** The same level from its first position, with no points. */
export function restarted(blokky: Blokky, game: BlokkyGame): BlokkyGame {
  const { rules, rows, cols, seed, level, levels, colors, endPenalty, winnable, board } = game.toJSON();
  const start = board ? { board: blokky.parse(board.join("\n"), { header: false }) } : { rows, cols };
  return blokky.createGame({ rules, seed, level, levels, colors, endPenalty, winnable, ...start });
}

/** Moves the first playground's game to the store. It leaves its old place only once it is in the new one. */
async function moveFirstSave(blokky: Blokky, autosave: Autosave<SavedGame>): Promise<void> {
  const saved = recall("localStorage", FIRST_KEY);
  if (saved !== null && (await autosave.add({ ...workOf(blokky.restore(saved)), isOwn: true }))) {
    remember("localStorage", FIRST_KEY, null);
  }
}

/** A kept game of the deal that the address asks for, or else a new one; and what went wrong on the way, if anything. */
export async function openingGame(
  blokky: Blokky,
  autosave: Autosave<SavedGame>,
): Promise<[game: BlokkyGame, problem?: string]> {
  const deal = addressedDeal();
  let problem: string | undefined;
  const note = (error: unknown): void => {
    problem = `A kept game did not open, because ${messageOf(error)}.`;
  };
  await moveFirstSave(blokky, autosave).catch(note);
  try {
    const slot = await autosave.find((saved) => isOfDeal(saved, deal));
    if (slot) {
      const kept = blokky.restore(slot.work.doc);
      autosave.resume(slot);
      return [kept, problem];
    }
  } catch (error) {
    note(error);
  }
  let game: BlokkyGame;
  try {
    game = blokky.createGame({ ...deal, winnable: deal.winnable ?? true });
  } catch (error) {
    game = blokky.createGame({ winnable: true });
    problem = `In the address, ${messageOf(error)}.`;
  }
  autosave.begin(workOf(game));
  return [game, problem];
}
