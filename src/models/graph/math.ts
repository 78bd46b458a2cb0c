// Math's functions, made of the basic operations so that every engine and host gets the same bits. Runs are a promise
// to users: nothing here may change a result.
import {
  ADD_WORDS,
  CEIL,
  FLOOR,
  FROM_SIGNED,
  GREATER,
  LESSER,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  SQRT,
  TRUNC,
} from "../../generated/models";
import {
  abs,
  add,
  and,
  andNot,
  atMost,
  bits,
  constantOf,
  divide,
  equal,
  indicator,
  less,
  multiply,
  negate,
  type Operand,
  operate,
  or,
  select,
  signBitOf,
  subtract,
  type Term,
  termOf,
  xor,
} from "./terms";

/** Adding this rounds a float below 2²² to a whole number, and leaves that in the sum's low bits. */
const ROUNDER: number = 1.5 * 2 ** 23;
const [FRACTION_BITS, EXPONENT_BIAS] = [23, 127];
/** ln 2 in two parts. The first has nine bits, so its product with an exponent is exact. */
const LN2_HIGH: number = 355 / 512;
const LN2_LOW: number = Math.LN2 - LN2_HIGH;
/** A power that is not a constant is a product if it is whole and has no more bits than this. */
const POWER_BITS = 6;

export const floor = (x: Operand): Term => operate(FLOOR, x);
export const ceil = (x: Operand): Term => operate(CEIL, x);
export const trunc = (x: Operand): Term => operate(TRUNC, x);
export const sqrt = (x: Operand): Term => operate(SQRT, x);
export const sign = (x: Term): Term => select(less(0, abs(x)), or(signBitOf(x), 1), x);
const isWhole = (x: Term): Term => equal(floor(x), x);
const isOdd = (x: Term): Term => andNot(isWhole(x), isWhole(divide(x, 2)));

/** Halves go up, as in JavaScript. */
export function round(x: Term): Term {
  const above = ceil(x);
  return subtract(above, indicator(less(x, subtract(above, 0.5))));
}

/** Whether `LESSER` and `GREATER` may take it second: it is no NaN, and no −0 that should win a tie. */
function isPlainConstant(term: Term): boolean {
  const value = constantOf(term) ?? Number.NaN;
  return !Number.isNaN(value) && !Object.is(value, -0);
}

export function min(a: Term, b: Term): Term {
  if (isPlainConstant(b)) return operate(LESSER, a, b);
  // With any other bits set too, a NaN is still a NaN, and −0 wins over 0.
  return isPlainConstant(a) ? min(b, a) : or(operate(LESSER, a, b), operate(LESSER, b, a));
}

export function max(a: Term, b: Term): Term {
  // Adding 0 turns −0 into 0.
  if (isPlainConstant(b)) return constantOf(b) === 0 ? add(operate(GREATER, a, b), 0) : operate(GREATER, a, b);
  return isPlainConstant(a) ? max(b, a) : negate(min(negate(a), negate(b)));
}

/** The coefficients start with the constant one. */
function polynomial(x: Term, coefficients: readonly number[]): Term {
  return termOf((coefficients as Operand[]).reduceRight((sum, coefficient) => add(multiply(sum, x), coefficient)));
}

/** What rounding took from the product of `a` and `b`, exactly. This is Dekker's way, with halves of twelve bits. */
function productError(a: Operand, b: Operand, product: Term): Term {
  const [aHigh, bHigh] = [and(a, bits(-4096)), and(b, bits(-4096))];
  const [aLow, bLow] = [subtract(a, aHigh), subtract(b, bHigh)];
  const parts = [multiply(aHigh, bLow), multiply(aLow, bHigh), multiply(aLow, bLow)];
  return parts.reduce((sum, part) => add(sum, part), subtract(multiply(aHigh, bHigh), product));
}

/** x − times × step, with no rounding of the product. */
function reduced(x: Term, times: Term, step: Operand): Term {
  const product = multiply(times, step);
  return subtract(subtract(x, product), productError(times, step, product));
}

/** JavaScript's `%`. It is exact while the quotient is below 2⁴⁶. */
export function remainder(a: Term, b: Term): Term {
  const [size, step] = [abs(a), abs(b)];
  // A quotient has only 24 bits, so a large one leaves some steps over.
  const near = reduced(size, floor(divide(size, step)), step);
  const rest = reduced(near, trunc(divide(near, step)), step);
  const least = select(less(rest, 0), add(rest, step), rest);
  return select(less(size, step), a, or(least, signBitOf(a)));
}

/** e to the sum of `x` and a `tail` that is too small to add to it. Below 2⁻¹²⁵ it is 0. */
function exponential(x: Term, tail?: Term): Term {
  const clamped = operate(LESSER, operate(GREATER, x, -87.3), 89);
  // The power of two is one too low and the series is doubled, so that both ends of the range have an exponent.
  const rounder = ROUNDER + EXPONENT_BIAS - 1;
  const biased = add(multiply(clamped, Math.LOG2E), rounder);
  const twos = subtract(biased, rounder);
  const rest = subtract(subtract(clamped, multiply(twos, LN2_HIGH)), multiply(twos, LN2_LOW));
  // A least-squares fit of 2eˣ within ±ln 2 / 2.
  const series = polynomial(tail ? add(rest, tail) : rest, [2, 2, 0.99998278, 0.33333775, 0.08379816, 0.01666769]);
  return multiply(series, operate(SHIFT_LEFT, biased, bits(FRACTION_BITS)));
}

export const exp = (x: Term): Term => exponential(x);

/** The logarithm of a positive and finite `x`, as an exact multiple of `LN2_HIGH` and the rest. */
function logParts(x: Term): [high: Term, low: Term] {
  const isSubnormal = less(x, 2 ** -126);
  const normal = select(isSubnormal, multiply(x, 2 ** 24), x);
  // x is a power of two times a number from √½ up to √2.
  const root = termOf(Math.SQRT1_2).word;
  const shifted = operate(ADD_WORDS, normal, bits(termOf(1).word - root));
  const exponent = operate(FROM_SIGNED, operate(SHIFT_RIGHT, shifted, bits(FRACTION_BITS)));
  const twos = subtract(exponent, select(isSubnormal, EXPONENT_BIAS + 24, EXPONENT_BIAS));
  const rest = operate(ADD_WORDS, and(shifted, bits(2 ** FRACTION_BITS - 1)), bits(root));
  const ratio = divide(subtract(rest, 1), add(rest, 1));
  const series = multiply(ratio, polynomial(multiply(ratio, ratio), [2, 2 / 3, 2 / 5, 2 / 7, 2 / 9]));
  return [multiply(twos, LN2_HIGH), add(series, multiply(twos, LN2_LOW))];
}

export function log(x: Term): Term {
  const isUsual = and(less(0, x), less(x, Infinity));
  // The root keeps Infinity, and makes a NaN of what is negative.
  return select(isUsual, add(...logParts(x)), select(equal(x, 0), -Infinity, sqrt(x)));
}

/** By squaring, for a whole `power` of up to so many bits. */
function wholePower(x: Term, power: Term, powerBits: number): Term {
  let [product, square, rest] = [termOf(1), x, abs(power)];
  for (let bit = 0; bit < powerBits; bit++) {
    const half = floor(divide(rest, 2));
    product = select(less(add(half, half), rest), multiply(product, square), product);
    square = multiply(square, square);
    rest = half;
  }
  return select(less(power, 0), divide(1, product), product);
}

/** For an `x` that is not negative. The exponent needs more bits than a float has, since its error is magnified. */
function realPower(x: Term, power: Term): Term {
  const rough = multiply(power, log(x));
  const [high, low] = logParts(x);
  const head = multiply(power, high);
  const rest = add(multiply(power, low), productError(power, high, head));
  const sum = add(head, rest);
  const isInRange = less(abs(rough), 100);
  return exponential(select(isInRange, sum, rough), and(add(subtract(head, sum), rest), isInRange));
}

export function pow(x: Term, power: Term): Term {
  const known = constantOf(power) ?? Number.NaN;
  if (Number.isInteger(known)) return wholePower(x, power, Math.abs(known).toString(2).length);
  const size = known === 0.5 ? sqrt(abs(x)) : realPower(abs(x), power);
  const signed = or(size, and(signBitOf(x), isOdd(power)));
  const general = select(andNot(and(less(x, 0), less(-Infinity, x)), isWhole(power)), Number.NaN, signed);
  const isProduct = and(isWhole(power), less(abs(power), 2 ** POWER_BITS));
  return select(isProduct, wholePower(x, power, POWER_BITS), general);
}

/** The sine of `x` and so many quarter turns. */
function sine(x: Term, quarters: number): Term {
  const turns = floor(add(multiply(x, 2 / Math.PI), 0.5));
  const quarter = Math.fround(Math.PI / 2);
  const rest = subtract(reduced(x, turns, quarter), multiply(turns, Math.PI / 2 - quarter));
  const square = multiply(rest, rest);
  const odd = multiply(rest, polynomial(square, [1, -1 / 6, 1 / 120, -1 / 5040, 1 / 362880]));
  const even = polynomial(square, [1, -1 / 2, 1 / 24, -1 / 720, 1 / 40320, -1 / 3628800]);
  const quadrant = add(turns, quarters);
  const value = xor(select(isOdd(quadrant), even, odd), signBitOf(isOdd(floor(divide(quadrant, 2)))));
  // Past some millions, the turns are not known and the series strays.
  return operate(LESSER, operate(GREATER, value, -1), 1);
}

export const sin = (x: Term): Term => sine(x, 0);
export const cos = (x: Term): Term => sine(x, 1);

export function tanh(x: Term): Term {
  const size = abs(x);
  const near = multiply(size, polynomial(multiply(size, size), [1, -1 / 3, 2 / 15, -17 / 315, 62 / 2835]));
  const far = subtract(1, divide(2, add(exp(add(size, size)), 1)));
  return or(select(less(size, 0.3), near, far), signBitOf(x));
}

export function atan2(y: Term, x: Term): Term {
  const [low, high] = [min(abs(y), abs(x)), max(abs(y), abs(x))];
  const slope = select(equal(low, high), indicator(less(0, high)), divide(low, high));
  // Past tan(π/8), the angle is measured from π/4.
  const isSteep = less(Math.SQRT2 - 1, slope);
  const rest = select(isSteep, divide(subtract(slope, 1), add(slope, 1)), slope);
  const series = polynomial(multiply(rest, rest), [1, -1 / 3, 1 / 5, -1 / 7, 1 / 9, -1 / 11, 1 / 13, -1 / 15]);
  const octant = add(multiply(rest, series), and(Math.PI / 4, isSteep));
  const quadrant = select(atMost(abs(y), abs(x)), octant, subtract(Math.PI / 2, octant));
  const isLeft = less(or(signBitOf(x), 1), 0);
  return or(select(isLeft, subtract(Math.PI, quadrant), quadrant), signBitOf(y));
}

export function hypot(...sides: Term[]): Term {
  let size = abs(sides[0]);
  for (let side = 1; side < sides.length; side++) size = add(size, abs(sides[side]));
  // A power of two keeps the squares in range, and changes no bit.
  const scale = select(less(2 ** 60, size), 2 ** -70, select(less(size, 2 ** -50), 2 ** 90, 1));
  let squares: Term | undefined;
  for (let side = 0; side < sides.length; side++) {
    const scaled = multiply(sides[side], scale);
    squares = squares ? add(squares, multiply(scaled, scaled)) : multiply(scaled, scaled);
  }
  return divide(sqrt(squares as Term), scale);
}
