import { MIN_CELL_VALUE } from "../../board/types";

export function maxCell(cells: Int8Array): number {
  let greatest = MIN_CELL_VALUE;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] > greatest) greatest = cells[index];
  }
  return greatest;
}
