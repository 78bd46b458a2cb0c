import type { Fault } from "../code/editor";
import { REWRITTEN } from "../code/sketch";
import { Studio } from "../code/studio";
import { codeIn, isRewrite } from "../code/text";
import { chosenBackend } from "../shell/engine-switch";
import { download, onFile } from "../shell/files";
import { onChoice } from "../shell/menus";
import { named, type Panel } from "../shell/panel";
import { Player } from "../shell/player";
import { grouped, shapeOf } from "../shell/words";
import { addBrush } from "../viewport/brush";
import { addControls } from "../viewport/controls";
import { type Stroke, withStroke } from "../viewport/stroke";
import { Session } from "../work/session";
import { Display } from "./display";
import { Divergence } from "./divergence";
import { type Doc, exampleDoc, exampleOf, lookOf, plainDoc, withNamed, workOf } from "./doc";
import { EXAMPLES } from "./examples";
import { linkedDoc, linkTo } from "./link";
import { addProbe } from "./probe";
import { numberIn, Sliders } from "./sliders";
import type { Laboratory, State } from "./worker";

export async function startModels(panel: Panel): Promise<void> {
  /** Those of the model that runs. */
  let declared: State["params"] = {};
  const sliders = new Sliders(panel, async (name, value) => {
    divergence.expect(name);
    await steer({ params: withNamed(studio.doc.params, name, value), isOwn: true });
    divergence.say(`${name} is ${value}${player.isPlaying ? "" : ". Press Play to see what comes of it"}.`);
  });
  const display = new Display(panel, (field, look) =>
    steer({ field, ...(look && { looks: withNamed(studio.doc.looks, field, look) }) }),
  );
  const session = new Session<Doc, State, Laboratory>(panel, {
    spawn: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    onInterrupt(): void {
      player.stop();
      divergence.forget();
    },
    show(state: State, isNew: boolean): void {
      const { doc } = studio;
      declared = state.params;
      sliders.show(state.params, new Map(doc.params));
      display.show(state, lookOf(doc, state.field), isNew);
      if (isNew) welcome(doc, state.field);
      panel.show("generation", state.generation);
      panel.show("cell-rate", player.rateOf(state.rows * state.cols));
      panel.part<HTMLButtonElement>("wipe").disabled = doc.paintings.length === 0;
      for (const name of ["play", "step", "gif", "save-run"]) panel.part<HTMLButtonElement>(name).disabled = !doc.good;
      probe();
    },
  });
  const { viewport } = session;
  const probe = addProbe(panel, viewport, async (cell) =>
    session.isSteady ? session.call((laboratory) => laboratory.valueAt(cell)) : undefined,
  );
  const divergence = new Divergence(panel, {
    doc: () => studio.doc,
    remember: () => session.call((laboratory) => laboratory.remember()),
    goBack,
  });
  const player = new Player(panel, async (generations) => {
    const state = await session.change((laboratory) => laboratory.run(chosenBackend(), generations));
    if (state.divergence) player.pause();
    divergence.show(state.divergence);
    await viewport.caughtUp;
    return state.ms ?? 0;
  });
  const brushed = addBrush(panel, "Large");
  const studio: Studio<Doc, State, Laboratory> = new Studio(panel, session, player, {
    noun: "model",
    codeFile: "model.js",
    examples: EXAMPLES,
    exampleDoc,
    draftOf: (doc) => doc,
    workOf,
    linkedDoc,
    linkTo,
    // A map or a save waits to be seen.
    playsAtOnce: ({ good, maps }) => good !== undefined && maps.length === 0,
    showStart,
    run: use,
  });

  function steer(change: Partial<Doc>): Promise<State> {
    studio.keep(change);
    const { params, field, looks } = studio.doc;
    return session.change((laboratory) => laboratory.steer({ params, field, looks }));
  }

  function welcome(opened: Doc, shownField: string): void {
    const [field, value] = exampleOf(opened)?.brush ?? [shownField, 1];
    panel.setValue("brush-field", field);
    panel.setValue("brush-value", `${value}`);
    studio.welcome(opened.speed);
    panel.say("Drag a slider, paint on the field, or change the code.");
  }

  function showStart({ rows, cols }: Doc): void {
    for (const size of ["", `${rows},${cols}`]) panel.setValue("size", size);
  }

  async function goBack(before: Pick<Doc, "good" | "params" | "paintings"> | undefined): Promise<void> {
    const { good, params, paintings } = studio.doc;
    const code = before?.good;
    if (!code || !(await session.call((laboratory) => laboratory.goBack(code)))) {
      const news = "Back at the start, with the code's own parameters and no painting.";
      return studio.restart(
        { params: [], paintings: [] },
        news,
        params.length + paintings.length > 0 ? "replaces" : undefined,
      );
    }
    const loss = code !== good || before.paintings !== paintings ? "replaces" : undefined;
    const isLeft = studio.keep({ ...before, ...(code !== good && { code }) }, loss);
    if (code !== good) studio.showCode();
    const { generation } = await steer({});
    panel.say(
      `Back at generation ${grouped(generation)}, before your last change${isLeft ? ", which is under Earlier" : ""}.`,
    );
  }

  async function use(code: string, _: AbortSignal, onGood: () => void): Promise<Fault | undefined> {
    const { good } = studio.doc;
    const isAkin = good !== undefined && !isRewrite(good, code);
    divergence.expect("the code");
    const answer = await session.call(async (laboratory) => {
      // Other work may have been opened by the time that the worker is free.
      if (studio.doc.code !== code) return undefined;
      const outline = await laboratory.follow(code);
      if ("error" in outline) return outline;
      // A new value in the code takes the slider with it.
      const params = studio.doc.params.filter(([name]) => outline.params[name]?.value === declared[name]?.value);
      studio.keep({ good: code, params, ...(good && !isAkin && { ...REWRITTEN, looks: [] }) });
      return outline;
    }, "Compiling…");
    if (!answer || "error" in answer) return answer;
    onGood();
    if (session.isSteady) await follow(isAkin);
    return undefined;
  }

  /** The fields go on under code that is akin to the last. */
  async function follow(isAkin: boolean): Promise<void> {
    if (isAkin) {
      await steer({});
      divergence.say("The fields follow your new model. Reset gives them their first values.");
    } else {
      await studio.restart({}, "The model is running, from its first values.");
      player.autoplay();
    }
  }

  async function paint(stroke: Stroke): Promise<void> {
    const [field, value] = [panel.value("brush-field"), numberIn(panel.part("brush-value"))];
    if (field === "") return;
    if (value === undefined) throw new Error("The brush takes a number from -3.4e38 to 3.4e38.");
    const painting = { ...brushed(stroke), field, value };
    const paintings = withStroke(studio.doc.paintings, painting);
    divergence.expect(`stroke ${paintings.length}`);
    studio.keep({ paintings, isOwn: true });
    await session.change((laboratory) => laboratory.paint(painting));
    divergence.say(`Painted ${field} with ${value}. Reset starts again with your painting, and Wipe without.`);
  }

  async function open(file: Blob, name: string, field: string = panel.choice("fields")): Promise<void> {
    const isSave = (await file.slice(0, 2).text()) === "PK";
    const code = isSave ? undefined : await codeIn(file);
    if (code && (/\.m?js$/i.test(name) || /\bfunction\s+step\b/.test(code))) {
      await session.replace({ ...plainDoc(name, code, studio.doc), isOpened: true });
      return;
    }
    const opening = await session.call(
      (laboratory) => (isSave ? laboratory.fromSave(file, name) : laboratory.withMap(studio.doc, field, file, name)),
      `Reading ${name}…`,
    );
    await session.replace(opening.doc, opening.file, `Opening ${name}…`);
    const notes = opening.notes?.map((note) => ` Note: ${note}.`).join("") ?? "";
    panel.say(`${isSave ? `${name} is open` : `${field} now starts from ${name}`}. Press Play to run it.${notes}`);
  }

  onChoice(panel, "size", async (size) => {
    const [rows, cols] = size.split(",").map(Number);
    const hasMaps = studio.doc.maps.length > 0;
    // Tried first, since the fields may not fit.
    await session.call((laboratory) => laboratory.checkRoom({ rows, cols })).finally(() => showStart(studio.doc));
    const news = `The grid is ${shapeOf({ rows, cols })}${hasMaps ? ", without your file's cells" : ""}.`;
    await studio.restart({ rows, cols, maps: [] }, news, hasMaps ? "replaces" : undefined);
  });
  panel.on("reset", "click", () => studio.restart({}, "Back at the start, with these parameters."));
  panel.on("wipe", "click", () =>
    studio.restart({ paintings: [] }, "Back at the start, with no painting.", "replaces"),
  );
  panel.on("save-run", "click", async () => {
    download(await session.call((laboratory) => laboratory.save(), "Writing…"), "model.npz");
    panel.say("Saved the run as model.npz, which NumPy opens, and from which this page or the command line goes on.");
  });
  onFile(panel, (file, name, spot) => open(file, name, spot).catch((error) => Promise.reject(named(name, error))));
  addControls(panel, session, {
    press: (cell) => paint({ corners: [cell], grain: 1 / viewport.camera.scale }),
    isDrawing: () => panel.value("brush-field") !== "",
    draw: paint,
  });
  await studio.start("gray-scott");
}
