import type { Panel } from "../shell/panel";
import type { Brushed, Stroke } from "./stroke";

/** In pixels, so that a brush looks the same at any zoom. */
const WIDTHS: Readonly<Record<string, number>> = { "One cell": 0, Small: 8, Large: 40 };

/** Fills a tab's Brush menu. Returns what gives a stroke the chosen width. */
export function addBrush(panel: Panel, first: string = "Small"): (stroke: Stroke) => Brushed {
  for (const [name, pixels] of Object.entries(WIDTHS))
    panel.part("brush").append(new Option(name, `${pixels}`, false, name === first));
  return (stroke) => ({ ...stroke, width: Math.floor((Number(panel.value("brush")) * stroke.grain) / 2) * 2 + 1 });
}
