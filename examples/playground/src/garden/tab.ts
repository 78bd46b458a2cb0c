import { wrap } from "comlink";
import { chosenBackend, showStepTime } from "../shell/engine-switch";
import { grouped, type Panel } from "../shell/panel";
import { addControls } from "../viewport/controls";
import { Viewport } from "../viewport/viewport";
import { paintSquare } from "./look";
import type { Gardener, State } from "./worker";

function account({ status, clicks, threeBV, uncovered }: State): string {
  if (status === "won")
    return `Cleared! You took ${grouped(clicks)} clicks; the best possible is ${grouped(threeBV ?? 0)}.`;
  if (status === "lost") return "You stepped on a flower. Try a new garden.";
  if (uncovered) return `Uncovered ${grouped(uncovered)} ${uncovered === 1 ? "square" : "squares"}.`;
  return clicks === 0 ? "Pick any square: the first is always safe." : "Flagged squares stay covered.";
}

export async function startGarden(panel: Panel): Promise<void> {
  const gardener = wrap<Gardener>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const viewport = new Viewport(panel.find("canvas"), (request) => gardener.snapshot(request), paintSquare);

  function show(state: State): void {
    panel.show("flowers", state.flowersLeft);
    panel.show("remaining", state.remaining);
    panel.show("clicks", state.clicks);
    panel.show("three-bv", state.threeBV ?? "–");
    panel.say(account(state));
    if (state.ms !== undefined) showStepTime(state.ms);
    viewport.refresh();
  }

  async function create(): Promise<void> {
    const [rows, cols, flowers] = panel.part<HTMLSelectElement>("size").value.split(",").map(Number);
    const created = gardener.create(chosenBackend(), { rows, cols, flowers });
    viewport.setBoard({ rows, cols });
    panel.say("Planting…");
    show(await created);
  }

  panel.on("size", "change", create);
  panel.on("new", "click", create);
  addControls(viewport, {
    press(cell, secondary): void {
      const method = secondary || panel.choice("tool") === "flag" ? "toggleFlag" : "reveal";
      void panel.attempt(async () => show(await gardener.act(chosenBackend(), { ...cell, method })));
    },
  });
  await create();
}
