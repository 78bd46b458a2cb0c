// `random()`, as the seeded generator's own steps. Draws are a promise to users: nothing here may change them.
import { ADD_WORDS, COL, FROM_UNSIGNED, INPUT, MULTIPLY_WORDS, ROW, SHIFT_RIGHT } from "../../generated/models";
import { FIRST_MULTIPLIER, SECOND_MULTIPLIER, STEP } from "../../operations/random/generator";
import { STREAMS } from "../../rules/chance";
import { Input } from "./inputs";
import { andNot, bits, leaf, multiply, operate, type Term, xor } from "./terms";

const shifted = (word: Term, by: number): Term => operate(SHIFT_RIGHT, word, bits(by));
const mixed = (word: Term, by: number): Term => xor(word, shifted(word, by));
const times = (word: Term, by: number): Term => operate(MULTIPLY_WORDS, word, bits(by));

/** As `wordAt` in the generator. */
function wordAt(offset: Term, salt: Term, counter: Term): Term {
  const position = operate(ADD_WORDS, times(counter, STEP), offset);
  const half = xor(times(mixed(position, 16), FIRST_MULTIPLIER), salt);
  return mixed(times(mixed(half, 15), SECOND_MULTIPLIER), 15);
}

/** Every cell's draw for one call. Its key is `drawKey`'s, and each row gets a key from that, so no size matters. */
export function draw(call: number): Term {
  const stream = operate(ADD_WORDS, bits(1 + call), times(leaf(INPUT, Input.generationHigh), STREAMS));
  const base = wordAt(leaf(INPUT, Input.seed, true), stream, bits(1));
  const [offset, salt] = [1, 2].map((counter) => wordAt(base, leaf(INPUT, Input.generationLow), bits(counter)));
  const word = wordAt(wordAt(offset, salt, leaf(ROW)), wordAt(salt, offset, leaf(ROW)), leaf(COL));
  // Clearing the 25th bit from the top rounds the word down, so it is less than p exactly when the whole word is.
  return multiply(operate(FROM_UNSIGNED, andNot(word, shifted(word, 24))), 2 ** -32);
}
