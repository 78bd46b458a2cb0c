// Bill Gosper's recursion, for any number of generations up to a quarter of a node's side.
//
// It stops when its fuel or room runs out, and keeps no result from then on. All before are kept, so the same call
// made again is soon back where it stopped.
import { baseCase } from "./base";
import {
  cache,
  FRAME_BYTES,
  FRAMES,
  KNOWN,
  LEAF_LEVEL,
  leafOf,
  Node,
  nodeOf,
  RESULTS,
  smallLeafOf,
  USED,
} from "./cache";
import { middleStates } from "./states";

/** The middle of four squares of a level. */
function middleOf(quarters: v128, level: i32): usize {
  const a = i32x4.extract_lane(quarters, 0);
  const b = i32x4.extract_lane(quarters, 1);
  const c = i32x4.extract_lane(quarters, 2);
  const d = i32x4.extract_lane(quarters, 3);
  if (level > cache().leafLevel)
    return nodeOf(i32x4(load<i32>(a, 12), load<i32>(b, 8), load<i32>(c, 4), load<i32>(d)), level);
  if (level < LEAF_LEVEL)
    return smallLeafOf(inline.always(middleStates(v128.load(a), v128.load(b), v128.load(c), v128.load(d))));
  const upper = v128.or(i16x8.shr_u(v128.load(a, 16), 8), i16x8.shl(v128.load(b, 16), 8));
  return leafOf(upper, v128.or(i16x8.shr_u(v128.load(c), 8), i16x8.shl(v128.load(d), 8)));
}

function across(west: v128, east: v128): v128 {
  return i32x4.shuffle(west, east, 1, 4, 3, 6);
}

function down(north: v128, south: v128): v128 {
  return i32x4.shuffle(north, south, 2, 3, 4, 5);
}

function known(entry: usize, level: i32, generations: u64): usize {
  if (entry === 0) return 0;
  const node = changetype<Node>(entry);
  const isFull = generations === u64(1) << (level - 2);
  const result = isFull ? node.full : node.generations === generations ? node.partial : 0;
  if (!(result & KNOWN)) return workedOut(entry, level, generations);
  node.full |= USED;
  return result & ~(KNOWN | USED);
}

/** Each of a frame's first `count` squares, moved on. The results go to the same places of `results`. */
function advanceAll(frame: usize, count: usize, results: usize, level: i32, generations: u64): void {
  for (let at: usize = 0; at < 4 * count; at += 4) {
    store<usize>(results + at, inline.always(known(load<usize>(frame + at), level, generations)));
  }
}

/** Nine squares of half the side, which overlap, go the first half of the way. Four made of their results go the rest. */
function inHalves(node: Node, level: i32, generations: u64): usize {
  const frame = FRAMES + <usize>level * FRAME_BYTES;
  const results = frame + RESULTS;
  const inner = level - 1;
  const half = u64(1) << (level - 3);
  const northWest = v128.load(node.northWest);
  const northEast = v128.load(node.northEast);
  const southWest = v128.load(node.southWest);
  const southEast = v128.load(node.southEast);
  const north = across(northWest, northEast);
  const south = across(southWest, southEast);
  if (generations > half) {
    generations -= half;
    store<usize>(frame, node.northWest, 0);
    store<usize>(frame, inline.always(nodeOf(north, inner)), 4);
    store<usize>(frame, node.northEast, 8);
    store<usize>(frame, inline.always(nodeOf(down(northWest, southWest), inner)), 12);
    store<usize>(frame, inline.always(nodeOf(down(north, south), inner)), 16);
    store<usize>(frame, inline.always(nodeOf(down(northEast, southEast), inner)), 20);
    store<usize>(frame, node.southWest, 24);
    store<usize>(frame, inline.always(nodeOf(south, inner)), 28);
    store<usize>(frame, node.southEast, 32);
    inline.always(advanceAll(frame, 9, results, inner, half));
  } else {
    store<usize>(results, middleOf(northWest, inner - 1), 0);
    store<usize>(results, middleOf(north, inner - 1), 4);
    store<usize>(results, middleOf(northEast, inner - 1), 8);
    store<usize>(results, middleOf(down(northWest, southWest), inner - 1), 12);
    store<usize>(results, middleOf(down(north, south), inner - 1), 16);
    store<usize>(results, middleOf(down(northEast, southEast), inner - 1), 20);
    store<usize>(results, middleOf(southWest, inner - 1), 24);
    store<usize>(results, middleOf(south, inner - 1), 28);
    store<usize>(results, middleOf(southEast, inner - 1), 32);
  }
  for (let quarter: usize = 0; quarter < 4; quarter++) {
    const at = results + 4 * (quarter + (quarter >> 1));
    const children = i32x4(load<i32>(at), load<i32>(at, 4), load<i32>(at, 12), load<i32>(at, 16));
    store<usize>(frame + 4 * quarter, inline.always(nodeOf(children, inner)), 36);
  }
  inline.always(advanceAll(frame + 36, 4, results, inner, generations));
  return inline.always(
    nodeOf(i32x4(load<i32>(results), load<i32>(results, 4), load<i32>(results, 8), load<i32>(results, 12)), inner),
  );
}

function workedOut(entry: usize, level: i32, generations: u64): usize {
  if (cache().fuel <= 0 || cache().next > cache().limit) {
    cache().isStopped = 1;
    return 0;
  }
  cache().fuel--;
  const node = changetype<Node>(entry);
  const result =
    level === cache().leafLevel + 1
      ? baseCase(entry, <i32>generations)
      : inline.always(inHalves(node, level, generations));
  if (cache().isStopped) return 0;
  if (generations === u64(1) << (level - 2)) node.full = result | KNOWN;
  else {
    node.partial = result | KNOWN;
    node.generations = generations;
  }
  return result;
}

/** A node's middle after 1 or more generations, unless the cache `isStopped` afterwards. */
export function leap(entry: usize, level: i32, generations: f64): usize {
  cache().isStopped = 0;
  store<usize>(FRAMES, entry);
  return known(entry, level, <u64>generations);
}
