// States to pixels of four bytes. `colors` has a pixel for each state.
import { zipHigh, zipLow } from "../bits";

/** One channel of the first 16 colours. */
function channelOf(colors: usize, channel: usize): v128 {
  for (let state: usize = 0; state < 16; state++) store<u8>(state, load<u8>(colors + 4 * state + channel));
  return v128.load(0);
}

function storePixels(to: usize, redGreen: v128, blueAlpha: v128): void {
  v128.store(to, i16x8.shuffle(redGreen, blueAlpha, 0, 8, 1, 9, 2, 10, 3, 11));
  v128.store(to, i16x8.shuffle(redGreen, blueAlpha, 4, 12, 5, 13, 6, 14, 7, 15), 16);
}

/** It may go on to a multiple of 16 cells. */
export function paint(cells: usize, length: usize, colors: usize, states: i32, pixels: usize): void {
  const end = cells + length;
  if (states > 16) {
    for (; cells < end; cells++, pixels += 4) store<u32>(pixels, load<u32>(colors + 4 * <usize>load<u8>(cells)));
    return;
  }
  const reds = channelOf(colors, 0);
  const greens = channelOf(colors, 1);
  const blues = channelOf(colors, 2);
  const alphas = channelOf(colors, 3);
  for (; cells < end; cells += 16, pixels += 64) {
    const some = v128.load(cells);
    const red = i8x16.swizzle(reds, some);
    const green = i8x16.swizzle(greens, some);
    const blue = i8x16.swizzle(blues, some);
    const alpha = i8x16.swizzle(alphas, some);
    storePixels(pixels, zipLow(red, green), zipLow(blue, alpha));
    storePixels(pixels + 32, zipHigh(red, green), zipHigh(blue, alpha));
  }
}
