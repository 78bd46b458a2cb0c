// The first pass of labelling: find each row's runs, and join them to the runs they touch.
import { bitsAlike, bitsEqualTo, lowBits } from "../bits";
import { addPair, FOREGROUND, planeRowBytes, slot, unitePairs, WORD_BYTES } from "./runs";

/** Pairs are listed after the last run's parent, and joined once they take this much. One word adds less again. */
const PAIR_BYTES: usize = 2048;

/** Writes a row of the plane, makes each run a tree of its own, and returns the last. */
function findRuns(cells: usize, cols: usize, background: i32, plane: usize, runBefore: usize): usize {
  const backgroundLanes = i8x16.splat(<i8>background);
  const hasBackground = <i32>(<i8>background) === background;
  let last = runBefore;
  for (let col: usize = 0; col < cols; col += 64, plane += WORD_BYTES) {
    const at = cells + col;
    let foreground = lowBits(cols - col);
    if (hasBackground) foreground &= ~inline.always(bitsEqualTo(at, backgroundLanes));
    const starts = (~inline.always(bitsAlike(at, at - 1)) | u64(col === 0)) & foreground;
    store<u64>(plane, starts);
    store<u64>(plane, foreground, FOREGROUND);
    last += <usize>popcnt(starts) * 4;
  }
  let slots = i32x4.add(i32x4.splat(<i32>runBefore), i32x4(4, 8, 12, 16));
  for (let run = runBefore + 4; run <= last; run += 16) {
    v128.store(run, slots);
    slots = i32x4.add(slots, i32x4.splat(16));
  }
  return last;
}

/** The run under the lowest bit of `links`, given the last run before this word. */
function runAt(links: u64, starts: u64, runBefore: usize): usize {
  return runBefore + <usize>popcnt(starts & (links ^ (links - 1))) * 4;
}

function addLinks(end: usize, links: u64, starts: u64, run: usize, startsAbove: u64, runAbove: usize): usize {
  for (; links !== 0; links &= links - 1) {
    end = inline.always(addPair(end, runAt(links, starts, run), runAt(links, startsAbove, runAbove)));
  }
  return end;
}

/**
 * Joins the row at `cells` to the row just before it in memory. `run` and `runAbove` are the last runs
 * before each. While a row is `fresh`, its runs have no tree yet.
 */
function linkRow(
  cells: usize,
  cols: usize,
  plane: usize,
  planeAbove: usize,
  pairs: usize,
  run: usize,
  runAbove: usize,
  diagonal: bool,
  fresh: bool,
): void {
  let end = pairs;
  for (let col: usize = 0; col < cols; col += 64, plane += WORD_BYTES, planeAbove += WORD_BYTES) {
    const at = cells + col;
    const starts = load<u64>(plane);
    const foreground = load<u64>(plane, FOREGROUND);
    const startsAbove = load<u64>(planeAbove);
    const alike = inline.always(bitsAlike(at, at - cols));
    // Two runs need joining once only: where the later of them starts.
    let links = alike & foreground & (starts | startsAbove);

    // A corner matters only where no edge joins the two runs: where one starts, just after the other has ended.
    let upLeft: u64 = 0;
    let downLeft: u64 = 0;
    const corners = (starts | startsAbove) & ~alike & ~u64(col === 0);
    if (diagonal && corners !== 0) {
      upLeft = corners & starts & inline.always(bitsAlike(at, at - cols - 1));
      downLeft = corners & startsAbove & inline.always(bitsAlike(at - 1, at - cols));
      // Where background follows the run that ended, that run is still the latest, as for an edge.
      links |= (upLeft & ~startsAbove) | (downLeft & ~starts);
    }

    if (fresh) {
      // Adding a run's start carries up to its first link. That one can adopt a parent without a branch.
      let firsts = links & (starts | (~links + (starts & ~links)));
      links ^= firsts;
      for (; firsts !== 0; firsts &= firsts - 1) {
        store<usize>(runAt(firsts, starts, run), load<usize>(runAt(firsts, startsAbove, runAbove)));
      }
    }
    end = inline.always(addLinks(end, links, starts, run, startsAbove, runAbove));
    if (((upLeft & startsAbove) | (downLeft & starts)) !== 0) {
      end = addLinks(end, upLeft & startsAbove, starts, run, startsAbove, runAbove - 4);
      end = addLinks(end, downLeft & starts, starts, run - 4, startsAbove, runAbove);
    }
    run += <usize>popcnt(starts) * 4;
    runAbove += <usize>popcnt(startsAbove) * 4;
    if (end - pairs < PAIR_BYTES && col + 64 < cols) continue;
    unitePairs(pairs, end);
    end = pairs;
  }
}

function runsInRow(plane: usize, cols: usize): u32 {
  let runs: u32 = 0;
  for (let at = plane, end = plane + planeRowBytes(cols); at < end; at += WORD_BYTES)
    runs += <u32>popcnt(load<u64>(at));
  return runs;
}

/** Joins the first cell of one row to the last cell of another (or the same), across the side edges. */
function linkAround(
  pairs: usize,
  firstCell: usize,
  firstRun: usize,
  lastCell: usize,
  lastRun: usize,
  background: i32,
): void {
  const value = <i32>load<i8>(firstCell);
  if (value === background || value !== <i32>load<i8>(lastCell)) return;
  unitePairs(pairs, addPair(pairs, firstRun, lastRun));
}

/**
 * Finds and joins the runs of `rows` rows from row `top` on, and returns the number of runs so far.
 * Unless `top` is 0, the row above lies before `cells`. A `background` outside Int8 means none.
 */
export function linkBand(
  cells: usize,
  top: usize,
  rows: usize,
  cols: usize,
  background: i32,
  diagonal: bool,
  wrap: bool,
  plane: usize,
  parents: usize,
  runs: u32,
): u32 {
  const rowBytes = planeRowBytes(cols);
  plane += top * rowBytes;
  let last = slot(parents, runs);
  let runAbove = top > 0 ? slot(parents, runs - runsInRow(plane - rowBytes, cols)) : 0;
  for (let row = top; row < top + rows; row++, cells += cols, plane += rowBytes) {
    const run = last;
    last = findRuns(cells, cols, background, plane, run);
    const pairs = last + 4;
    if (row > 0) linkRow(cells, cols, plane, plane - rowBytes, pairs, run, runAbove, diagonal, true);
    if (wrap) linkAround(pairs, cells, run + 4, cells + cols - 1, last, background);
    if (wrap && diagonal && row > 0) {
      linkAround(pairs, cells, run + 4, cells - 1, run, background);
      linkAround(pairs, cells - cols, runAbove + 4, cells + cols - 1, last, background);
    }
    runAbove = run;
  }
  return <u32>((last - parents) / 4);
}

/** Joins the board's first row, at `cells`, to its last, which lies just before it in memory. */
export function linkEnds(
  cells: usize,
  rows: usize,
  cols: usize,
  background: i32,
  diagonal: bool,
  plane: usize,
  parents: usize,
  runs: u32,
): void {
  const lastPlane = plane + (rows - 1) * planeRowBytes(cols);
  const last = slot(parents, runs);
  const runAbove = slot(parents, runs - runsInRow(lastPlane, cols));
  const pairs = last + 4;
  linkRow(cells, cols, plane, lastPlane, pairs, parents, runAbove, diagonal, false);
  if (!diagonal) return;
  linkAround(pairs, cells, parents + 4, cells - 1, last, background);
  linkAround(pairs, cells - cols, runAbove + 4, cells + cols - 1, slot(parents, runsInRow(plane, cols)), background);
}
