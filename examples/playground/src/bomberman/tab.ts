import { wrap } from "comlink";
import type { BombermanEvent } from "gridblast";
import { chosenBackend, showStepTime } from "../shell/engine-switch";
import { grouped, type Panel } from "../shell/panel";
import { addControls } from "../viewport/controls";
import { Viewport } from "../viewport/viewport";
import { onFile } from "./files";
import { paintBomb } from "./look";
import type { Simulation, State } from "./worker";

const SECOND_MS = 350;
const DENSITY = 0.08;
const MAX_WALKTHROUGH_CELLS = 32 * 32;

const EVENT_WORDS: Readonly<Record<BombermanEvent["type"], string>> = {
  explode: "explodes",
  clear: "is cleared by a blast",
  countdown: "counts down",
  plant: "gets a fresh bomb",
};

function account({ event, second }: State): string {
  if (event) {
    const { type, row, col, number, total } = event;
    return `Second ${grouped(event.second)}, event ${number} of ${total}: row ${row}, column ${col} ${EVENT_WORDS[type]}.`;
  }
  if (second === 0) return "Press Play, or step a second at a time.";
  return second % 2 === 0
    ? "An even second: every empty cell got a fresh bomb."
    : "An odd second: bombs that showed 1 went off, and the rest counted down.";
}

export async function startBomberman(panel: Panel): Promise<void> {
  const simulation = wrap<Simulation>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const viewport = new Viewport(panel.find("canvas"), (request) => simulation.snapshot(request), paintBomb);
  /** Stands for the current spell of play, so that an earlier one knows to stop. */
  let playing: object | undefined;

  function show(state: State): void {
    const { rows, cols, second, ms, event } = state;
    if (rows !== viewport.camera.board.rows || cols !== viewport.camera.board.cols) viewport.setBoard(state);
    panel.show("second", second);
    panel.show("shape", `${rows} × ${cols}`);
    panel.part<HTMLButtonElement>("event").disabled = rows * cols > MAX_WALKTHROUGH_CELLS;
    panel.say(account(state));
    if (ms !== undefined && !panel.root.hidden) showStepTime(ms);
    viewport.highlight = event;
    viewport.refresh();
  }

  function setPlaying(spell: object | undefined): void {
    playing = spell;
    panel.show("play", spell ? "Pause" : "Play");
  }

  async function play(): Promise<void> {
    const spell = {};
    setPlaying(spell);
    try {
      while (playing === spell && !panel.root.hidden) {
        const beat = new Promise((done) => setTimeout(done, SECOND_MS));
        show(await simulation.step(chosenBackend()));
        await beat;
      }
    } finally {
      if (playing === spell) setPlaying(undefined);
    }
  }

  function act(change: Promise<State>): Promise<void> {
    setPlaying(undefined);
    return panel.attempt(async () => show(await change));
  }

  async function open(file: Blob, name: string): Promise<void> {
    setPlaying(undefined);
    try {
      const [state, seconds] = await simulation.open(file);
      show(state);
      if (seconds !== undefined) target.value = `${seconds}`;
      panel.say(
        `${name} is open.${seconds === undefined ? "" : ` Its header asks for second ${grouped(seconds)}: press Jump.`}`,
      );
    } catch (error) {
      panel.say(`${name}: ${(error as Error).message}`, true);
    }
  }

  const target = panel.find<HTMLInputElement>('[name="second"]');
  const create = (density: number): Promise<void> =>
    act(simulation.create(Number(panel.part<HTMLSelectElement>("size").value), density));
  panel.on("play", "click", () => (playing ? setPlaying(undefined) : play()));
  panel.on("step", "click", () => act(simulation.step(chosenBackend())));
  panel.on("event", "click", () => act(simulation.nextEvent(chosenBackend())));
  panel.on("jump", "submit", () => act(simulation.jump(chosenBackend(), target.valueAsNumber)));
  panel.on("size", "change", () => create(DENSITY));
  panel.on("random", "click", () => create(DENSITY));
  panel.on("clear", "click", () => create(0));
  onFile(panel, open);
  addControls(viewport, {
    press: (cell) => act(simulation.draw([cell], true)),
    isDrawing: () => panel.choice("tool") === "draw",
    draw: (cells) => cells.length > 0 && act(simulation.draw(cells, false)),
  });
  await create(DENSITY);
}
