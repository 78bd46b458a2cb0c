import type { Edges } from "gridblast";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { download, onFile } from "../shell/files";
import type { Panel } from "../shell/panel";
import { Runner } from "../shell/runner";
import { compact, shapeOf } from "../shell/words";
import { addControls } from "../viewport/controls";
import { CLOSE_UP_SCALE } from "../viewport/viewport";
import { Desk } from "../work/desk";
import type { Doc, Settings } from "./doc";
import { Pace } from "./pace";
import type { Dish, State } from "./worker";

const DENSITY = 0.35;
/** A soup opens this close, where its cells can be told apart, and an empty grid where they can be drawn. */
const SOUP_SCALE = 3;
const DRAWING_SCALE: number = 1.5 * CLOSE_UP_SCALE;

const DRAWN = "Play runs from here, and Reset comes back.";
const BRANCHED: string = `${DRAWN} Your last start is under Earlier.`;
const UNKEPT = "This run is too large for its changes to be kept. Save RLE keeps them in a file.";

const EDGE_WORDS: Readonly<Record<string, string>> = { wrap: "joined", dead: "dead", alive: "live" };

function threadsNote(): string {
  if (chosenBackend() !== "wasm") return "The reference engine runs on one thread.";
  if (!crossOriginIsolated) return "It runs on one thread, because this page is not cross-origin isolated.";
  return `A large, busy grid runs on up to ${navigator.hardwareConcurrency} threads.`;
}

export async function startLife(panel: Panel): Promise<void> {
  const pace = new Pace();
  let settings: Settings = { rule: panel.value("rule"), edges: panel.value("edges") as Edges };
  const desk = new Desk<Doc, State, Dish>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    onInterrupt(): void {
      runner.pause();
      pace.reset();
    },
    show(state: State, isNew: boolean): void {
      const { rule, edges, work } = state;
      if (isNew || rule !== settings.rule || edges !== settings.edges) showSettings({ rule, edges });
      if (isNew) welcome(work?.doc as Doc);
      panel.show("generation", state.generation);
      panel.show("population", state.population);
      panel.show("rate", pace.rate === undefined ? "–" : compact(pace.rate));
      panel.show("cell-rate", pace.rate === undefined ? "–" : compact(pace.rate * state.area));
      panel.show("shape", edges === "grow" ? "Endless" : shapeOf(state));
      panel.show("threads", threadsNote());
    },
  });
  const { viewport } = desk;
  const runner = new Runner(panel, async () => {
    const start = performance.now();
    const generations = Number(panel.value("speed")) || pace.batch;
    const { ms = 0 } = await desk.change((dish) => dish.run(chosenBackend(), generations));
    await viewport.caughtUp;
    await new Promise(requestAnimationFrame);
    // A page in the background gets no frames.
    const frameMs = performance.now() - start;
    if (frameMs < ms + 2000) pace.record(generations, ms, frameMs);
  });

  function showSettings(shown: Settings): void {
    settings = shown;
    panel.setValue("rule", shown.rule);
    panel.setValue("named", "");
    panel.setValue("named", shown.rule);
    panel.setValue("edges", shown.edges);
  }

  function welcome({ soup, name, edits }: Doc): void {
    const { camera } = viewport;
    const middle = camera.home ? (camera.home.top + camera.home.bottom) / 2 : camera.board.rows / 2;
    if (soup) panel.setValue("size", `${soup.side}`);
    if (soup && edits.length > 0) {
      const [row, col] = edits[edits.length - 1];
      if (!camera.home) camera.lookAt({ row, col }, DRAWING_SCALE);
    } else if (soup) {
      camera.lookAt({ row: middle, col: middle }, soup.density > 0 ? SOUP_SCALE : DRAWING_SCALE);
    }
    panel.say(soup && edits.length === 0 ? `${name}. Fit shows all of it.` : `${name} is open.`);
  }

  function soupDoc(density: number): Doc {
    const side = Number(panel.value("size"));
    const name = `${density > 0 ? "A soup" : "A grid"} of ${shapeOf({ rows: side, cols: side })}`;
    return { name, soup: { side, density, seed: randomSeed() }, settings, generation: 0, edits: [] };
  }

  async function configure(wanted: Settings): Promise<void> {
    try {
      const before = settings;
      const state = await desk.change((dish) => dish.configure(chosenBackend(), wanted));
      const grid =
        state.edges === "grow"
          ? "The grid is endless"
          : `The grid is ${shapeOf(state)}, with ${EDGE_WORDS[state.edges]} edges`;
      panel.say(`${state.edges === before.edges ? `The rule is ${state.rule}` : grid}. The live cells are the same.`);
      showSettings(settings);
    } catch (error) {
      // A mistyped rule stays in its box to be mended, but the menus say what is so.
      const typed = panel.value("rule");
      showSettings(settings);
      panel.setValue("rule", typed);
      throw error;
    }
  }

  async function draw(...args: Parameters<Dish["draw"]>): Promise<void> {
    runner.pause();
    const { isUnkept, branches } = await desk.change((dish) => dish.draw(...args));
    if (isUnkept || branches) panel.say(isUnkept ? UNKEPT : BRANCHED);
    else if (panel.part("message").textContent !== BRANCHED) panel.say(DRAWN);
  }

  const tool = (): string => panel.choice("tool");
  panel.on("step", "click", () => {
    runner.pause();
    return desk.change((dish) => dish.run(chosenBackend(), 1));
  });
  panel.on("reset", "click", async () => {
    await desk.reload();
    panel.say("Back at the start.");
  });
  panel.on("speed", "change", () => pace.reset());
  panel.on("rule-form", "submit", () => configure({ ...settings, rule: panel.value("rule").trim() }));
  panel.on("named", "change", () => configure({ ...settings, rule: panel.value("named") }));
  panel.on("edges", "change", () => configure({ ...settings, edges: panel.value("edges") as Edges }));
  panel.prepareFor("soup", "size");
  panel.on("soup", "click", async () => {
    await desk.replace(soupDoc(DENSITY), undefined, "Stirring…");
    runner.play();
  });
  panel.on("clear", "click", async () => {
    await desk.replace(soupDoc(0));
    panel.find<HTMLInputElement>('[value="draw"]').checked = true;
    panel.say("Draw some cells, and press Play.");
  });
  panel.on("save", "click", async () => {
    download(await desk.call((dish) => dish.save(), "Writing RLE…"), "pattern.rle");
    panel.say(
      `Saved as pattern.rle.${settings.edges === "alive" ? " RLE has no way to say that its edges are alive." : ""}`,
    );
  });
  onFile(panel, async (file, name) => {
    await desk.open({ name, generation: 0, edits: [] }, file, name);
    runner.play();
  });
  addControls(panel, desk, {
    press(cell, isByKey): unknown {
      if (isByKey || tool() !== "pan") return draw([cell], tool() === "erase" ? 0 : undefined);
      return panel.say("Choose Draw or Erase to change cells.");
    },
    isDrawing: () => tool() !== "pan",
    draw: (cells) => draw(cells, Number(tool() === "draw")),
  });
  const { work } = await desk.start(() => soupDoc(DENSITY));
  // A drawing waits, since it may not be finished.
  if (work?.doc.edits.length === 0) runner.play();
}
