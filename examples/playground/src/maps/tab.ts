import type { Remote } from "comlink";
import type { BoardFormat } from "gridblast/files";
import type { Cell } from "../shell/cursor";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { download, onFile } from "../shell/files";
import { onLetters } from "../shell/keys";
import { onChoice, prepareFor } from "../shell/menus";
import { element, type Panel } from "../shell/panel";
import { recall, remember } from "../shell/settings";
import { Sign } from "../shell/sign";
import { grouped, shapeOf } from "../shell/words";
import { addBrush } from "../viewport/brush";
import { addControls } from "../viewport/controls";
import type { Stroke } from "../viewport/stroke";
import { Session } from "../work/session";
import { canUndo, type Doc, type Painting } from "./doc";
import type { Measures } from "./measures";
import type { Moves, Way } from "./travel";
import { SWAMP_COST } from "./walls";
import { boxOf, type Tool, wordsFor } from "./words";
import type { Finding, State, Surveyor } from "./worker";

function rowFor(region: Measures): HTMLElement {
  const { label, size, centre } = region;
  const row = element("tr", "");
  const texts = [grouped(label), grouped(size), boxOf(region), `${centre.row}, ${centre.col}`];
  row.append(...texts.map((text) => element("td", "", text)));
  return row;
}

/** Around the outsides of a region's outermost cells. */
function frameOf({ top, left, bottom, right }: Measures): Cell[] {
  const [rows, cols] = [
    [top - 0.5, bottom + 0.5],
    [left - 0.5, right + 0.5],
  ];
  return [0, 1, 3, 2, 0].map((corner) => ({ row: rows[corner >> 1], col: cols[corner & 1] }));
}

export async function startMaps(panel: Panel): Promise<void> {
  /** The cells that the present tool has been given. */
  let picked: Cell[] = [];
  /** Settles when a new map shows what the tool has to show. */
  let shown: Promise<void> | undefined;
  const tool = (): Tool => panel.choice("tool") as Tool;
  const session = new Session<Doc, State, Surveyor>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    show(state: State, isNew: boolean): void {
      const { finding, work } = state;
      // What the tool shows is about to follow the brush.
      if (finding.kind !== "painted" || !hasResult()) panel.say(wordsFor(finding, tool()));
      if (finding.kind === "wall") return;
      if (work) panel.part<HTMLButtonElement>("undo").disabled = !canUndo(work.doc);
      if (work && finding.kind === "map") {
        const { walls = "", costs = "", source } = work.doc;
        picked = [];
        session.viewport.marks = {};
        panel.setValue("walls", walls);
        panel.setValue("costs", costs);
        panel.show("values", finding.values);
        ask(finding.doubt, walls);
        if (isNew && typeof source === "object") panel.setValue("size", `${source.side}`);
        shown = tool() === "regions" ? panel.attempt(() => use([])) : undefined;
      }
      panel.show("shape", shapeOf(state));
      panel.show("open-cells", state.open);
      if (finding.kind === "regions") panel.part("regions").replaceChildren(...finding.largest.map(rowFor));
      if (finding.kind !== "region") panel.part("largest").hidden = finding.kind !== "regions" || finding.count === 0;
    },
  });
  const { viewport } = session;
  const brushed = addBrush(panel);

  const question = new Sign(panel, "question", { least: () => answer(0), others: () => answer(1) });
  /** The walls that its buttons stand for. */
  let answers: readonly string[] = [];

  function ask(doubt: readonly string[] | undefined, shownDark: string): void {
    answers = doubt ?? [];
    question.hide();
    if (!doubt) return;
    panel.find(".stage").scrollIntoView({ block: "nearest" });
    const text = `Which is the wall? For now, ${shownDark || "nothing"} is shown dark.`;
    question.show(
      text,
      doubt.map((walls) => walls || "No wall"),
    );
  }

  async function answer(index: number): Promise<void> {
    const walls = answers[index];
    await session.change((surveyor) => surveyor.answer({ walls }));
    await announce(walls ? `The walls are ${walls}.` : "There is no wall.");
  }

  function checkAnswered(): void {
    if (session.doc?.isInDoubt) throw new Error("First say which value is the wall.");
  }

  function way(): Way {
    return { backend: chosenBackend(), moves: panel.value("moves") as Moves };
  }

  async function use(cells: Cell[]): Promise<Finding> {
    const [first, second] = cells;
    const [chosen, how] = [tool(), way()];
    const before = picked;
    // At once, so that a second tap need not wait for the first one's answer.
    picked = cells;
    const { finding } = await session.change((surveyor) => {
      if (chosen === "regions") return first ? surveyor.regionAt(how, first) : surveyor.regions(how);
      if (!first) return surveyor.plain();
      if (chosen !== "path") return surveyor[chosen](how, first);
      return second ? surveyor.path(how, first, second) : surveyor.plain(first);
    });
    if (finding.kind === "wall") {
      picked = before;
      return finding;
    }
    viewport.marks = { outlined: chosen === "fill" || chosen === "regions" ? [] : cells };
    if (finding.kind === "region") viewport.marks = { line: frameOf(finding.region) };
    if (finding.kind === "path") viewport.marks = { outlined: cells, line: finding.corners };
    if (finding.kind === "distances") viewport.marks = { outlined: [first, finding.farthest] };
    if (finding.kind === "start" && first) panel.say("Now tap where it should end.");
    return finding;
  }

  /** The cells of a search that is on show. */
  const searched = (): Cell[] => (tool() === "distances" || tool() === "path" ? picked : []);

  const hasResult = (): boolean => tool() === "regions" || searched().length > 0;

  /** Changes the ground, and then makes the search that was on show again. */
  async function changeUnder(job: (surveyor: Remote<Surveyor>) => Promise<State>): Promise<void> {
    const [cells, chosen] = [searched(), tool()];
    const { finding } = await session.change(job);
    if (chosen !== tool()) return;
    if (cells.length === 0 && (finding.kind === "map" || tool() !== "regions")) return;
    if ((await use(cells)).kind !== "wall") return;
    picked = cells;
    viewport.marks = { outlined: cells };
    panel.say("An outlined cell is now a wall. Clear it, or choose the tool and tap elsewhere.");
  }

  function paint(stroke: Stroke): Promise<void> {
    checkAnswered();
    const kind = panel.choice("paint") as Painting["kind"];
    return changeUnder((surveyor) => surveyor.paint({ ...brushed(stroke), kind }));
  }

  function newCave(): Doc {
    const source = { side: Number(panel.value("size")), seed: randomSeed(), hasSwamps: true };
    return { source, costs: `S=${SWAMP_COST}`, fills: [], past: [] };
  }

  /** Says what became of the map, and then what the tool says. */
  async function announce(news: string): Promise<void> {
    await shown;
    panel.say(`${news} ${panel.part("message").textContent}`);
  }

  async function undo(): Promise<void> {
    if (!session.doc || !canUndo(session.doc)) return;
    await changeUnder((surveyor) => surveyor.undo());
    await announce("Undone.");
  }

  async function save(): Promise<void> {
    checkAnswered();
    const format = panel.value("format") as BoardFormat;
    const name = `map.${BOARD_FORMATS[format].extension}`;
    download(await session.call((surveyor) => surveyor.save(format), "Writing…"), name);
    panel.say(`Saved the walls, ground and swamps as ${name}. Fills and costs stay here.`);
  }

  const formats = Object.entries(BOARD_FORMATS).map(([format, { extension }]) => new Option(`.${extension}`, format));
  panel.part("format").append(...formats);
  panel.choose("format", "png");
  panel.choose("tool", recall("sessionStorage", "maps-tool"));
  // Even the tool that is already chosen puts the brush down.
  panel.on("tool", "click", () => panel.choose("paint", "none"));
  panel.on("tool", "change", () => {
    remember("sessionStorage", "maps-tool", tool());
    return use([]);
  });
  panel.setValue("moves", recall("sessionStorage", "maps-moves") ?? "");
  onChoice(panel, "moves", (moves) => {
    remember("sessionStorage", "maps-moves", moves);
    return use(searched());
  });
  panel.on("marking", "submit", () => {
    const marking = { walls: panel.value("walls"), costs: panel.value("costs") };
    return changeUnder((surveyor) => surveyor.mark(marking));
  });
  panel.on("swap", "click", async () => {
    await session.change((surveyor) => surveyor.swap());
    await announce(
      `Walls and ground have changed places${session.doc?.paintings?.length ? ", but for what you painted" : ""}.`,
    );
  });
  panel.on("undo", "click", undo);
  onLetters(panel, { u: undo });
  panel.on("save", "click", save);
  prepareFor(panel, "cave", "size");
  panel.on("cave", "click", () => session.replace(newCave(), undefined, "Digging…"));
  onFile(panel, async (file, name) => {
    const { finding, work } = await session.open({ source: name, fills: [], past: [], reading: 2 }, file, name);
    if (finding.kind !== "map") return;
    const { walls, costs } = work?.doc ?? {};
    const guess = `${walls ? `Its walls seem to be ${walls}` : "No cell looks like a wall"}${costs ? `, and its costs ${costs}` : ""}`;
    const notes = finding.notes.map((note) => ` Note: ${note}.`).join("");
    if (finding.doubt) panel.say(`${name} is open. Its values do not tell which is the wall, so please say.${notes}`);
    else await announce(`${name} is open. ${guess}; Swap or Walls can change that.${notes}`);
  });
  const isDrawing = (): boolean => panel.choice("paint") !== "none";
  addControls(panel, session, {
    press(cell): unknown {
      if (isDrawing()) return paint({ corners: [cell], grain: 1 / viewport.camera.scale });
      checkAnswered();
      return use(tool() === "path" && picked.length === 1 ? [picked[0], cell] : [cell]);
    },
    isDrawing,
    draw: paint,
  });
  await session.start(newCave);
}
