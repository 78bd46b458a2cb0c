import type { GardenStart } from "gridblast";
import type { Cell } from "../shell/cursor";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { onLetters } from "../shell/keys";
import { prepareFor } from "../shell/menus";
import type { Panel } from "../shell/panel";
import { counted, grouped, placeOf } from "../shell/words";
import { addControls } from "../viewport/controls";
import { MAX_CHANGED } from "../viewport/marks";
import { CLOSE_UP_SCALE } from "../viewport/viewport";
import { Session } from "../work/session";
import { paintSquare } from "./look";
import type { Doc, Gardener, Outcome, State } from "./worker";

const MAX_NO_GUESS_SIDE = 100;
/** What a move uncovers is brought closer if it would fill fewer pixels than this. */
const NOTICEABLE_PIXELS = 2500;
const PLAYING_SCALE = 24;

const FIRST_MOVES: Readonly<Record<GardenStart, string>> = {
  safe: "Pick any square: the first is always safe.",
  opening: "Pick any square: the first opens some ground.",
  "no-guess": "Pick any square. From there, the numbers clear this garden without a guess.",
};

function wordsFor(outcome: Outcome): string {
  switch (outcome.kind) {
    case "uncovered":
      return `Uncovered ${counted(outcome.squares, "square")}.`;
    case "flagged":
      return "Flag set.";
    case "unflagged":
      return "Flag removed.";
    case "under a flag":
      return "That square has a flag, so it stays covered.";
    case "no chord":
      return `This ${outcome.number} has ${counted(outcome.flags, "flag")} around it. With exactly ${outcome.number}, a tap reveals the rest.`;
    case "nothing":
      return "That square is already uncovered.";
  }
}

function account({ status, start = "safe", clicks, threeBV = 0, wrongFlags, outcome }: State): string {
  if (status === "won")
    return `You won! Cleared in ${counted(clicks, "click")}. This garden's 3BV is ${grouped(threeBV)}.`;
  if (status === "lost") {
    const flags = wrongFlags > 0 ? `, with ${counted(wrongFlags, "wrong flag")} crossed out` : "";
    return `You lost: you stepped on a flower. It is marked in red${flags}.`;
  }
  if (outcome) return wordsFor(outcome);
  return clicks === 0 ? FIRST_MOVES[start] : "Your garden is as you left it.";
}

export async function startGarden(panel: Panel): Promise<void> {
  let shown: State | undefined;
  /** The start that the visitor wants, where the size allows it. */
  let wanted = panel.value("start");
  const session = new Session<Doc, State, Gardener>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    paintCell: paintSquare,
    show(state: State, isNew: boolean): void {
      const { rows, cols, start, status, moves, work } = state;
      shown = state;
      if (isNew) {
        panel.setValue("size", `${rows},${cols},${work?.doc.garden.flowers}`);
        if (cols <= MAX_NO_GUESS_SIDE || start !== "opening") wanted = `${start}`;
        offerStarts();
      }
      panel.show("flowers", state.flowersLeft);
      panel.show("remaining", state.covered);
      panel.show("clicks", state.clicks);
      panel.show("three-bv", state.threeBV ?? "–");
      panel.part<HTMLButtonElement>("hint").disabled = status !== "playing";
      panel.say(account(state), status === "lost");
      panel.root.classList.toggle("won", status === "won");
      session.viewport.marks = { changed: status === "won" ? [] : moves.slice(-MAX_CHANGED) };
    },
  });
  const { viewport } = session;
  const { camera } = viewport;

  function chosen(): Doc {
    const [rows, cols, flowers] = panel.value("size").split(",").map(Number);
    return {
      garden: { rows, cols, flowers, start: panel.value("start") as GardenStart, seed: randomSeed() },
      clicks: 0,
    };
  }

  function offerStarts(): void {
    const option = panel.find<HTMLOptionElement>('[value="no-guess"]');
    option.disabled = chosen().garden.cols > MAX_NO_GUESS_SIDE;
    panel.setValue("start", option.disabled && wanted === option.value ? "opening" : wanted);
  }

  /** From afar, zooms in on a square where it lies, so that it stays under the pointer. */
  function approach(cell: Cell): void {
    if (camera.scale < CLOSE_UP_SCALE) camera.lookAt(cell, PLAYING_SCALE, camera.pointAt(cell));
    camera.bringIntoView(cell);
    viewport.refresh();
  }

  async function move(method: "reveal" | "toggleFlag", cell: Cell): Promise<void> {
    const { outcome, status, moves } = await session.change((gardener) => gardener[method](chosenBackend(), cell));
    const squares = outcome?.kind === "uncovered" ? outcome.squares : 1;
    if (status === "lost") approach(moves[moves.length - 1]);
    else if (camera.scale < CLOSE_UP_SCALE && squares * camera.scale ** 2 < NOTICEABLE_PIXELS) approach(cell);
  }

  async function hint(): Promise<void> {
    if (shown?.status !== "playing") return;
    if (shown.clicks === 0) return panel.say(account({ ...shown, outcome: undefined }));
    const safe = await session.call((gardener) => gardener.hint(), "Thinking…");
    if (!safe) {
      const flags = shown.flowersLeft < (session.doc?.garden.flowers ?? 0) ? ", unless one of your flags is wrong" : "";
      return panel.say(`Found no square that the numbers prove safe. You may have to guess${flags}.`);
    }
    viewport.marks = { ...viewport.marks, outlined: [safe] };
    approach(safe);
    viewport.moveCursor(safe, false);
    panel.say(`The numbers prove that the outlined square, at ${placeOf(safe)}, is safe.`);
  }

  prepareFor(panel, "new", "size", "start");
  panel.on("size", "change", () => {
    offerStarts();
    if (panel.value("start") !== wanted) panel.say("Press New to start. A garden of this size may need a guess.");
  });
  panel.on("start", "change", () => {
    wanted = panel.value("start");
  });
  panel.on("new", "click", () => session.replace(chosen(), undefined, "Planting…"));
  panel.on("hint", "click", hint);
  onLetters(panel, { h: hint });
  addControls(panel, session, {
    press: (cell) => move(panel.choice("tool") === "flag" ? "toggleFlag" : "reveal", cell),
    mark: (cell) => move("toggleFlag", cell),
  });
  await session.start(chosen);
}
