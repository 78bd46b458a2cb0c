// A graph as `link` leaves it: plain data, which a thread can be sent.
import type { Size } from "../../board/types";
import type { Tiling } from "./tiling";

/** The address of the inputs. */
export const INPUTS = 256;

/** Of a plane's first cell. */
export interface PlaneAddress {
  readonly area: number;
  readonly offset: number;
}

export interface LinkedPass {
  readonly steps: Int32Array;
  readonly firstOfRow: number;
  readonly firstOfCell: number;
  /** The planes that need their edges first, so many cells deep. */
  readonly margins: readonly (PlaneAddress & Size)[];
  readonly lead: Size;
}

/** All that a thread needs to know of a graph, for grids of one size. */
export interface ModelCode {
  readonly kernels: WebAssembly.Module;
  /** The passes, if they are compiled. */
  readonly module?: WebAssembly.Module;
  readonly passes: readonly LinkedPass[];
  readonly tiling: Tiling;
  readonly stride: number;
  readonly planeBytes: number;
  readonly fixedPlanes: number;
  readonly interpreterBytes: number;
  readonly reads: readonly (PlaneAddress & { readonly field: number })[];
  readonly writes: readonly { readonly field: number; readonly offset: number; readonly losesNaN: boolean }[];
}
