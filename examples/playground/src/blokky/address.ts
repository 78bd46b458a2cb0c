// A game's deal, in the page's address.
import type { BlokkyGame, BlokkyRules, SavedGame } from "gridblast";

export interface Deal {
  readonly rules?: BlokkyRules;
  readonly seed?: number;
  readonly winnable?: boolean;
}

/** A link with a seed that does not say `winnable` means that seed's ordinary deals. */
export function addressedDeal(): Deal {
  const address = new URLSearchParams(location.search);
  const winnable = address.get("winnable") ?? (address.has("seed") ? "0" : undefined);
  return {
    rules: (address.get("rules") ?? undefined) as BlokkyRules | undefined,
    seed: address.has("seed") ? Number(address.get("seed")) : undefined,
    winnable: winnable === undefined ? undefined : !/^(0|false|no|off)$/i.test(winnable),
  };
}

export function isOfDeal(game: SavedGame, { rules, seed, winnable }: Deal): boolean {
  const isOfKind = winnable === undefined || winnable === (game.winnable ?? false);
  return isOfKind && game.seed === (seed ?? game.seed) && game.rules === (rules ?? game.rules);
}

export function putInAddress({ seed, rules, winnable }: BlokkyGame): void {
  const query = new URLSearchParams({ rules, seed: `${seed}`, ...(winnable && { winnable: "1" }) });
  history.replaceState(null, "", `?${query}${location.hash}`);
}
