import type { Color, Simulation } from "gridblast";
import { distinctColor } from "../shell/colors";

/** The dying cells of a rule that is spelt fade from blue. A rule with a name has states of other kinds. */
export function paletteOf({ rule }: Simulation): (state: number) => Color {
  return (state) => {
    if (state < 2) return ["#1c2130", "#7fdc9a"][state];
    if (!/[/,]/.test(rule)) return distinctColor(state);
    return [79, 143, 230].map((channel) => Math.round(45 + (channel - 45) * 0.75 ** (state - 2)));
  };
}
