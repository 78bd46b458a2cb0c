// Which universe a simulation gets.
import { checkChoice, checkInteger } from "../board/checks";
import { GridError } from "../errors/grid-error";
import { planesOf } from "../rules/rule";
import { isOn3x3 } from "../rules/walk";
import { Auto } from "./auto";
import { HashLife } from "./hash";
import { type Start, Tiles } from "./tiles";
import { Tree, treeOf } from "./tree/tree";
import type { Setting, Universe } from "./universe";

export type Method = "auto" | "tiles" | "hash";

export const METHODS: readonly Method[] = ["auto", "tiles", "hash"];

export interface MethodOptions {
  /** It changes only speed and limits. `"hash"` is HashLife, and `"auto"`, the default, takes whichever is quicker. */
  method?: Method;
  /** The bytes that HashLife may remember; 1 GiB by default. */
  memory?: number;
}

function whyNotHash({ rule, edges }: Setting): string | undefined {
  if (!isOn3x3(rule)) return `rules on the 3×3 cells, with no chance or parity, which ${rule.name} is not`;
  return edges === "grow" ? undefined : `the endless plane, "grow", and not "${edges}" edges`;
}

/** A `start` that is a tree is taken over. */
export function universeFor(
  setting: Setting,
  start: Start | undefined,
  { method = "auto", memory = 2 ** 30 }: MethodOptions,
): Universe {
  checkChoice("method", method, METHODS);
  checkInteger("memory", memory, 1);
  const obstacle = whyNotHash(setting);
  if (obstacle && method === "hash") {
    throw new GridError("INVALID_ARGUMENT", `HashLife is only for ${obstacle}`, {
      advice: "leave method out",
      option: "method",
    });
  }
  if (obstacle || method === "tiles") return new Tiles(setting, start);
  const planes = planesOf(setting.rule);
  const shared = start && "tree" in start ? start.tree : undefined;
  // A simulation may come from another copy of the library, with a Tree class of its own.
  const first = !shared
    ? new Tiles(setting, start)
    : start instanceof Tree
      ? start
      : new Tree(shared.pool, shared.root, shared.level).replanted(planes);
  if (method === "auto") return new Auto(setting, first, memory);
  return new HashLife(setting, first instanceof Tree ? first : treeOf(first, planes, first.liveAreas()), memory);
}
