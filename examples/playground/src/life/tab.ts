import type { Edges } from "gridblast";
import { middleOf } from "../shell/bounds";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { download, onFile } from "../shell/files";
import { onChoice, prepareFor } from "../shell/menus";
import { named, type Panel } from "../shell/panel";
import { Player } from "../shell/player";
import { compact, counted, grouped, shapeOf, wholeNumberIn } from "../shell/words";
import { addControls } from "../viewport/controls";
import { CLOSE_UP_SCALE } from "../viewport/viewport";
import { textOf } from "../work/model";
import { Session } from "../work/session";
import { type Doc, isDrawnOn, type Settings } from "./doc";
import type { Dish, State } from "./worker";

const DENSITY = 0.35;
const CARRIED_TABLES = 4;
const HEAD_BYTES = 4096;
/** A soup opens this close, where its cells can be told apart, and an empty grid where they can be drawn. */
const SOUP_SCALE = 3;
const DRAWING_SCALE: number = 1.5 * CLOSE_UP_SCALE;

const DRAWN = "Play runs from here, and Reset comes back.";
const BRANCHED: string = `${DRAWN} The last start is under Earlier.`;

const EDGE_WORDS: Readonly<Record<string, string>> = { wrap: "joined", dead: "dead", alive: "live" };

function threadsNote(): string {
  if (chosenBackend() !== "wasm") return "The reference engine runs on one thread.";
  if (!crossOriginIsolated) return "It runs on one thread, because this page is not cross-origin isolated.";
  return `A large, busy grid runs on up to ${navigator.hardwareConcurrency} threads.`;
}

function cellWords({ gained = 0 }: State): string {
  if (gained < 0)
    return `Only state 1 carries over, which leaves out ${counted(-gained, "cell")}. The first rule, and then Reset, brings them back.`;
  return gained > 0 ? "The cells of its other states are back." : "The cells are the same.";
}

function gridWords(state: State): string {
  if (state.edges === "grow") return "The grid is endless";
  return `The grid is ${shapeOf(state)}, with ${EDGE_WORDS[state.edges]} edges`;
}

export async function startLife(panel: Panel): Promise<void> {
  /** What the board has, and what has been asked for since. */
  let settings: Settings = { rule: panel.value("rule"), edges: panel.value("edges") as Edges };
  const asked: Partial<Settings>[] = [];
  const session = new Session<Doc, State, Dish>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    onInterrupt: () => player.stop(),
    show(state: State, isNew: boolean): void {
      const { rule, edges, population, work } = state;
      if (isNew || rule !== settings.rule) showRule(rule);
      if (isNew || edges !== settings.edges) panel.setValue("edges", edges);
      settings = { rule, edges };
      if (isNew) welcome(work?.doc as Doc);
      panel.show("generation", state.generation);
      panel.show("population", population > Number.MAX_SAFE_INTEGER ? compact(population) : population);
      panel.show("shape", edges === "grow" ? "Endless" : shapeOf(state));
      panel.show("threads", threadsNote());
      panel.show("rate", player.rateOf());
      panel.show("cell-rate", player.rateOf(state.area));
    },
  });
  const { viewport } = session;
  const player = new Player(panel, async (generations) => {
    const { ms = 0 } = await session.change((dish) => dish.run(chosenBackend(), generations));
    await viewport.caughtUp;
    return ms;
  });

  /** New work knows the latest `.rule` files too. */
  const tables = (): string[] | undefined => session.doc?.tables?.slice(0, CARRIED_TABLES);

  function showRule(rule: string): void {
    panel.setValue("rule", rule);
    panel.setValue("named", "");
    panel.setValue("named", rule);
  }

  function welcome(doc: Doc): void {
    const { camera } = viewport;
    const { soup, name } = doc;
    if (soup) panel.setValue("size", `${soup.side}`);
    const isFresh = soup && !isDrawnOn(doc);
    if (isFresh) camera.lookAt(middleOf(camera.home ?? camera.extent), soup.density > 0 ? SOUP_SCALE : DRAWING_SCALE);
    panel.say(isFresh ? `${name}. Fit shows all of it.` : `${name} is open. Press Play to run it.`);
  }

  function soupDoc(density: number): Doc {
    const side = Number(panel.value("size"));
    const name = `${density > 0 ? "A soup" : "A grid"} of ${shapeOf({ rows: side, cols: side })}`;
    const wanted = Object.assign({ ...settings }, ...asked);
    return { name, soup: { side, density, seed: randomSeed() }, settings: wanted, tables: tables(), changes: [] };
  }

  async function configure(wanted: Partial<Settings>, table?: string): Promise<void> {
    asked.push(wanted);
    try {
      const state = await session.change((dish) => dish.configure(wanted, table));
      if (!wanted.edges) showRule(state.rule);
      panel.say(`${wanted.edges ? gridWords(state) : `The rule is ${state.rule}`}. ${cellWords(state)}`);
    } catch (error) {
      // A mistyped rule stays in its box to be mended, but the menus say what is so.
      const typed = panel.value("rule");
      showRule(settings.rule);
      panel.setValue("rule", typed);
      panel.setValue("edges", settings.edges);
      throw error;
    } finally {
      asked.splice(asked.indexOf(wanted), 1);
    }
  }

  async function edit(...args: Parameters<typeof session.change>): Promise<void> {
    player.pause();
    const { loss } = await session.change(...args);
    if (loss) panel.say(BRANCHED);
    else if (panel.part("message").textContent !== BRANCHED) panel.say(DRAWN);
  }

  async function jump(): Promise<void> {
    const target = wholeNumberIn(panel.value("target"), "A generation", Number.MAX_SAFE_INTEGER);
    player.stop();
    if (settings.edges !== "grow")
      panel.say("A grid with edges runs every generation on the way. Endless ones can skip.");
    const { generation, forgotten } = await session.change((dish) => dish.jump(chosenBackend(), target), "Jumping…");
    if (viewport.camera.home) viewport.fit();
    const doubt = forgotten
      ? ` Its cells are not those that you saw: the rule and edges that you chose at generation ${grouped(forgotten)} now hold from the start.`
      : "";
    panel.say(`This is generation ${grouped(generation)}.${doubt}`);
  }

  const tool = (): string => panel.choice("tool");
  panel.on("reset", "click", async () => {
    await session.reload();
    panel.say("Back at the start.");
  });
  panel.on("jump", "submit", jump);
  panel.on("rule-form", "submit", () => configure({ rule: panel.value("rule").trim() }));
  onChoice(panel, "named", (rule) => configure({ rule }));
  onChoice(panel, "edges", (edges) => configure({ edges: edges as Edges }));
  prepareFor(panel, "soup", "size");
  panel.on("soup", "click", async () => {
    await session.replace(soupDoc(DENSITY), undefined, "Stirring…");
    player.play();
  });
  panel.on("clear", "click", async () => {
    await session.replace(soupDoc(0));
    panel.choose("tool", "draw");
    panel.say("Draw some cells, and press Play.");
  });
  for (const format of ["rle", "mc"] as const) {
    panel.on(`save-${format}`, "click", async () => {
      download(await session.call((dish) => dish.save({ format }), "Writing…"), `pattern.${format}`);
      panel.say(`Saved as pattern.${format}, with its rule, place and generation.`);
    });
  }
  onFile(panel, async (file, name) => {
    const head = await textOf(file.slice(0, HEAD_BYTES));
    if (file.size <= HEAD_BYTES && head.trim() === "") throw new Error(`${name} is empty.`);
    session.tell((dish) => dish.halt());
    // A rule that follows a pattern belongs to that.
    if (/^(@RULE\b|x\s*=)/m.exec(head)?.[1] !== "@RULE")
      return session.open({ name, tables: tables(), changes: [] }, file, name);
    return configure({}, await textOf(file)).catch((error) => Promise.reject(named(name, error)));
  });
  addControls(panel, session, {
    press(cell, isByKey): unknown {
      if (tool() === "erase") return edit((dish) => dish.draw({ corners: [cell], grain: 1, state: 0 }));
      if (isByKey || tool() === "draw") return edit((dish) => dish.toggle(cell));
      return panel.say("Choose Draw or Erase to change cells.");
    },
    isDrawing: () => tool() !== "pan",
    draw: (stroke) => edit((dish) => dish.draw({ ...stroke, state: Number(tool() === "draw") })),
  });
  const { work } = await session.start(() => soupDoc(DENSITY));
  // A file or a drawing waits to be seen.
  if (!work?.isOwn) player.autoplay();
}
