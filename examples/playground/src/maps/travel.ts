// Distances and routes over a terrain.
import type { Backend, Connectivity, Router } from "gridblast";
import { type Cell, cellOfIndex } from "../shell/cursor";
import { ENGINES } from "../shell/engines";
import { type Terrain, WALL } from "./terrain";

/** To four neighbours; to eight, but not past a wall's corner; or to eight, even between two walls. */
export type Moves = "4" | "8" | "squeeze";

/** How a search is to be made. */
export interface Way {
  readonly backend: Backend;
  readonly moves: Moves;
}

export const through = (value: number): boolean => value !== WALL;

/** A diagonal move that cuts no corner joins nothing that two straight ones do not. */
export function connectivityOf({ moves }: Way): Connectivity {
  return moves === "squeeze" ? 8 : 4;
}

export class Traveller {
  private readonly terrain: Terrain;
  private prepared: { key: string; router: Router } | undefined;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  /** For a cell of the terrain that has changed. */
  set(row: number, col: number, value: number): void {
    this.prepared?.router.set(row, col, value);
  }

  /** With `cost` only where that is not the number of steps. */
  route(way: Way, from: Cell, to: Cell): { path: Cell[]; cost?: number } | null {
    const router = this.routerFor(way);
    if (router) return router.route(from, to);
    const path = ENGINES[way.backend].findPath(this.terrain.board, from, to, { through });
    return path && { path };
  }

  /** Each cell's cost from a start, and -1 or infinity where there is no way. */
  reach(way: Way, from: Cell): { costs: Int32Array | Float32Array; reached: number; farthest: Cell; most: number } {
    const { board } = this.terrain;
    const costs =
      this.routerFor(way)?.field(from, { outward: true }).costs ??
      ENGINES[way.backend].distances(board, from, { through }).steps;
    let [reached, most, farthest] = [0, -1, 0];
    for (let index = 0; index < costs.length; index++) {
      if (costs[index] < 0 || costs[index] === Infinity) continue;
      reached++;
      if (costs[index] > most) [most, farthest] = [costs[index], index];
    }
    return { costs, reached, farthest: cellOfIndex(farthest, board), most };
  }

  /** None where every move counts 1, which needs no preparing. */
  private routerFor({ backend, moves }: Way): Router | undefined {
    const { board, costs } = this.terrain;
    if (moves === "4" && costs.length === WALL + 1) return undefined;
    const key = `${backend} ${moves}`;
    if (this.prepared?.key !== key) {
      this.prepared = undefined;
      const options = moves === "4" ? {} : ({ connectivity: 8, corners: moves === "8" ? 0 : 2 } as const);
      this.prepared = { key, router: ENGINES[backend].createRouter(board, { costs, ...options }) };
    }
    return this.prepared.router;
  }
}
