import { cloneBoard, createBoard, fromRows, toRows } from "./board/board";
import { GridError } from "./board/errors";
import { toRGBA } from "./board/picture";
import { EMPTY, FLOWER, MAX_CELLS } from "./board/types";
import { type Blokky, createBlokky } from "./games/blokky";
import { type Bomberman, createBomberman } from "./games/bomberman";
import { createFlowerField, type FlowerField } from "./games/flower-field";
import { createGridOperations, type GridOperations } from "./grid/operations";
import type { Backend, KernelSource } from "./kernels/kernels";
import { createMapText, type MapText } from "./text/map";

const COMMON = { EMPTY, FLOWER, MAX_CELLS, GridError, createBoard, cloneBoard, fromRows, toRows, toRGBA } as const;

/** The whole API as one object, on one set of kernels. Its functions do not use `this`. */
export interface Engine extends Readonly<typeof COMMON>, GridOperations, MapText {
  /** Which kernels are doing the work. */
  activeBackend(): Backend;
  readonly bomberman: Bomberman;
  readonly flowerField: FlowerField;
  readonly blokky: Blokky;
}

export function buildEngine(kernels: KernelSource): Engine {
  return {
    ...COMMON,
    ...createGridOperations(kernels),
    ...createMapText(kernels),
    activeBackend: (): Backend => kernels().backend,
    bomberman: createBomberman(kernels),
    flowerField: createFlowerField(kernels),
    blokky: createBlokky(kernels),
  };
}
