// A game outlives the page in two ways: its seed and rules in the address, and all of it in local storage.
import type { Blokky, BlokkyGame, BlokkyRules } from "gridblast";

const KEY = "gridblast-blokky";

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function store(game: BlokkyGame): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // Where storage is full or forbidden, the game goes on unsaved.
  }
}

export function putInAddress({ seed, rules }: BlokkyGame): void {
  history.replaceState(null, "", `?${new URLSearchParams({ rules, seed: `${seed}` })}${location.hash}`);
}

/** The stored game, unless the address asks for another; and why one could not be had, if so. */
export function resume(blokky: Blokky): [game: BlokkyGame, problem?: string] {
  const address = new URLSearchParams(location.search);
  const seed = address.has("seed") ? Number(address.get("seed")) : undefined;
  const rules = (address.get("rules") ?? undefined) as BlokkyRules | undefined;
  let problem: string | undefined;
  try {
    const saved = stored();
    const game = saved === null ? undefined : blokky.restore(saved);
    if (game && game.seed === (seed ?? game.seed) && game.rules === (rules ?? game.rules)) return [game];
  } catch (error) {
    problem = `Starting anew, because ${(error as Error).message}.`;
  }
  try {
    return [blokky.createGame({ rules, seed }), problem];
  } catch (error) {
    return [blokky.createGame(), `In the address, ${(error as Error).message}.`];
  }
}
