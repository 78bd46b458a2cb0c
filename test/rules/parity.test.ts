// Rules that read the generation or the parity of a place, where stepping them blindly would give wrong cells.
import { describe, expect, it } from "vitest";
import { stepParallel } from "../../src/parallel";
import { asDigits, digits, errorOf } from "../support/boards";
import { ENGINES } from "../support/engines";

const refusal = (message) => ({ code: "INVALID_ARGUMENT", message: expect.stringMatching(message) });

describe.each(ENGINES)("on $name", ({ engine: { defineRule, life, simulate } }) => {
  const reading = (name) => defineRule({ states: 2, next: (cell) => cell[name] });

  it("life.step needs the generation of a rule that reads it, or draws", () => {
    const board = digits("00/00");
    for (const rule of [reading("evenGeneration"), defineRule({ states: 2, next: (cell) => cell.chance(0.5) })]) {
      expect(errorOf(() => life.step(board, 1, { rule }))).toMatchObject({
        ...refusal(/give generation/),
        option: "generation",
      });
    }
    expect(asDigits(board)).toBe("00/00");
    const shown = [0, 1].map((generation) => {
      life.step(board, 1, { rule: reading("evenGeneration"), generation });
      return asDigits(board);
    });
    life.step(board, 1, { rule: reading("evenRow") });
    expect([...shown, asDigits(board)]).toEqual(["11/11", "00/00", "11/00"]);
  });

  it.each([
    ["evenRow", "00/00/00", "000/000", /even number of rows, and this has 3/],
    ["evenCol", "000/000", "00/00/00", /even number of cols, and this has 3/],
  ])(
    "a torus is not stepped under %s with that side odd, but is saved and opened",
    async (name, odd, even, message) => {
      const options = { rule: reading(name), edges: "wrap" };
      const simulation = simulate(digits(odd), options);
      expect(errorOf(() => simulation.step())).toMatchObject(refusal(message));
      expect(errorOf(() => life.step(digits(odd), 1, options))).toMatchObject(refusal(message));
      await expect(stepParallel(simulation, 1)).rejects.toMatchObject(refusal(message));
      expect(asDigits(life.open(life.save(simulation), options).toBoard())).toBe(odd);

      const allowed = [simulate(digits(even), options), simulate(digits(odd), { ...options, edges: "dead" })];
      for (const each of allowed) each.step();
      expect(allowed.map(({ population }) => population)).toEqual([3, 4]);
    },
  );
});
