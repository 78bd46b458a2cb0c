// The values that both entry points export.
export { cloneBoard, createBoard, fromRows, toRows } from "./board/board";
export { EMPTY, FLOWER, MAX_CELLS } from "./board/types";
export { GridError } from "./errors/grid-error";
export { blokky } from "./games/blokky";
export { bomberman } from "./games/bomberman";
export { flowerField } from "./games/flower-field";
export { life } from "./life";
export { countCells, mapCells } from "./operations/cells";
export { countNeighbors } from "./operations/count";
export { findRegion, floodFill } from "./operations/flood";
export { fillImage } from "./operations/image";
export { labelRegions, measureRegions } from "./operations/label";
export { randomBoard } from "./operations/random";
export { distances, findPath } from "./operations/search";
export { toRGBA } from "./picture/to-rgba";
export { activeBackend } from "./runtime/binding";
export { formatGrid, formatGridBytes, parseGrid } from "./text/map";
