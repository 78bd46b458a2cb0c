// Which moves a cell allows, and which of them a search needs to try.
//
// Among cells of one cost, most routes have many twins that make the same moves in another order. A search follows only
// the twin whose diagonal moves come first; with 4 neighbours, its vertical ones. This is the pruning of Harabor and
// Grastien's jump point search.

import type { Connectivity } from "../board/types";

/** Directions run from 0 for north, clockwise. */
export const ROW_STEPS: Int8Array = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);
export const COL_STEPS: Int8Array = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
/** How a search arrives at the cell where it starts. */
export const NO_DIRECTION = 8;
/** A search goes from the start, or from the goal. */
export const FORWARD = 0;
export const BACKWARD = 1;

/** In the table of moves, this joins a bit for each direction that is open, where costs may make any turn worth while. */
export const UNEVEN = 256;
export const SURROUNDINGS = 512;
/** In a set of moves: a search must halt here, because it may have to turn. */
export const HALT = 256;

/** Where a search can only go straight on, it goes this far before it queues a cell. */
export const RUN = 16;

export interface MoveRules {
  readonly connectivity: Connectivity;
  readonly diagonalCost: number;
  readonly corners: number;
}

/** The first of a set of moves. */
export function firstOf(moves: number): number {
  return 31 - Math.clz32(moves & -moves);
}

function bit(direction: number): number {
  return 1 << (direction & 7);
}

function toBothSides(direction: number, turn: number): number {
  return bit(direction + turn) | bit(direction - turn);
}

function legalMoves(around: number, { connectivity, corners }: MoveRules): number {
  let moves = around & 0b01010101;
  for (let direction = 1; direction < 8 && connectivity === 8; direction += 2) {
    const walls = Number(!(around & bit(direction - 1))) + Number(!(around & bit(direction + 1)));
    if (walls <= corners) moves |= around & bit(direction);
  }
  return moves;
}

/** How far to each side a route may turn from this direction in the open; 0 if it may only go straight on. */
export function forkOf(direction: number, connectivity: Connectivity): number {
  return connectivity === 8 ? direction % 2 : Number(direction % 4 === 0) * 2;
}

/** The turns that a wall leaves no other way to make as cheaply. */
function forcedTurns(direction: number, around: number, { connectivity, corners }: MoveRules): number {
  const isWall = (turn: number): boolean => !(around & bit(direction + turn));
  const cutsCorners = connectivity === 8 && corners > 0;
  let turns = 0;
  for (const side of [-1, 1]) {
    if (direction % 2 === 1) turns |= cutsCorners && isWall(3 * side) ? bit(direction + 2 * side) : 0;
    else if (cutsCorners) turns |= isWall(2 * side) ? bit(direction + side) : 0;
    else if (isWall(3 * side)) turns |= bit(direction + side) | bit(direction + 2 * side);
  }
  return turns;
}

/**
 * For a cell that costs `own`, among others that cost `near` by direction: the arrivals after which every turn must be
 * tried. The low byte is for a search from the start, and the next for one from the goal, which pays for the cell that it leaves.
 */
export function unevenArrivals(own: number, near: Float64Array, { connectivity, diagonalCost }: MoveRules): number {
  let arrivals = 0xffff;
  for (let arrival = 0; arrival < 8 && connectivity === 8; arrival += 2) {
    const before = near[arrival ^ 4];
    // A jump counts on one cost all the way.
    let forward = near[arrival] === own;
    let backward = diagonalCost * before < before + own;
    for (let turn = -1; turn <= 1; turn += 2) {
      // The cell before must reach the one beside directly, and the one past that through it, for no more.
      const past = near[(arrival + turn) & 7];
      const beside = near[(arrival + 2 * turn) & 7];
      forward &&= diagonalCost * beside < own + beside && diagonalCost * (beside - past) <= own - past;
      backward &&= diagonalCost * (before - own) <= before - beside;
    }
    arrivals ^= (Number(forward) | (Number(backward) << 8)) << arrival;
  }
  return arrivals;
}

/** The moves to try next, at `arrival * SURROUNDINGS + surroundings`. */
export function tableOfMoves(rules: MoveRules): Uint16Array {
  const table = new Uint16Array((NO_DIRECTION + 1) * SURROUNDINGS);
  for (let around = 0; around < UNEVEN; around++) {
    const legal = legalMoves(around, rules);
    table[NO_DIRECTION * SURROUNDINGS + around] = table[NO_DIRECTION * SURROUNDINGS + UNEVEN + around] = legal;
    for (let arrival = 0; arrival < NO_DIRECTION; arrival++) {
      const usual = bit(arrival) | toBothSides(arrival, forkOf(arrival, rules.connectivity));
      const forced = legal & forcedTurns(arrival, around, rules) & ~usual;
      // At any costs, these cells are cheaper to reach straight from the one before.
      const behind = bit(arrival + 4) | toBothSides(arrival, 3);
      table[arrival * SURROUNDINGS + around] = (legal & usual) | forced | (forced ? HALT : 0);
      table[arrival * SURROUNDINGS + UNEVEN + around] = (legal & ~behind) | HALT;
    }
  }
  return table;
}
