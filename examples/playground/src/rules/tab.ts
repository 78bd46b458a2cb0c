import type { Rule } from "gridblast";
import { addSeed } from "../code/seed";
import { isRewrite } from "../code/text";
import { type Draft, Workbench } from "../code/workbench";
import { middleOf } from "../shell/bounds";
import { Chart } from "../shell/chart";
import { chosenBackend } from "../shell/engine-switch";
import { onChoice } from "../shell/menus";
import type { Panel } from "../shell/panel";
import { messageOf } from "../shell/plainly";
import { Player } from "../shell/player";
import { grouped } from "../shell/words";
import { addBrush } from "../viewport/brush";
import { addControls } from "../viewport/controls";
import { addGif } from "../viewport/gif";
import { type Stroke, withStroke } from "../viewport/stroke";
import type { Loss } from "../work/autosave";
import { Session } from "../work/session";
import { colorsOf, type Doc, exampleDoc, exampleOf, leavingScene, workOf } from "./doc";
import { EXAMPLES } from "./examples";
import { Legend } from "./legend";
import { define } from "./sandbox";
import { addSharing } from "./sharing";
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
      if (isNew) welcome(doc());
      panel.part<HTMLButtonElement>("undo").disabled = doc().paintings.length === 0;
      panel.show("generation", generation);
      panel.show("cell-rate", player.rateOf(rows * cols));
      legend.showCounts(counts);
      const colors = colorsOf(doc()).slice(0, counts.length).toReversed();
      chart.record(generation, levelsOf(counts), colors, () => "Shares of the cells");
      for (const name of ["play", "step", "gif"]) panel.part<HTMLButtonElement>(name).disabled = !doc().good;
    },
  });
  const { viewport } = session;
  const player = new Player(panel, async (generations) => {
    const { ms = 0 } = await session.change((world) => world.run(chosenBackend(), generations));
    await viewport.caughtUp;
    return ms;
  });
  const brushed = addBrush(panel);
  const workbench = new Workbench(panel, {
    noun: "rule",
    slow: "Asking your function about every situation…",
    draft: () => session.doc && draftOf(session.doc),
    onEdit: (code) => session.doc && keep({ code, isOwn: true }, isRewrite(doc().code, code) ? "replaces" : undefined),
    onConsent: () => keep({ isForeign: false, isOwn: true }),
    async run(code, signal, onGood) {
      const answer = await define(code, signal);
      if ("error" in answer) return answer;
      onGood();
      await use(code, answer.rule);
      return undefined;
    },
  });

  function doc(): Doc {
    if (!session.doc) throw new Error("There is no board yet. Pick an example.");
    return session.doc;
  }

  /** Returns whether a loss left anything under Earlier. */
  function keep(change: Partial<Doc>, loss?: Loss): boolean {
    panel.part("link").hidden = true;
    // So that the same example can be picked again.
    if (change.isOwn) panel.setValue("example", "");
    return session.keep(workOf({ ...doc(), ...change }), loss);
  }

  function welcome(opened: Doc): void {
    const example = exampleOf(opened);
    const { camera } = viewport;
    panel.setValue("example", example && !opened.isOwn && !opened.isForeign ? `${opened.example}` : "");
    panel.setValue("speed", `${opened.speed ?? example?.speed ?? 1}`);
    panel.part("link").hidden = true;
    showStart(opened);
    legend.fill(opened, example?.brush);
    workbench.open(draftOf(opened));
    if (example?.scale) camera.lookAt(opened.paintings.at(-1)?.corners[0] ?? middleOf(camera.extent), example.scale);
    panel.say(opened.isForeign ? "This rule waits until you press Run this code." : WELCOME);
  }

  function showStart({ side, seed, edges }: Doc): void {
    for (const [name, value] of Object.entries({ size: side, seed, edges })) panel.setValue(name, `${value}`);
  }

  async function use(code: string, rule: Rule): Promise<void> {
    const before = doc();
    const leaving = leavingScene(before, code);
    const follows = await session.call(async (world) => {
      // Other work may have been opened by the time that the worker is free.
      if (doc().code !== code) return undefined;
      const fits = await world.follow(rule);
      keep({ good: { code, rule }, ...leaving });
      // With equal shares, a new state is meant to be there from the start.
      return fits && (rule.states === before.good?.rule.states || before.weights.length > 0);
    });
    if (follows === undefined) return;
    legend.fill(doc(), legend.brush);
    if (!session.isSteady) return;
    if (!before.good) {
      await restart({}, doc().isOwn ? "The rule is running." : WELCOME);
      player.autoplay();
    } else if (leaving) await restart({}, "This is another rule, so it starts without the example's scene.");
    else if (follows) {
      await session.change((world) => world.setColors(colorsOf(doc())));
      panel.say("The cells follow your new rule.");
    } else await restart({}, `The board starts again, with ${rule.states} states.`);
  }

  /** Goes back to generation 0, and plays on if it was playing. */
  async function restart(change: Partial<Doc>, news: string, loss?: Loss): Promise<void> {
    const { isPlaying } = player;
    const isLeft = keep(change, loss);
    showStart(doc());
    await session.reload();
    panel.say(isLeft ? `${news} What you had is under Earlier.` : news);
    if (isPlaying) player.play();
  }

  async function paint(stroke: Stroke): Promise<void> {
    if (legend.brush === undefined) return panel.say("Choose a state to paint with.");
    const painting = { ...brushed(stroke), state: legend.brush };
    keep({ paintings: withStroke(doc().paintings, painting), isOwn: true });
    await session.change((world) => world.paint(painting));
    panel.say(
      doc().code === doc().good?.code
        ? "Painted. Reset starts again with all your painting."
        : "Painted. The latest code has not run.",
    );
  }

  const side = (): number => Number(panel.value("size"));
  const menu = panel.part<HTMLSelectElement>("example");
  for (const [key, { name }] of Object.entries(EXAMPLES)) menu.add(new Option(name, key));
  onChoice(panel, "example", (example) => session.replace(exampleDoc(example, side())));
  onChoice(panel, "size", () => {
    const painting =
      doc().paintings.length > 0 ? " Your painting keeps its rows and columns, so it may lie outside." : "";
    return restart({ side: side() }, `The board has ${grouped(side() ** 2)} cells.${painting}`);
  });
  panel.on("speed", "change", () => keep({ speed: Number(panel.value("speed")) }));
  panel.on("undo", "click", () =>
    restart({ paintings: doc().paintings.slice(0, -1) }, "Back at the start, without the last stroke.", "undoes"),
  );
  onChoice(panel, "edges", (value) => {
    const edges = value as Doc["edges"];
    keep({ edges });
    return session.change((world) => world.setEdges(edges));
  });
  panel.on("reset", "click", () =>
    restart({}, doc().paintings.length > 0 ? "Back at the start, with all your painting." : "Back at the start."),
  );
  const settle = addSeed(
    panel,
    () => doc().seed,
    (seed, news) => restart({ seed, isBlank: false }, news),
  );
  panel.on("clear", "click", () => {
    const loss = doc().paintings.length > 0 ? "replaces" : undefined;
    return restart({ isBlank: true, paintings: [] }, "The board is empty. Paint, or press New seed.", loss);
  });
  panel.part("states").addEventListener("input", ({ target }) => {
    if ((target as HTMLInputElement).type !== "color") return;
    keep({ colors: legend.colors, isOwn: true });
    void panel.attempt(() => session.change((world) => world.setColors(legend.colors)));
  });
  panel.part("states").addEventListener("change", ({ target }) => {
    if ((target as HTMLInputElement).type !== "number") return;
    void panel.attempt(() =>
      restart({ weights: legend.weights, isBlank: false, isOwn: true }, "A new start, with those shares."),
    );
  });
  addGif(panel, viewport, player, "rule.gif", (recording) =>
    session.call((world) => world.record(recording), "Recording…"),
  );
  const openLink = addSharing(panel, { doc, settle, open: (foreign) => session.replace(foreign) });
  addControls(panel, session, {
    press: (cell) => paint({ corners: [cell], grain: 1 / viewport.camera.scale }),
    isDrawing: () => legend.brush !== undefined,
    draw: paint,
  });

  const problem = await openLink().catch(messageOf);
  if (!session.doc) await session.start(() => exampleDoc("fire", side()));
  if (problem) panel.say(problem, true);
  if (doc().good) player.autoplay();
}
