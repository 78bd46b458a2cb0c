import type { BlokkyGame, BlokkyRules, BlokkyStatus } from "gridblast";
import { grouped, type Panel } from "../shell/panel";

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
  lost: "No moves left",
};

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
  panel.show("onward", status === "levelComplete" ? "Next level" : "Play again");
  panel.part("ending").hidden = status === "playing";
  panel.part<HTMLButtonElement>("undo").disabled = !game.canUndo;
  panel.part<HTMLButtonElement>("redo").disabled = !game.canRedo;
  panel.part<HTMLSelectElement>("rules").value = rules;
}
