import type { Cell } from "../shell/cursor";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { onFile } from "../shell/files";
import { element, type Panel } from "../shell/panel";
import { grouped, shapeOf } from "../shell/words";
import { addControls } from "../viewport/controls";
import { Desk } from "../work/desk";
import { boxOf, INVITATIONS, type Tool, wordsFor } from "./words";
import type { Doc, Measures, State, Surveyor, Way } from "./worker";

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
  const tool = (): Tool => panel.choice("tool") as Tool;
  const desk = new Desk<Doc, State, Surveyor>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    show(state: State): void {
      const { finding, work } = state;
      panel.say(wordsFor(finding, tool()));
      if (finding.kind === "wall") return;
      if (finding.kind === "map") {
        picked = [];
        desk.viewport.marks = {};
        panel.setValue("walls", finding.walls);
        panel.show("values", finding.values);
        panel.part("walls-form").hidden = typeof work?.doc.source !== "string";
        if (typeof work?.doc.source === "object") panel.setValue("size", `${work.doc.source.side}`);
        // The new map shows no regions until it is asked to.
        if (tool() === "regions") panel.find<HTMLInputElement>('[value="fill"]').checked = true;
        panel.say(INVITATIONS[tool()]);
      }
      panel.show("shape", shapeOf(state));
      panel.show("open-cells", state.open);
      if (finding.kind === "regions") panel.part("regions").replaceChildren(...finding.largest.map(rowFor));
      if (finding.kind !== "region") panel.part("largest").hidden = finding.kind !== "regions" || finding.count === 0;
    },
  });
  const { viewport } = desk;

  function way(): Way {
    return { backend: chosenBackend(), connectivity: panel.part<HTMLInputElement>("diagonal").checked ? 8 : 4 };
  }

  async function use(cells: Cell[]): Promise<void> {
    const [first, second] = cells;
    const [chosen, how] = [tool(), way()];
    const before = picked;
    // At once, so that a second tap need not wait for the first one's answer.
    picked = cells;
    const { finding } = await desk.change((surveyor) => {
      if (chosen === "regions") return first ? surveyor.regionAt(how, first) : surveyor.regions(how);
      if (!first) return surveyor.plain();
      if (chosen !== "path") return surveyor[chosen](how, first);
      return second ? surveyor.path(how, first, second) : surveyor.plain(first);
    });
    if (finding.kind === "wall") {
      picked = before;
      return;
    }
    viewport.marks = { outlined: chosen === "fill" || chosen === "regions" ? [] : cells };
    if (finding.kind === "region") viewport.marks = { line: frameOf(finding.region) };
    if (finding.kind === "path") viewport.marks = { outlined: cells, line: finding.corners };
    if (finding.kind === "distances") viewport.marks = { outlined: [first, finding.farthest] };
    if (finding.kind === "start" && first) panel.say("Now tap where it should end.");
  }

  function newCave(): Doc {
    return { source: { side: Number(panel.value("size")), seed: randomSeed() }, fills: [] };
  }

  panel.on("tool", "change", () => use([]));
  panel.on("diagonal", "change", () => use(tool() === "distances" || tool() === "path" ? picked : []));
  panel.on("walls-form", "submit", () => desk.change((surveyor) => surveyor.setWalls(panel.value("walls"))));
  panel.prepareFor("cave", "size");
  panel.on("cave", "click", () => desk.replace(newCave(), undefined, "Digging…"));
  onFile(panel, async (file, name) => {
    const { finding } = await desk.open({ source: name, fills: [] }, file, name);
    if (finding.kind !== "map") return;
    const walls = finding.walls === "" ? "No cell looks like a wall" : `Its walls seem to be ${finding.walls}`;
    const notes = finding.notes.map((note) => ` Note: ${note}.`).join("");
    panel.say(`${name} is open. ${walls}; Walls can change that.${notes}`);
  });
  addControls(panel, desk, {
    press: (cell) => use(tool() === "path" && picked.length === 1 ? [picked[0], cell] : [cell]),
  });
  await desk.start(newCave);
}
