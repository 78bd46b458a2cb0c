// Which game the tab opens with.
import type { Blokky, BlokkyGame, SavedGame } from "gridblast";
import { messageOf } from "../shell/plainly";
import { recall, remember } from "../shell/settings";
import { counted, grouped, placeOf } from "../shell/words";
import type { Autosave } from "../work/autosave";
import type { Work } from "../work/store";
import { addressedDeal, type Deal, isOfDeal } from "./address";

/** Where the first playground kept its one game, in local storage. */
const FIRST_KEY = "blokky";

export function workOf(game: BlokkyGame): Work<SavedGame> {
  const { rules, level, score } = game;
  const title = `${rules === "blokky" ? `Blokky, level ${level}` : "SameGame"}, score ${grouped(score)}`;
  const doc = game.toJSON();
  const moves = doc.moves.map(([row, col], index) => `move ${index + 1} at ${placeOf({ row, col })}`);
  const details = [`seed ${game.seed}`, counted(game.remaining, "block"), `${doc.undone} undone`, ...moves];
  return { doc, title, details, isOwn: level > 1 || game.canUndo || game.canRedo };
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

/** Which kept games the page may open with. */
function keptFor(deal: Deal, { hasOpened }: Autosave<SavedGame>): (saved: SavedGame) => boolean {
  const [{ type }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // After Back, the address may still name a game that has since been left.
  if (type === "reload" && hasOpened) return () => true;
  const isLink = type === "navigate" && deal.seed !== undefined;
  return (saved) => !isLink && isOfDeal(saved, deal);
}

/** A kept game, or else a new one of the deal that the address asks for; and what went wrong on the way, if anything. */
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
    const slot = await autosave.find(keptFor(deal, autosave));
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
