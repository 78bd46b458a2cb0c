// From a file's bytes as they are stored to what the readers take: unpacked, and as UTF-8 with no byte-order mark.
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { coders } from "../../generated/coders";
import { bytesOf, concatBytes, utf8Of } from "../../text/encoding";
import { isGzip, MAX_UNPACKED_BYTES } from "../../text/gzip";
import { NO_BYTES } from "../../text/lines";

type Parts = AsyncIterable<Uint8Array>;

const LONGEST_MARK = 3;

/** The same parts, but that the first is long enough to show a mark. */
async function withStart(parts: Parts): Promise<[start: Uint8Array, whole: (start: Uint8Array) => Parts]> {
  const rest = parts[Symbol.asyncIterator]();
  let start = NO_BYTES;
  while (start.length < LONGEST_MARK) {
    const { value, done } = await rest.next();
    if (done) break;
    start = concatBytes([start, value]);
  }
  async function* whole(first: Uint8Array): Parts {
    try {
      yield first;
      yield* { [Symbol.asyncIterator]: (): AsyncIterator<Uint8Array> => rest };
    } finally {
      await rest.return?.();
    }
  }
  return [start, whole];
}

export async function* unpacked(parts: Parts): Parts {
  const [start, whole] = await withStart(parts);
  if (!isGzip(start)) return yield* whole(start);
  let length = 0;
  try {
    for await (const part of pipeline(whole(start), createGunzip({ chunkSize: 2 ** 18 }), () => undefined)) {
      length += part.length;
      if (length > MAX_UNPACKED_BYTES) throw new Error(`it is past the limit of ${MAX_UNPACKED_BYTES} bytes`);
      yield part;
    }
  } catch (cause) {
    throw new Error(`it starts as gzip does, but cannot be unpacked: ${(cause as Error).message}`, { cause });
  }
}

export async function* asUtf8(parts: Parts): Parts {
  const [start, whole] = await withStart(parts);
  const encoding = coders().getBOMEncoding(start) ?? "utf-8";
  if (encoding === "utf-8") return yield* whole(utf8Of(start));
  const decoder = new TextDecoder(encoding);
  for await (const part of whole(start)) yield bytesOf(decoder.decode(part, { stream: true }));
  yield bytesOf(decoder.decode());
}
