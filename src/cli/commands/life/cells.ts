import { placeIn } from "../../../board/checks";
import { type AnyBoard, heightOf, widthOf } from "../../../board/types";
import { ALIVE_CHARACTERS, characterOf } from "../../../files/convert";
import type { EmptyCells } from "../../../files/empty-cells";
import { holds } from "../../../files/registry";
import type { FileBoard } from "../../../files/types";
import { rleOf } from "../../../life/format";
import { findRule, refuseArgument } from "../../../life/rules/spelling";
import { rleCarrying, savedParts } from "../../../life/save";
import { mapCells, valuesIn } from "../../../operations/cells";
import type { Palette } from "../../../picture/palette";
import type { Picture, PictureOptions } from "../../../picture/to-rgba";
import { DEAD, type Rule } from "../../../rules/rule";
import type { Edges } from "../../../simulation/edges";
import { type Inside, insideOf } from "../../../simulation/inside";
import type { Simulation } from "../../../simulation/types";
import type { BoardFile } from "../../boards/open";
import { extensionOf, isPicture, namedFormat } from "../../boards/out-name";
import { LIFE_PALETTE, STATES_PALETTE } from "../../boards/palettes";
import { encodePicture } from "../../boards/picture";
import { writeAs } from "../../boards/write";
import { Failure, note } from "../../failure";
import { type Output, writeParts } from "../../io/output";

/** A simulation, and the raster that it lies on, if any. */
export interface Run extends Pick<BoardFile, "raster" | "empty"> {
  readonly simulation: Simulation;
  /** Whether its rule may be nowhere but in the file that it came from. */
  readonly hasHeldRule?: boolean;
  /** Those of a file that the result replaces. */
  readonly comments?: Uint8Array;
}

/** Whether a cell is dead, alive or on its way from one to the other, as under Generations. */
function onlyLivesAndDies({ name, states }: Pick<Rule, "name" | "states">): boolean {
  try {
    return states === 2 || findRule(name, refuseArgument)?.withStates !== undefined;
  } catch {
    return false;
  }
}

export function paletteFor({ rule, states }: Simulation, given: string[] | undefined): Palette {
  if (given) return given;
  return onlyLivesAndDies({ name: rule, states }) ? LIFE_PALETTE : STATES_PALETTE;
}

/** A file's cells as the states of a rule. */
export function statesOf(file: BoardFile, rule: Rule): AnyBoard {
  const { board, name, empty } = file;
  const mapped = (stateOf: (value: number) => number | boolean): FileBoard => mapCells(board, stateOf, { out: board });
  if (empty) mapped((value) => (value === empty.value ? DEAD : value));
  const values = valuesIn(board);
  const { states } = rule;
  if (holds(file, "characters")) {
    const characters = values.map((value) => characterOf(file, value));
    const hasHighDigit = characters.some((character) => /[2-9]/.test(character));
    const areStates = states > 2 && hasHighDigit;
    const stateOf = (character: string): number =>
      areStates && /\d/.test(character) ? Number(character) : Number(ALIVE_CHARACTERS.includes(character));
    const isKnown = (character: string): boolean => /[\d. ]/.test(character) || stateOf(character) > DEAD;
    const stray = characters.find((character) => stateOf(character) >= states || (areStates && !isKnown(character)));
    if (stray)
      throw new Failure(`${name}: found "${stray}", expected a state of ${rule.name}, from 0 to ${states - 1}`);
    if (values.length > 1 && !characters.some(stateOf))
      note(`${name}: no cell is "#", "O", "*" or "1", so none is alive`);
    else if (!areStates && hasHighDigit && characters.every((character) => /\d/.test(character)))
      note(`${name}: ${rule.name} has two states, so digits from 2 up were read as dead; --rule gives another`);
    return mapped((value) => stateOf(characterOf(file, value)));
  }
  const stray = values.find((value) => value < DEAD || value >= states);
  if (stray === undefined) return board;
  if (holds(file, "states") || values.filter((value) => value !== DEAD).length > 1) {
    const index = board.cells.indexOf(stray);
    throw new Failure(
      `${name}: the cell at ${placeIn(board.cols, index)} holds ${stray}, expected a state of ${rule.name}, from 0 to ${states - 1}`,
    );
  }
  note(`${name}: cells of ${stray} were read as alive, and cells of 0 as dead`);
  return mapped((value) => value !== DEAD);
}

/** Nothing lives on a raster's empty cells. */
export function clearEmptyCells(simulation: Simulation, { mask }: EmptyCells): void {
  const board = simulation.toBoard();
  for (let index = 0; index < mask.length; index++) if (mask[index]) board.cells[index] = DEAD;
  simulation.paste(board, 0, 0);
}

/** As RLE, unless `out` names a picture or another format. */
export async function writeSimulation(
  output: Output,
  simulation: Simulation,
  { out, resume = true, edges, palette: colors }: { out?: string; resume?: boolean; edges?: Edges; palette?: string[] },
  { raster, empty, hasHeldRule, comments }: Omit<Run, "simulation"> = {},
): Promise<void> {
  const inside = insideOf(simulation) as Inside;
  if (extensionOf(out) === "mc") return writeParts(output, savedParts(inside, "mc", comments));
  if (isPicture(out)) {
    const view = inside.wholeView();
    const draw = (size: PictureOptions): Picture =>
      simulation.toRGBA({ ...size, palette: paletteFor(simulation, colors) });
    return writeParts(output, encodePicture({ rows: heightOf(view), cols: widthOf(view) }, draw));
  }
  const target = namedFormat(out);
  if (target && target.format !== "rle") {
    // Where there is no room for a no-data value, empty cells are just dead.
    const place = holds(target, "integers", "numbers") && { raster, empty };
    return writeAs(
      output,
      { format: "rle", board: simulation.toBoard(), rule: inside.universe.setting.rule, ...place },
      target,
    );
  }
  if (resume) return writeParts(output, savedParts(inside, "rle", comments));
  return writeParts(
    output,
    rleCarrying(hasHeldRule ? inside.universe.setting.rule : undefined, rleOf(simulation, { edges })),
  );
}
