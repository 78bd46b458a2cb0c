import { FLOWER, flowerField } from "gridblast";
import { centredText, disc, tile } from "../viewport/painting";

const COVERED = "#3f8f5f";
const GROUND = "#1c2130";
const NUMBERED = "#2a3247";
const PETAL = "#ff7ab8";
const FAULT = "#d92d20";
const BLOOM = "#e4f7d2";
const FLAG = "#ffd166";
const HINT_COLORS: readonly string[] = [
  GROUND,
  "#7db4ff",
  "#7fdc9a",
  "#ff8f85",
  "#c9a2ff",
  "#ffb02e",
  "#6fe0dc",
  "#e9ecf4",
  "#9ca6bd",
];

/** What a finished garden's close-up shows besides the library's values. */
export const IN_BLOOM = 101;
export const STEPPED_ON = 100;
export const WRONG_FLAG = -100;

/** From afar. */
export function squareColor(value: number): string {
  if (value === FLOWER) return PETAL;
  if (value === flowerField.FLAGGED) return FLAG;
  return value < 0 ? COVERED : value === 0 ? GROUND : NUMBERED;
}

function paintFlower(context: CanvasRenderingContext2D): void {
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * 2 * Math.PI) / 5;
    disc(context, PETAL, 0.5 + 0.2 * Math.sin(angle), 0.51 - 0.2 * Math.cos(angle), 0.14);
  }
  disc(context, FLAG, 0.5, 0.51, 0.11);
}

export function paintSquare(context: CanvasRenderingContext2D, value: number): void {
  tile(context, { [STEPPED_ON]: FAULT, [IN_BLOOM]: BLOOM }[value] ?? (value < 0 ? COVERED : GROUND));
  if ([FLOWER, STEPPED_ON, IN_BLOOM].includes(value)) paintFlower(context);
  else if (value > 0) centredText(context, `${value}`, HINT_COLORS[value], 0.56);
  else if (value === flowerField.FLAGGED || value === WRONG_FLAG) {
    context.fillStyle = FLAG;
    context.fill(new Path2D("M.32 .2h.07L.76 .37.39 .55V.8H.32z"));
  }
  if (value !== WRONG_FLAG) return;
  Object.assign(context, { strokeStyle: FAULT, lineWidth: 0.12, lineCap: "round" });
  context.stroke(new Path2D("M.2 .2.8 .8M.8 .2.2 .8"));
}
