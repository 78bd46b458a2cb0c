import type { BombermanEvent } from "gridblast";
import { cellOfIndex } from "../shell/cursor";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { onFile } from "../shell/files";
import { prepareFor } from "../shell/menus";
import type { Panel } from "../shell/panel";
import { Runner } from "../shell/runner";
import { counted, grouped, placeOf, shapeOf } from "../shell/words";
import { addControls } from "../viewport/controls";
import { MAX_CHANGED } from "../viewport/marks";
import { Session } from "../work/session";
import { paintBomb } from "./look";
import type { Doc, Simulation, State } from "./worker";

const SECOND_MS = 350;
const DENSITY = 0.08;
const MAX_WALKTHROUGH_CELLS = 32 * 32;

const EVENT_WORDS: Readonly<Record<BombermanEvent["type"], string>> = {
  explode: "explodes",
  clear: "is cleared by a blast",
  countdown: "counts down",
  plant: "gets a fresh bomb",
};

function headerAdvice({ headerSeconds: seconds, second }: State): string {
  return seconds === undefined || seconds === second
    ? ""
    : ` Its header asks for second ${grouped(seconds)}: press Jump.`;
}

function account({ event, second, exploded, loss }: State): string {
  if (event) {
    const { type, number, total } = event;
    return `Second ${grouped(event.second)}, event ${number} of ${total}: ${placeOf(event)} ${EVENT_WORDS[type]}.`;
  }
  if (loss) return "The clock starts again from this board. The one that it came from is under Earlier.";
  if (second === 0) return "Press Play, or step a second at a time.";
  if (exploded === undefined) return `This is the board at second ${grouped(second)}.`;
  const blasts = `${exploded === 0 ? "No bomb" : counted(exploded, "bomb")} went off.`;
  return second % 2 === 0 ? `${blasts} The second is even, so any empty cell got a fresh bomb.` : blasts;
}

export async function startBomberman(panel: Panel): Promise<void> {
  const session = new Session<Doc, State, Simulation>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    paintCell: paintBomb,
    onInterrupt: () => runner.pause(),
    show(state: State, isNew: boolean): void {
      const { rows, cols, second, event, work } = state;
      const drawn = (second === 0 && work?.doc.edits.at(-1)?.cells.slice(-MAX_CHANGED)) || [];
      if (isNew && rows === cols) panel.setValue("size", `${rows}`);
      panel.show("second", second);
      panel.show("shape", shapeOf(state));
      panel.part<HTMLButtonElement>("event").disabled = rows * cols > MAX_WALKTHROUGH_CELLS;
      if (state.headerSeconds !== undefined) target.value = `${state.headerSeconds}`;
      panel.say(account(state) + headerAdvice(state));
      const changed = drawn.map((cell) => cellOfIndex(cell < 0 ? ~cell : cell, state));
      session.viewport.marks = { outlined: event && [event], changed };
    },
  });
  const step = (): Promise<State> => session.change((simulation) => simulation.step(chosenBackend()));
  const runner = new Runner(panel, () => Promise.all([step(), new Promise((beat) => setTimeout(beat, SECOND_MS))]));
  const target = panel.find<HTMLInputElement>('[name="second"]');

  function act(...args: Parameters<typeof session.change>): Promise<State> {
    runner.pause();
    return session.change(...args);
  }

  function random(density: number = DENSITY): Doc {
    const side = Number(panel.value("size"));
    return { source: { rows: side, cols: side, density, seed: randomSeed() }, edits: [], second: 0 };
  }

  const isDrawing = (): boolean => panel.choice("tool") === "draw";
  panel.on("step", "click", () => act((simulation) => simulation.step(chosenBackend())));
  panel.on("event", "click", () => act((simulation) => simulation.nextEvent(chosenBackend())));
  panel.on("jump", "submit", () => {
    const second = target.valueAsNumber;
    return act((simulation) => simulation.jump(chosenBackend(), second), "Jumping…");
  });
  prepareFor(panel, "random", "size");
  panel.on("random", "click", () => session.replace(random()));
  panel.on("clear", "click", () => session.replace(random(0)));
  onFile(panel, async (file, name) => {
    const state = await session.open({ source: name, edits: [], second: 0 }, file, name);
    panel.say(`${name} is open.${headerAdvice(state)}`);
  });
  addControls(panel, session, {
    press(cell, isByKey): unknown {
      const hasRun = runner.isPlaying || session.doc?.second !== 0;
      if (isByKey || isDrawing() || !hasRun)
        return act((simulation) => simulation.draw({ corners: [cell], grain: 1 }, true));
      return panel.say("Choose Draw to change this board, which starts its clock again.");
    },
    isDrawing,
    draw: (stroke) => act((simulation) => simulation.draw(stroke, false)),
  });
  await session.start(random);
}
