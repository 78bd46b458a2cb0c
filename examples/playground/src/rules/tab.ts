import type { Rule } from "gridblast";
import { Studio } from "../code/studio";
import { codeIn } from "../code/text";
import type { Draft } from "../code/workbench";
import { middleOf } from "../shell/bounds";
import { Chart } from "../shell/chart";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { onFile } from "../shell/files";
import { onChoice } from "../shell/menus";
import type { Panel } from "../shell/panel";
import { Player } from "../shell/player";
import { grouped } from "../shell/words";
import { addBrush } from "../viewport/brush";
import { addControls } from "../viewport/controls";
import { type Stroke, withStroke } from "../viewport/stroke";
import { Session } from "../work/session";
import { colorsOf, type Doc, exampleDoc, exampleOf, leavingExample, workOf } from "./doc";
import { EXAMPLES } from "./examples";
import { Legend } from "./legend";
import { linkedDoc, linkTo } from "./link";
import { define } from "./sandbox";
import type { State, World } from "./worker";

const WELCOME = "Change the code, or paint on the board.";

/** Code that was left unfinished waits for a click too, since it may have hung the page. */
function draftOf({ code, good, isForeign, isOwn }: Doc): Draft {
  return { code, good: good?.code, isForeign, isRisky: isOwn };
}

/** State 0 is on top, as the ground that the others rise from. */
function levelsOf(counts: readonly number[]): number[] {
  const levels = [0];
  for (const count of counts.toReversed()) levels.push(levels[levels.length - 1] + count);
  return levels;
}

export async function startRules(panel: Panel): Promise<void> {
  const legend = new Legend(panel);
  const chart = new Chart(panel);
  const session = new Session<Doc, State, World>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    onInterrupt: () => player.stop(),
    show({ rows, cols, generation, counts }: State, isNew: boolean): void {
      if (isNew) welcome(studio.doc);
      panel.part<HTMLButtonElement>("undo").disabled = studio.doc.paintings.length === 0;
      panel.show("generation", generation);
      panel.show("cell-rate", player.rateOf(rows * cols));
      legend.showCounts(counts);
      const colors = colorsOf(studio.doc).slice(0, counts.length).toReversed();
      chart.record(generation, levelsOf(counts), colors, () => "Shares of the cells");
      for (const name of ["play", "step", "gif"]) panel.part<HTMLButtonElement>(name).disabled = !studio.doc.good;
    },
  });
  const { viewport } = session;
  const player = new Player(panel, async (generations) => {
    const { ms = 0 } = await session.change((world) => world.run(chosenBackend(), generations));
    await viewport.caughtUp;
    return ms;
  });
  const brushed = addBrush(panel);
  const side = (): number => Number(panel.value("size"));
  const studio: Studio<Doc, State, World> = new Studio(panel, session, player, {
    noun: "rule",
    slow: "Asking your function about every situation…",
    codeFile: "rule.mjs",
    examples: EXAMPLES,
    seeded: { isBlank: false },
    exampleDoc: (example) => exampleDoc(example, side()),
    draftOf,
    workOf,
    linkedDoc,
    linkTo,
    playsAtOnce: ({ good }) => good !== undefined,
    showStart({ side: size, edges }): void {
      for (const [name, value] of Object.entries({ size, edges })) panel.setValue(name, `${value}`);
    },
    onConsent: () => studio.keep({ isForeign: false, isOwn: true }),
    async run(code, signal, onGood) {
      const answer = await define(code, signal);
      if ("error" in answer) return answer;
      onGood();
      await use(code, answer.rule);
      return undefined;
    },
  });

  function welcome(opened: Doc): void {
    const example = exampleOf(opened);
    const { camera } = viewport;
    legend.fill(opened, example?.brush);
    studio.welcome(opened.speed ?? example?.speed ?? 1);
    if (example?.scale) camera.lookAt(opened.paintings.at(-1)?.corners[0] ?? middleOf(camera.extent), example.scale);
    panel.say(opened.isForeign ? "This rule waits until you press Run this code." : WELCOME);
  }

  async function use(code: string, rule: Rule): Promise<void> {
    const before = studio.doc;
    const follows = await session.call(async (world) => {
      // Other work may have been opened by the time that the worker is free.
      if (studio.doc.code !== code) return undefined;
      const fits = await world.follow(rule);
      studio.keep({ good: { code, rule }, ...leavingExample(before, code) });
      // With equal shares, a new state is meant to be there from the start.
      return fits && (rule.states === before.good?.rule.states || before.weights.length > 0);
    });
    if (follows === undefined) return;
    legend.fill(studio.doc, legend.brush);
    if (!session.isSteady) return;
    if (!before.good) {
      await studio.restart({}, studio.doc.isOwn ? "The rule is running." : WELCOME);
      player.autoplay();
    } else if (exampleOf(before)?.scene && !exampleOf(studio.doc))
      await studio.restart({}, "This is another rule, so it starts without the example's scene.");
    else if (follows) {
      await session.change((world) => world.setColors(colorsOf(studio.doc)));
      panel.say("The cells follow your new rule.");
    } else await studio.restart({}, `The board starts again, with ${rule.states} states.`);
  }

  async function paint(stroke: Stroke): Promise<void> {
    if (legend.brush === undefined) return panel.say("Choose a state to paint with.");
    const painting = { ...brushed(stroke), state: legend.brush };
    studio.keep({ paintings: withStroke(studio.doc.paintings, painting), isOwn: true });
    await session.change((world) => world.paint(painting));
    panel.say(
      studio.doc.code === studio.doc.good?.code
        ? "Painted. Reset starts again with all your painting."
        : "Painted. The latest code has not run.",
    );
  }

  onChoice(panel, "size", () => {
    const painting =
      studio.doc.paintings.length > 0 ? " Your painting keeps its rows and columns, so it may lie outside." : "";
    return studio.restart({ side: side() }, `The board has ${grouped(side() ** 2)} cells.${painting}`);
  });
  panel.on("undo", "click", () =>
    studio.restart(
      { paintings: studio.doc.paintings.slice(0, -1) },
      "Back at the start, without the last stroke.",
      "undoes",
    ),
  );
  onChoice(panel, "edges", (value) => {
    const edges = value as Doc["edges"];
    studio.keep({ edges });
    return session.change((world) => world.setEdges(edges));
  });
  panel.on("reset", "click", () =>
    studio.restart(
      {},
      studio.doc.paintings.length > 0 ? "Back at the start, with all your painting." : "Back at the start.",
    ),
  );
  panel.on("clear", "click", () => {
    const loss = studio.doc.paintings.length > 0 ? "replaces" : undefined;
    return studio.restart({ isBlank: true, paintings: [] }, "The board is empty. Paint, or press New seed.", loss);
  });
  panel.part("states").addEventListener("input", ({ target }) => {
    if ((target as HTMLInputElement).type !== "color") return;
    studio.keep({ colors: legend.colors, isOwn: true });
    void panel.attempt(() => session.change((world) => world.setColors(legend.colors)));
  });
  panel.part("states").addEventListener("change", ({ target }) => {
    if ((target as HTMLInputElement).type !== "number") return;
    void panel.attempt(() =>
      studio.restart({ weights: legend.weights, isBlank: false, isOwn: true }, "A new start, with those shares."),
    );
  });
  onFile(panel, async (file, name) => {
    const code = await codeIn(file);
    if (!code || !/\bexport\b/.test(code)) {
      const others = "Patterns open in Life, and models in Models";
      throw new Error(`${name} is not a rule's code, which has "export default { states, next }". ${others}.`);
    }
    const start = { colors: [], weights: [], edges: "wrap", seed: randomSeed(), paintings: [] } as const;
    await session.replace({ ...start, side: side(), name, code, isForeign: true });
  });
  addControls(panel, session, {
    press: (cell) => paint({ corners: [cell], grain: 1 / viewport.camera.scale }),
    isDrawing: () => legend.brush !== undefined,
    draw: paint,
  });
  await studio.start("fire");
}
