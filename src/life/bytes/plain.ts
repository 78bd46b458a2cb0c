import type { Board } from "../../board/types";
import { copyCells } from "../../host/memory";
import { Neighbors } from "../../operations/neighbors";
import { ALIVE, DEAD } from "../../rules/rule";
import type { Edges } from "../../simulation/edges";
import type { LifeLike } from "../rules/types";

export function nextState({ births, survivals, states }: LifeLike, state: number, liveNeighbors: number): number {
  if (state === DEAD) return (births >> liveNeighbors) & 1;
  if (state === ALIVE && (survivals >> liveNeighbors) & 1) return ALIVE;
  return (state + 1) % states;
}

/** Runs generations in place, on any edges but "grow". Returns `false`, with nothing changed, if a cell is not a state. */
export function stepBytes(board: Board, generations: number, rule: LifeLike, edges: Edges): boolean {
  const { rows, cols, cells } = board;
  if (cells.some((state) => state < 0 || state >= rule.states)) return false;
  const neighbors = new Neighbors(board, { connectivity: rule.neighbors, wrap: edges === "wrap" });
  for (let generation = 0; generation < generations; generation++) {
    const before = copyCells(cells);
    for (let row = 0, index = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++, index++) {
        const offsets = neighbors.offsetsAt(row, col);
        let liveNeighbors = edges === "alive" ? rule.neighbors - offsets.length : 0;
        for (let k = 0; k < offsets.length; k++) if (before[index + offsets[k]] === ALIVE) liveNeighbors++;
        cells[index] = nextState(rule, before[index], liveNeighbors);
      }
    }
  }
  return true;
}
