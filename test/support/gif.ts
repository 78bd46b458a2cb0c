import { GifReader } from "omggif";

/** A GIF as another library decodes it. Each frame is its pixels' reds. */
export function decodeGif(bytes) {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const pixels = new Uint8Array(4 * width * height);
    reader.decodeAndBlitFrameRGBA(index, pixels);
    return Uint8Array.from({ length: width * height }, (_, pixel) => pixels[4 * pixel]);
  });
  return { width, height, frames, loops: reader.loopCount(), delay: 10 * reader.frameInfo(0).delay };
}
