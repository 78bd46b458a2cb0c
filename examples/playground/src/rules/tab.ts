import type { Rule } from "gridblast";
import { middleOf } from "../shell/bounds";
import { chosenBackend } from "../shell/engine-switch";
import { randomSeed } from "../shell/engines";
import { download } from "../shell/files";
import { onChoice } from "../shell/menus";
import type { Panel } from "../shell/panel";
import { messageOf } from "../shell/plainly";
import { Player } from "../shell/player";
import { grouped, wholeNumberIn } from "../shell/words";
import { addControls } from "../viewport/controls";
import { type Stroke, withStroke } from "../viewport/stroke";
import { Session } from "../work/session";
import { Chart } from "./chart";
import { colorsOf, type Doc, exampleDoc, exampleOf, MAX_SEED, workOf } from "./doc";
import { EXAMPLES } from "./examples";
import { Legend } from "./legend";
import { addSharing } from "./sharing";
import { Workbench } from "./workbench";
import type { State, World } from "./worker";

const FRAME_MS = 50;
const WELCOME = "Change the code, or paint on the board.";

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
      chart.record(generation, counts, colorsOf(doc()));
      for (const name of ["play", "step", "gif"]) panel.part<HTMLButtonElement>(name).disabled = !doc().good;
    },
  });
  const { viewport } = session;
  const player = new Player(panel, async (generations) => {
    const { ms = 0 } = await session.change((world) => world.run(chosenBackend(), generations));
    await viewport.caughtUp;
    return ms;
  });
  const workbench = new Workbench(panel, { doc: () => session.doc, keep, use });

  function doc(): Doc {
    if (!session.doc) throw new Error("There is no board yet. Pick an example.");
    return session.doc;
  }

  function keep(change: Partial<Doc>): void {
    if (session.doc) session.keep(workOf({ ...session.doc, ...change }));
    panel.part("link").hidden = true;
    // So that the same example can be picked again.
    if (change.isOwn) panel.setValue("example", "");
  }

  function welcome(opened: Doc): void {
    const example = exampleOf(opened);
    const { camera } = viewport;
    panel.setValue("example", example && !opened.isOwn && !opened.isForeign ? `${opened.example}` : "");
    panel.setValue("speed", `${opened.speed ?? example?.speed ?? 1}`);
    panel.part("link").hidden = true;
    showStart(opened);
    legend.fill(opened, example?.brush);
    workbench.open(opened);
    if (example?.scale) camera.lookAt(opened.paintings.at(-1)?.corners[0] ?? middleOf(camera.extent), example.scale);
    panel.say(opened.isForeign ? "This rule waits until you press Run this code." : WELCOME);
  }

  function showStart({ side, seed, edges }: Doc): void {
    for (const [name, value] of Object.entries({ size: side, seed, edges })) panel.setValue(name, `${value}`);
  }

  async function use(code: string, rule: Rule): Promise<void> {
    const before = doc();
    const follows = await session.call(async (world) => {
      // Other work may have been opened by the time that the worker is free.
      if (doc().code !== code) return undefined;
      const fits = await world.follow(rule);
      keep({ good: { code, rule } });
      // With equal shares, a new state is meant to be there from the start.
      return fits && (rule.states === before.good?.rule.states || before.weights.length > 0);
    });
    if (follows === undefined) return;
    legend.fill(doc(), legend.brush);
    if (!session.isSteady) return;
    if (!before.good) {
      await restart({}, doc().isOwn ? "The rule is running." : WELCOME);
      player.autoplay();
    } else if (follows) {
      await session.change((world) => world.setColors(colorsOf(doc())));
      panel.say("The cells follow your new rule.");
    } else await restart({}, `The board starts again, with ${rule.states} states.`);
  }

  /** Goes back to generation 0, and plays on if it was playing. */
  async function restart(change: Partial<Doc>, news: string): Promise<void> {
    const { isPlaying } = player;
    keep(change);
    showStart(doc());
    await session.reload();
    panel.say(news);
    if (isPlaying) player.play();
  }

  async function paint(stroke: Stroke): Promise<void> {
    if (legend.brush === undefined) return panel.say("Choose a state to paint with.");
    const width = Math.floor((Number(panel.value("brush")) * stroke.grain) / 2) * 2 + 1;
    const painting = { ...stroke, state: legend.brush, width };
    keep({ paintings: withStroke(doc().paintings, painting), isOwn: true });
    await session.change((world) => world.paint(painting));
  }

  async function saveGif(): Promise<void> {
    const delay = Math.max(FRAME_MS, player.leastFrameMs);
    const [request, scale, generations] = [viewport.request, viewport.camera.scale, player.generationsPerFrame];
    download(await session.call((world) => world.record(request, scale, generations, delay), "Recording…"), "rule.gif");
    panel.say("Saved what is in view, from this generation on, as rule.gif.");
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
    restart({ paintings: doc().paintings.slice(0, -1) }, "Back at the start, without the last stroke."),
  );
  onChoice(panel, "edges", (value) => {
    const edges = value as Doc["edges"];
    keep({ edges });
    return session.change((world) => world.setEdges(edges));
  });
  panel.on("reset", "click", () =>
    restart({}, doc().paintings.length > 0 ? "Back at the start, with all your painting." : "Back at the start."),
  );
  panel.on("seed-form", "submit", () => {
    const seed = wholeNumberIn(panel.value("seed"), "A seed", MAX_SEED);
    return restart({ seed, isBlank: false }, "The same seed always gives the same run.");
  });
  panel.on("reseed", "click", () => restart({ seed: randomSeed(), isBlank: false }, "A new start, from a new seed."));
  panel.on("clear", "click", () => {
    const isLeft = session.keep(workOf({ ...doc(), isBlank: true, paintings: [] }), doc().paintings.length > 0);
    return restart(
      {},
      `The board is empty${isLeft ? ", and your painting is under Earlier" : ""}. Paint, or press New seed.`,
    );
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
  panel.on("gif", "click", saveGif);
  const openLink = addSharing(panel, doc, (foreign) => session.replace(foreign));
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
