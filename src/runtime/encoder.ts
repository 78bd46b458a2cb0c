// Writes Wasm modules at run time. The numbers are those of the WebAssembly specification's binary format.

/** Bytes, in lists within lists. */
export type Code = number | readonly Code[];

/** Its parameters are addresses and counts, and it returns nothing. */
export interface WasmFunction {
  readonly name: string;
  /** How many locals of each type follow the parameters. */
  readonly integers: number;
  readonly vectors: number;
  readonly body: Code;
}

export function bytesOf(code: readonly Code[], bytes: number[] = []): number[] {
  for (let index = 0; index < code.length; index++) {
    const part = code[index];
    if (typeof part === "number") bytes.push(part);
    else bytesOf(part, bytes);
  }
  return bytes;
}

export const unsigned = (value: number): Code => (value < 128 ? value : [128 | (value & 127), unsigned(value >> 7)]);
const signed = (value: number): Code =>
  value >= -64 && value < 64 ? value & 127 : [128 | (value & 127), signed(value >> 7)];
const list = (items: readonly Code[]): Code => [unsigned(items.length), items];
const sized = (...code: Code[]): Code => list(bytesOf(code));
const name = (text: string): Code => sized(Array.from(text, (letter) => letter.charCodeAt(0)));

const [I32, V128, END] = [0x7f, 0x7b, 0x0b];
export const I32_ADD = 0x6a;
export const I32_SUBTRACT = 0x6b;
export const I32_LESS = 0x48;

export const get = (local: number): Code => [0x20, unsigned(local)];
export const set = (local: number, ...value: Code[]): Code => [value, 0x21, unsigned(local)];
export const integer = (value: number): Code => [0x41, signed(value)];
/** As `do … while`. */
export const repeat = (body: Code, ...condition: Code[]): Code => [0x03, 0x40, body, condition, 0x0d, 0, END];

export const simd = (opcode: number): Code => [0xfd, unsigned(opcode)];
export const load = (address: Code, offset: number): Code => [address, simd(0), 0, unsigned(offset)];
export const store = (address: Code, offset: number, value: Code): Code => [
  address,
  value,
  simd(11),
  0,
  unsigned(offset),
];

/** A module that imports a memory, and exports functions that all have so many parameters. */
export function encodeModule(parameters: number, functions: readonly WasmFunction[]): Uint8Array<ArrayBuffer> {
  const section = (id: number, entries: readonly Code[]): Code => [id, sized(list(entries))];
  const types = functions.map(() => 0);
  const exports = functions.map((each, index) => [name(each.name), 0, unsigned(index)]);
  const bodies = functions.map(({ integers, vectors, body }) =>
    sized(2, integers, I32, unsigned(vectors), V128, body, END),
  );
  return Uint8Array.from(
    bytesOf([
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      section(1, [[0x60, list(Array(parameters).fill(I32)), 0]]),
      section(2, [[name("env"), name("memory"), 2, 0, 1]]),
      section(3, types),
      section(7, exports),
      section(10, bodies),
    ]),
  );
}
