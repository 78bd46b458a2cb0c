import type { Fault } from "../code/editor";
import { addSeed } from "../code/seed";
import { isRewrite } from "../code/text";
import { Workbench } from "../code/workbench";
import { chosenBackend } from "../shell/engine-switch";
import { onChoice } from "../shell/menus";
import type { Panel } from "../shell/panel";
import { messageOf } from "../shell/plainly";
import { Player } from "../shell/player";
import { Sign } from "../shell/sign";
import { grouped, shapeOf } from "../shell/words";
import { addBrush } from "../viewport/brush";
import { addControls } from "../viewport/controls";
import { addGif } from "../viewport/gif";
import { type Stroke, withStroke } from "../viewport/stroke";
import type { Loss } from "../work/autosave";
import { Session } from "../work/session";
import { Display } from "./display";
import { type Doc, exampleDoc, exampleOf, lookOf, withNamed, workOf } from "./doc";
import { EXAMPLES } from "./examples";
import { addProbe } from "./probe";
import { addSharing } from "./sharing";
import { numberIn, Sliders } from "./sliders";
import type { Laboratory, State } from "./worker";

const WELCOME = "Drag a slider, paint on the field, or change the code.";
/** Changes that come this close together are one, to go back before. */
const GESTURE_MS = 2000;

export async function startModels(panel: Panel): Promise<void> {
  let shown: State | undefined;
  /** The work as it was when the worker last remembered the run, and when that was last changed by hand. */
  let meddling: { before: Doc; time: number } | undefined;
  const sliders = new Sliders(panel, async (name, value) => {
    meddle();
    await steer({ params: withNamed(doc().params, name, value), owned: "changed" });
    panel.say(`${name} is ${value}${player.isPlaying ? "" : ". Press Play to see what comes of it"}.`);
  });
  const display = new Display(panel, {
    onField: (field) => steer({ field }),
    onLook: (look) => steer({ looks: withNamed(doc().looks, panel.choice("fields"), look) }),
  });
  const session = new Session<Doc, State, Laboratory>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    onInterrupt(): void {
      player.stop();
      diverged.hide();
      meddling = undefined;
    },
    show(state: State, isNew: boolean): void {
      shown = state;
      sliders.show(state.params, new Map(doc().params));
      display.show(state, lookOf(doc(), state.field), isNew);
      if (isNew) welcome(doc());
      panel.show("generation", state.generation);
      panel.show("cell-rate", player.rateOf(state.rows * state.cols));
      panel.part<HTMLButtonElement>("wipe").disabled = doc().paintings.length === 0;
      for (const name of ["play", "step", "gif", "save-run"])
        panel.part<HTMLButtonElement>(name).disabled = !doc().good;
      probe();
    },
  });
  const { viewport } = session;
  const probe = addProbe(panel, viewport, async (cell) =>
    session.isSteady ? session.call((laboratory) => laboratory.valueAt(cell)) : undefined,
  );
  const diverged = new Sign(panel, "diverged", { "Go back": goBack });
  const player = new Player(panel, async (generations) => {
    const { ms = 0, divergence } = await session.change((laboratory) => laboratory.run(chosenBackend(), generations));
    if (divergence) {
      player.pause();
      diverged.show("The run has diverged.");
      panel.say(`It has diverged: ${divergence}.`, true);
    } else diverged.hide();
    await viewport.caughtUp;
    return ms;
  });
  const brushed = addBrush(panel, "Large");
  const workbench = new Workbench(panel, {
    noun: "model",
    draft: () => session.doc,
    onEdit: (code) =>
      session.doc && keep({ code, owned: "changed" }, isRewrite(doc().code, code) ? "replaces" : undefined),
    run: use,
  });

  function doc(): Doc {
    if (!session.doc) throw new Error("There is no model yet. Pick an example.");
    return session.doc;
  }

  /** Returns whether a loss left anything under Earlier. */
  function keep(change: Partial<Doc>, loss?: Loss): boolean {
    panel.part("link").hidden = true;
    // So that the same example can be picked again.
    if (change.owned) panel.setValue("example", "");
    return session.keep(workOf({ ...doc(), ...change }), loss);
  }

  function steer(change: Partial<Doc>, loss?: Loss): Promise<State> {
    keep(change, loss);
    const { params, field, looks } = doc();
    return session.change((laboratory) => laboratory.steer({ params, field, looks }));
  }

  function welcome(opened: Doc): void {
    const example = exampleOf(opened);
    const [field, value] = example?.brush ?? ["", 1];
    panel.setValue("example", example?.name === opened.name && !opened.owned ? `${opened.example}` : "");
    for (const [name, choice] of Object.entries({ speed: opened.speed, "brush-field": field, "brush-value": value }))
      panel.setValue(name, `${choice}`);
    panel.part("link").hidden = true;
    showStart(opened);
    workbench.open(opened);
    panel.say(WELCOME);
  }

  function showStart({ rows, cols, seed }: Doc): void {
    for (const size of ["", `${rows},${cols}`]) panel.setValue("size", size);
    panel.setValue("seed", `${seed}`);
  }

  /** Goes back to the start, and plays on if it was playing. */
  async function restart(change: Partial<Doc>, news: string, loss?: Loss): Promise<void> {
    const { isPlaying } = player;
    const isLeft = keep(change, loss);
    showStart(doc());
    await session.reload();
    panel.say(isLeft ? `${news} What you had is under Earlier.` : news);
    if (isPlaying) player.play();
  }

  /** Called before each change by hand, so that a run that it wrecks can go back. */
  function meddle(): void {
    const time = performance.now();
    // What has diverged is no place to go back to.
    const isNew = !diverged.isShown && !(meddling && time - meddling.time < GESTURE_MS);
    if (isNew) void session.call((laboratory) => laboratory.remember()).catch(() => {});
    if (isNew || meddling) meddling = { before: isNew || !meddling ? doc() : meddling.before, time };
  }

  async function goBack(): Promise<void> {
    const before = meddling?.before;
    meddling = undefined;
    diverged.hide();
    if (!before || !(await session.call((laboratory) => laboratory.goBack()))) {
      const loss = doc().params.length + doc().paintings.length > 0 ? "replaces" : undefined;
      return restart(
        { params: [], paintings: [] },
        "Back at the start, with the code's own parameters and no painting.",
        loss,
      );
    }
    const { params, paintings, good } = before;
    const { generation } = await steer({ params, paintings }, paintings === doc().paintings ? undefined : "replaces");
    const code = good === doc().good ? "" : " The code is still your latest.";
    panel.say(`Back at generation ${grouped(generation)}, before your last change.${code}`);
  }

  async function use(code: string, _: AbortSignal, onGood: () => void): Promise<Fault | undefined> {
    const [before, declared] = [doc(), shown?.params ?? {}];
    meddle();
    const answer = await session.call(async (laboratory) => {
      // Other work may have been opened by the time that the worker is free.
      if (doc().code !== code) return undefined;
      const outline = await laboratory.follow(code);
      if ("error" in outline) return outline;
      // A new value in the code takes the slider with it.
      const params = doc().params.filter(
        ([name]) => !before.good || outline.params[name]?.value === declared[name]?.value,
      );
      keep({ good: code, params });
      return outline;
    }, "Compiling…");
    if (!answer || "error" in answer) return answer;
    onGood();
    if (session.isSteady) await follow(before.good !== undefined && !isRewrite(before.good, code));
    return undefined;
  }

  /** The fields go on under code that is akin to the last. */
  async function follow(isAkin: boolean): Promise<void> {
    if (isAkin) {
      await steer({});
      panel.say("The fields follow your new model. Reset gives them their first values.");
    } else {
      await restart({ looks: [] }, "The model is running, from its first values.");
      player.autoplay();
    }
  }

  async function paint(stroke: Stroke): Promise<void> {
    const [field, value] = [panel.value("brush-field"), numberIn(panel.part("brush-value"))];
    if (field === "") return;
    if (value === undefined) throw new Error("Type the number to paint with.");
    const painting = { ...brushed(stroke), field, value };
    meddle();
    keep({ paintings: withStroke(doc().paintings, painting), owned: "changed" });
    await session.change((laboratory) => laboratory.paint(painting));
    panel.say(`Painted ${field} with ${value}. Reset starts again with your painting, and Wipe without.`);
  }

  const menu = panel.part<HTMLSelectElement>("example");
  for (const [key, { name }] of Object.entries(EXAMPLES)) menu.add(new Option(name, key));
  onChoice(panel, "example", async (example) => {
    await session.replace(exampleDoc(example));
    player.autoplay();
  });
  onChoice(panel, "size", async (size) => {
    const [rows, cols] = size.split(",").map(Number);
    const hasMaps = doc().maps.length > 0;
    // Tried first, since the fields may not fit.
    await session.call((laboratory) => laboratory.checkRoom({ rows, cols })).finally(() => showStart(doc()));
    const news = `The grid is ${shapeOf({ rows, cols })}${hasMaps ? ", without your file's cells" : ""}.`;
    await restart({ rows, cols, maps: [] }, news, hasMaps ? "replaces" : undefined);
  });
  panel.on("speed", "change", () => keep({ speed: Number(panel.value("speed")) }));
  panel.on("reset", "click", () => restart({}, "Back at the start, with these parameters."));
  panel.on("wipe", "click", () => restart({ paintings: [] }, "Back at the start, with no painting.", "replaces"));
  addGif(panel, viewport, player, "model.gif", (recording) =>
    session.call((laboratory) => laboratory.record(recording), "Recording…"),
  );
  const settle = addSeed(
    panel,
    () => doc().seed,
    (seed, news) => restart({ seed }, news),
  );
  const openLink = addSharing(panel, session, { doc, settle, onLinked: () => player.autoplay() });
  addControls(panel, session, {
    press: (cell) => paint({ corners: [cell], grain: 1 / viewport.camera.scale }),
    isDrawing: () => panel.value("brush-field") !== "",
    draw: paint,
  });

  const problem = await openLink().catch(messageOf);
  if (!session.doc) await session.start(() => exampleDoc("gray-scott"));
  if (problem) panel.say(problem, true);
  // A map or a save waits to be seen.
  if (doc().good && doc().maps.length === 0) player.autoplay();
}
