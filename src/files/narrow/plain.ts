import { dataOf } from "../../host/memory";

/** How a binary file stores a number. */
export interface SampleType {
  readonly kind: "i" | "u" | "f";
  /** In bytes: 1, 2, 4 or 8. */
  readonly size: number;
  readonly isLittleEndian: boolean;
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

function halfFloat(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const sign = bits >> 15 ? -1 : 1;
  if (exponent === 31) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? fraction / 2 ** 24 : (1024 + fraction) * 2 ** (exponent - 25));
}

/** The number at a byte. One past 2⁵³ is rounded. */
export function sampleAt(data: DataView, at: number, { kind, size, isLittleEndian }: SampleType): number {
  if (kind === "f") {
    if (size === 2) return halfFloat(data.getUint16(at, isLittleEndian));
    return size === 4 ? data.getFloat32(at, isLittleEndian) : data.getFloat64(at, isLittleEndian);
  }
  if (size === 1) return kind === "i" ? data.getInt8(at) : data.getUint8(at);
  if (size === 2) return kind === "i" ? data.getInt16(at, isLittleEndian) : data.getUint16(at, isLittleEndian);
  const highAt = size === 8 && isLittleEndian ? at + 4 : at;
  const high = kind === "i" ? data.getInt32(highAt, isLittleEndian) : data.getUint32(highAt, isLittleEndian);
  return size === 4 ? high : high * 2 ** 32 + data.getUint32(isLittleEndian ? at : at + 4, isLittleEndian);
}

/**
 * Turns samples into cells, as long as they are whole and in range. Returns how many were; the cells from there on
 * hold anything. The range of an unsigned type starts at 0. Signed bytes are cells already, and never come here.
 */
export function narrow(source: Uint8Array, type: SampleType, { least, most }: Range, cells: Int8Array): number {
  const data = dataOf(source);
  for (let index = 0; index < cells.length; index++) {
    const value = sampleAt(data, index * type.size, type);
    if (!Number.isInteger(value) || value < least || value > most) return index;
    cells[index] = value;
  }
  return cells.length;
}
