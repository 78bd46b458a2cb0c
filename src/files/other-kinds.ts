// Naming a file that is not what was expected.

import type { Sample } from "./sample";

export const UNKNOWN_KIND = "binary data of an unknown kind";

const UNPACK = "unpack it first";
const SAVE_AS_PNG = "save it as PNG";
const SAVE_AS_CSV = "save it as CSV";
const SAVE_AS_NPY = "save one array of it with numpy.save";

type Kind = [name: string, advice?: string];

/** How each starts, a character for each byte. Some of these could start a map too, so they count only in binary data. */
const BINARY_KINDS: readonly [marks: string[], ...Kind][] = [
  [["\xff\xd8\xff"], "a JPEG picture", SAVE_AS_PNG],
  [["GIF8"], "a GIF picture", SAVE_AS_PNG],
  [["BM"], "a BMP picture", SAVE_AS_PNG],
  [["8BPS"], "a Photoshop picture", SAVE_AS_PNG],
  [["\x1f\x8b"], "a compressed file (gzip)", UNPACK],
  [["BZh"], "a compressed file (bzip2)", UNPACK],
  [["\xfd7zXZ"], "a compressed file (xz)", UNPACK],
  [["\x28\xb5\x2f\xfd"], "a compressed file (Zstandard)", UNPACK],
  [["7z\xbc\xaf", "Rar!"], "a compressed archive", UNPACK],
  [["\xd0\xcf\x11\xe0"], "an Excel or other Office file", SAVE_AS_CSV],
  [["PAR1"], "a Parquet table", SAVE_AS_CSV],
  [["SQLite format"], "an SQLite database", SAVE_AS_CSV],
  [["\x89HDF", "CDF\x01", "CDF\x02"], "an HDF5 or NetCDF file", SAVE_AS_NPY],
  [["MATLAB"], "a MATLAB file", SAVE_AS_CSV],
  [["\x80\x04\x95", "\x80\x05\x95"], "a Python pickle", SAVE_AS_NPY],
  [["\x7fELF", "MZ", "\0asm"], "a program"],
];

const TEXT_KINDS: readonly [start: RegExp, ...Kind][] = [
  [/^%PDF-\d/, "a PDF document"],
  [/^P7\s+(#|WIDTH)/, "a PAM picture", "save it as PGM or PNG"],
  [/^\s*<(\?xml|svg|!doctype|html)/i, "an XML, SVG or HTML document"],
  [/^\{\\rtf/, "an RTF document", "save it as plain text"],
  [/^\s*\{\s*"[^"]*"\s*:/, "a JSON object", "a board is an array of rows"],
];

function zipKindOf(head: string): Kind {
  if (head.includes("model.json")) return ["a model's save", "the model command goes on from it"];
  if (head.includes(".npy")) return ["a NumPy .npz archive", SAVE_AS_NPY];
  const isSpreadsheet = /\[Content_Types]|xl\/|_rels\/|docProps\/|opendocument/.test(head);
  return isSpreadsheet ? ["an Excel or other Office file (ZIP)", SAVE_AS_CSV] : ["a compressed ZIP archive", UNPACK];
}

function hasCode(text: string, test: (code: number) => boolean): boolean {
  return [...text].some((character) => test(character.charCodeAt(0)));
}

function binaryKindOf(sample: Sample): Kind | undefined {
  const { head } = sample;
  const isAscii = !hasCode(head, (code) => code > 127);
  // Tab to carriage return, Ctrl-Z and escape have their place in text.
  const hasControl = hasCode(head, (code) => code < 9 || (code > 13 && code < 32 && code !== 26 && code !== 27));
  if (!hasControl || (isAscii && !head.includes("\0"))) return undefined;
  if (head.startsWith("PK\x03\x04")) return zipKindOf(head);
  if (/^(II[*+]\0|MM\0[*+])/.test(head)) {
    const name = sample.request.name ?? "in.tif";
    const quoted = (path: string): string =>
      /^[\w./][\w./-]*$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
    const command = `gdal_translate -of AAIGrid ${quoted(name)} ${quoted(`${name.replace(/\.tiff?$/i, "")}.asc`)}`;
    return ["a TIFF picture", `${SAVE_AS_PNG}, or convert a GeoTIFF with: ${command}`];
  }
  if (/^(RIFF....WEBP|....ftyp)/s.test(head)) return ["a WebP, HEIC or AVIF picture, or a film", SAVE_AS_PNG];
  const [, ...kind] = BINARY_KINDS.find(([marks]) => marks.some((mark) => head.startsWith(mark))) ?? [];
  if (kind[0]) return kind as Kind;
  if (/^(\0[\s -~]){2,}\0?$|^([\s -~]\0){2,}.?$/s.test(head))
    return ["UTF-16 without a byte-order mark", "save it as UTF-8"];
  // `formatGrid` writes a cell of 0 as a zero byte.
  return isAscii && sample.lines.length > 1 && sample.isEven ? undefined : [UNKNOWN_KIND];
}

/** What a file is, if that is nothing that can be read, with the way out if there is one. */
export function otherKindOf(sample: Sample): string | undefined {
  const [, ...text] = TEXT_KINDS.find(([start]) => start.test(sample.head)) ?? [];
  return (text[0] ? text : binaryKindOf(sample))?.join("; ");
}
