import type { BlokkyGame, BlokkyRules, BlokkyStatus } from "gridblast";
import type { Panel } from "../shell/panel";
import { counted, grouped } from "../shell/words";
import type { Hint } from "./worker";

const HINTS: Readonly<Record<BlokkyRules, string>> = {
  blokky:
    "Remove groups of two or more like blocks: n blocks score n³. End with fewer blocks than the level's number to go on. Undo costs half your score.",
  samegame:
    "Remove groups of two or more like blocks: n blocks score (n − 2)², and clearing the board adds 1,000. Undo takes back only that move's points.",
};

const VERDICTS: Readonly<Record<BlokkyStatus, string>> = {
  playing: "",
  levelComplete: "Level complete",
  won: "You won!",
  lost: "Game over",
};

export function accountOf({ rules, level, status, score, remaining }: BlokkyGame): string {
  if (status === "playing") return "Pick a group of two or more like blocks.";
  if (status !== "lost")
    return `${status === "won" ? "You won" : `Level ${level} is complete`}, with ${counted(score, "point")}.`;
  const goal = rules === "blokky" && level > 1 ? `fewer than ${level}` : "none";
  return `You lost: no group remains, with ${counted(remaining, "block")} left where the goal was ${goal}. Undo still works.`;
}

export function wordsFor({ passes, exhaustive }: Hint): string {
  if (passes) return "Remove the starred group: there is a way to the goal from there.";
  if (exhaustive) return "No play reaches the goal from here. The starred group begins the best.";
  return "The starred group begins the best play found so far. The goal may still be in reach: ask again for a deeper search.";
}

export function showScoreboard(panel: Panel, game: BlokkyGame): void {
  const { rules, level, score, status } = game;
  const isBlokky = rules === "blokky";
  panel.show("score", score);
  panel.show("level", isBlokky ? `${level} of ${game.levels}` : "–");
  panel.show("remaining", game.remaining);
  panel.show("goal", isBlokky && level > 1 ? `Under ${level}` : "Clear all");
  panel.show("seed", `${game.seed}`);
  panel.show("hint", HINTS[rules]);
  panel.show("undo", isBlokky && game.canUndo ? `Undo (−${grouped(Math.ceil(score / 2))})` : "Undo");
  panel.show("verdict", VERDICTS[status]);
  panel.show("onward", status === "levelComplete" ? "Next level" : "New game");
  panel.part("retry").hidden = status !== "lost";
  panel.part("ending").hidden = status === "playing";
  panel.part<HTMLButtonElement>("undo").disabled = !game.canUndo;
  panel.part<HTMLButtonElement>("redo").disabled = !game.canRedo;
  panel.part<HTMLButtonElement>("ask").disabled = status !== "playing";
  panel.part("ending").classList.toggle("lost", status === "lost");
  panel.show(
    "winnable",
    game.winnable
      ? "Every level of this game can be passed."
      : "This is an ordinary deal, which may have no way through.",
  );
}
