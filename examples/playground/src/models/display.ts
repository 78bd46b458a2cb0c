// The choice of field, with its colours, their range and its chart.
import { toRGBA } from "gridblast";
import { Chart } from "../shell/chart";
import { element, type Panel } from "../shell/panel";
import { rounded } from "../shell/words";
import type { Look } from "./doc";
import { numberIn } from "./sliders";
import type { State } from "./worker";

const SHADES = 256;
/** Below the mean, and above it. */
const BANDS: readonly string[] = ["#4f8fe6", "#343c52"];

export class Display {
  private readonly panel: Panel;
  private readonly chart: Chart;
  /** What the controls were last made for. */
  private shown: { fields?: string; field?: string; look?: string } = {};

  constructor(panel: Panel, onChange: (field: string, look?: Look) => unknown) {
    this.panel = panel;
    this.chart = new Chart(panel);
    panel.on("fields", "change", () => onChange(panel.choice("fields")));
    for (const name of ["colormap", "low", "high"])
      panel.on(name, "change", () => onChange(panel.choice("fields"), this.look));
  }

  show({ fields, field, stats, range, generation }: State, look: Look, isNew: boolean): void {
    const { panel, chart } = this;
    const [before, shown] = [this.shown, { fields: `${fields}`, field, look: JSON.stringify(look) }];
    this.shown = shown;
    if (shown.fields !== before.fields) this.list(fields, field);
    if (isNew || field !== before.field) chart.clear();
    if (isNew || field !== before.field || shown.look !== before.look) this.showLook(look);
    panel.choose("fields", field);
    for (const [end, name] of ["low", "high"].entries())
      panel.part<HTMLInputElement>(name).placeholder = rounded(range[end]);
    const { min, mean, max } = stats;
    panel.show("stats", `Least ${rounded(min)}, mean ${rounded(mean)}, greatest ${rounded(max)}.`);
    if (Number.isFinite(max - min))
      chart.record(
        generation,
        [min, mean, max],
        BANDS,
        (low, high) => `The chart spans ${rounded(low)} to ${rounded(high)}`,
      );
  }

  private get look(): Look {
    const [low, high] = ["low", "high"].map((name) => numberIn(this.panel.part(name)));
    if (low !== undefined && high !== undefined && low >= high)
      throw new Error("The range's low end must be below its high end.");
    return { colormap: this.panel.value("colormap") as Look["colormap"], low, high };
  }

  private list(fields: readonly string[], shown: string): void {
    const { panel } = this;
    const chips = fields.map((field) => {
      const chip = element("label", "", field);
      chip.dataset.drop = field;
      chip.append(Object.assign(element("input", ""), { type: "radio", name: "models-field", value: field }));
      return chip;
    });
    const painted = panel.value("brush-field");
    panel.part("fields").replaceChildren(...chips);
    panel
      .part("brush-field")
      .replaceChildren(new Option("Nothing: pan", ""), ...fields.map((field) => new Option(field)));
    for (const field of [shown, painted]) panel.setValue("brush-field", field);
  }

  private showLook({ colormap, low, high }: Look): void {
    const { panel } = this;
    for (const [name, value] of Object.entries({ colormap, low, high })) panel.setValue(name, `${value ?? ""}`);
    const cells = Float32Array.from({ length: SHADES }, (_, shade) => shade);
    const { data } = toRGBA({ rows: 1, cols: SHADES, cells }, { colormap });
    Object.assign(panel.part<HTMLCanvasElement>("scale"), { width: SHADES, height: 1 })
      .getContext("2d")
      ?.putImageData(new ImageData(data, SHADES, 1), 0, 0);
  }
}
