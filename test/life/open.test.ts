import { describe, expect, it, vi } from "vitest";
import { defineRule, life, simulate } from "../../src";
import { asDigits, digits, errorOf, noise, outcomeOf, randomFrom, range } from "../support/boards";

const GLIDER = "010/001/111";
const factsOf = (simulation) => {
  const { rule, edges, generation, bounds } = simulation;
  return [asDigits(simulation.toBoard()), bounds && [bounds.top, bounds.left], generation, rule, edges];
};

/** Each with its cells, their corner, and the generation, rule and edges where those are not the usual ones. */
const FILES = [
  ["RLE", "x = 3, y = 3\nbo$2bo$3o!", GLIDER, [0, 0]],
  [
    "RLE with a place",
    "\n#CXRLE Pos=-7,5000000000\n#CXRLE Gen=12\nx = 3, y = 3, rule = HighLife\nbo$2bo$3o!",
    GLIDER,
    [5e9, -7],
    12,
    "B36/S23",
  ],
  ["RLE whose place is only a comment", "#C first\n#CXRLE Pos=-7,5 Gen=12\nx = 3, y = 3\nbo$2bo$3o!", GLIDER, [0, 0]],
  ["RLE on a torus of no size", "x = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!", GLIDER, [0, 0]],
  [
    "RLE on a torus",
    "#CXRLE Pos=0,-1 Gen=3\nx = 2, y = 1, rule = /2/3:T4,3\nAB!",
    "0012/0000/0000",
    [0, 2],
    3,
    "/2/3",
    "wrap",
  ],
  [".cells", "!Glider\n.O\n..O\nOOO\n", GLIDER, [0, 0]],
  ["Life 1.05", "#Life 1.05\n#D A glider\n#R 23/36\n#P -1 -1\n.*\n..*\n#P-1 1\n***\n", GLIDER, [-1, -1], 0, "B36/S23"],
  ["Life 1.06", "#Life 1.06\n1 1\n0 -1\n1 0\n-1 1\n0 1\n0 1\n", GLIDER, [-1, -1]],
  ["a macrocell", "[M2] (golly 2.0)\n#R B3/S23\n#G 40\n$$..*$...*$.***$$$$\n4 0 0 0 1\n", GLIDER, [3, 1], 40],
  ["a deeper one", "[M2]\n$$..*$...*$.***$$$$\n4 1 0 0 0\n5 2 0 0 0\n6 0 3 0 0\n", GLIDER, [-29, 1]],
  ["a macrocell of states", "[M2]\n#R WireWorld\n1 1 2 3 0\n2 0 1 0 0\n", "12/30", [-1, 0], 0, "WireWorld"],
  ["an empty macrocell", "[M2]\n", "", null],
  ["MCell", "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#D Ages are alive\n#L .A$..B$\n#L 3C\n", GLIDER, [0, 0]],
  [
    "MCell on a board",
    "#MCell 2.0\n#GAME Generations\n#RULE /2/3\n#BOARD 5x2\n#WRAP 1\n#L AB\n",
    "00000/00120",
    [1, 2],
    0,
    "/2/3",
    "wrap",
  ],
  [
    "MCell of another game",
    "#MCell 4.00\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0,0\n#L ABC\n",
    "123",
    [0, 0],
    0,
    "WireWorld",
  ],
];

describe("life.open", () => {
  it.each(FILES)(
    "reads %s, however it was saved",
    (_, text, cells, corner, generation = 0, rule = "B3/S23", edges = "grow") => {
      const saved = [
        text,
        `\ufeff${text.replaceAll("\n", " \r\n")}`,
        Buffer.from(`\ufeff${text}`, "utf16le"),
        text.trimEnd().replaceAll("\n", "\r"),
      ];
      for (const file of saved) expect(factsOf(life.open(file))).toEqual([cells, corner, generation, rule, edges]);
    },
  );

  it("takes a rule, edges and a generation in place of the file's", () => {
    const text = "#CXRLE Pos=9,9 Gen=1\nx = 4, y = 2, rule = Unknown\nbo$2o!";
    expect(factsOf(life.open(text, { rule: "Seeds", edges: "wrap", generation: 5 }))).toEqual([
      "0100/1100",
      [0, 0],
      5,
      "B2/S",
      "wrap",
    ]);
  });

  it.each(["auto", "tiles", "hash"])("reads a few cells in a vast box, under %s", (method) => {
    const simulation = life.open("x = 2000000000, y = 2000000000\n2o$2o1999999997$1999999998b2o$1999999998b2o!", {
      method,
    });
    simulation.step();
    expect([simulation.population, simulation.bounds.right]).toEqual([8, 1_999_999_999]);
  });

  it("opens a small file that stands for a vast pattern, and draws it", () => {
    // A line 2⁵⁰ long, in the column just left of a border between pixels.
    const text = [
      "[M2]",
      "..*$".repeat(8),
      ...range(4, 50).map((level) => `${level} ${level - 3} 0 ${level - 3} 0`),
    ].join("\n");
    const line = life.open(text);
    const { left } = line.bounds;
    const view = { ...line.bounds, left: left - 4, right: left + 5 };
    const reds = line.toRGBA({ view, width: 2, height: 3, palette: [0, 0x10000] }).data.filter((_, at) => at % 4 === 0);
    expect([line.population, reds.join("")]).toEqual([2 ** 50, "101010"]);
    const stretched = line.toRGBA({
      view: { ...view, right: left + 95 },
      width: 100,
      height: 50,
      palette: [0, 0x10000],
    });
    expect(stretched.data.filter((red, at) => at % 4 === 0 && red > 0).length).toBe(50);
    for (const options of [{ method: "tiles" }, { rule: "Bosco" }, { edges: "wrap" }])
      expect(errorOf(() => life.open(text, options)).code).toBe("TOO_LARGE");
  });

  it("says that Golly shows other cells under B0", () => {
    const warn = vi.spyOn(console, "warn").mockReturnValue();
    life.open("x = 1, y = 1, rule = B03/S23:T4,4\no!");
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/B03\/S23.*Golly shows others/)]]);
    warn.mockRestore();
  });

  it.each([
    ["[M2]\n*$\n4 1 0 0 2", "PARSE", 3, /points to node 2, which has not come yet/],
    ["[M2]\n*$\n5 1 0 0 0", "PARSE", 3, /node 1 has level 3, but the parts of this one must have level 4/],
    ["[M2]\n........*$", "PARSE", 2, /larger than 8×8/],
    ["[M2]\n$$$$$$$$*", "PARSE", 2, /larger than 8×8/],
    ["[M2]\n*o$", "PARSE", 2, /found "o"/],
    ["[M2]\n*$\n4 1 0 0", "PARSE", 3, /a level and four nodes/],
    ["[M2]\n*$\n4 1 0 0 0\n.*$", "PARSE", 4, /cut short/],
    ["[M2]\n1 0 2 0 0", "PARSE", 2, /the state 2/],
    ["[M2]\n*$\n#R B2/S", "PARSE", 3, /too late/],
    ["[M2]\n#G 9007199254740992", "TOO_LARGE", 2, /generation is past/],
    ["[M2]\n#G soon", "PARSE", 2, /expected a generation/],
    [
      ["[M2]", "*$", ...range(4, 60).map((level) => `${level} ${level - 3} 0 0 0`)].join("\n"),
      "TOO_LARGE",
      undefined,
      /plane's last/,
    ],
    ["#Life 1.06\n1 2 3", "PARSE", 2, /a column and a row/],
    ["#Life 1.06\n1 9007199254740992", "TOO_LARGE", 2, /plane's last/],
    ["#CXRLE Pos=-9007199254740993,0\n5bo!", "TOO_LARGE", 1, /plane's last/],
    [`#MCell 4.00\n#L ${"9".repeat(320)}$A`, "TOO_LARGE", 2, /plane's last/],
    ["x = 1, y = 1, rule = B3/S23:T10,10\n50000000o!", "PARSE", 2, /runs off its grid/],
    ["#Life 1.05\n.O.", "PARSE", 2, /found "O"/],
    ["#MCell 4.00\n#GAME Vote for Life\n#RULE 2/3\n#L A", "PARSE", 2, /Vote_for_Life/],
    ["#MCell 4.00\n#L A?", "PARSE", 2, /found "\?"/],
    ["#MCell 4.00\n#BOARD 2x2\n#L 3A", "PARSE", 3, /runs off its grid/],
    ["x = 1, y = 1\n9000000000000o!", "TOO_LARGE", undefined, /past the limit/],
    ["x = 1, y = 1, rule = B3/S23:T999999,999999\no!", "TOO_LARGE", undefined, /past the limit/],
    [Buffer.from("PK\x03\x04"), "PARSE", 1, /unpack it first/],
  ])("refuses by name (%#)", (text, code, line, message) => {
    const error = errorOf(() => life.open(text));
    expect([error.code, error.line, error.message]).toEqual([code, line, expect.stringMatching(message)]);
  });

  it("ends only in a GridError, or a simulation that can be saved and opened, when a file is damaged", () => {
    const random = randomFrom(Number(process.env.SEED ?? 20261227));
    let opened = 0;
    for (let run = 0; run < 2500; run++) {
      let text = FILES[random(FILES.length)][1];
      for (let edits = 1 + random(3); edits > 0; edits--) {
        const at = random(text.length + 1);
        text =
          text.slice(0, at) +
          ["", "$", "*", "\n", "-", " ", "7", "99", "#", "A", "\0"][random(11)] +
          text.slice(at + random(3));
      }
      const outcome = outcomeOf(() => {
        const saved = life.save(life.open(text), { format: "mc" });
        return [saved, life.save(life.open(saved), { format: "mc" })];
      });
      if (!Array.isArray(outcome)) continue;
      expect(Buffer.from(outcome[1]).toString(), text).toBe(Buffer.from(outcome[0]).toString());
      opened++;
    }
    expect(opened).toBeGreaterThan(300);
  });
});

describe("life.save", () => {
  const textOf = (...args) => Buffer.from(life.save(...args)).toString();

  it("writes Golly's formats", () => {
    const glider = life.create(digits(GLIDER), { edges: "grow" });
    glider.step(8);
    expect(textOf(glider)).toBe("#CXRLE Pos=2,2 Gen=8\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    expect(textOf(glider, { format: "mc" })).toBe(
      "[M2] (gridblast)\n#R B3/S23\n#G 8\n$...*$....*$..***$\n4 1 0 0 0\n5 0 0 0 2\n",
    );
  });

  it.each(["rle", "mc"])("writes as %s what opens as it was, and goes on the same", (format) => {
    const drifting = defineRule({ states: 5, next: (cell) => (cell.chance(0.5) ? cell.at(0, 1) : cell.state) });
    for (const rule of [life.rule("B3/S23"), life.rule("//128"), life.rule("Bosco"), drifting]) {
      for (const [index, edges] of ["grow", "wrap", "dead", "alive"].entries()) {
        const simulation = simulate(noise(37 + index, 90 + index, [0, ...range(0, rule.states - 1)], index), {
          rule,
          edges,
        });
        if (edges === "grow") simulation.set(-70_001, 3, 1);
        simulation.step(3);
        const opened = life.open(life.save(simulation, { format }));
        const [expected, found] = [simulation, opened].map((each) => {
          const before = [each.rule, each.edges, each.generation, each.bounds, life.format(each)];
          each.step(2);
          return [...before, life.format(each)];
        });
        expect(found).toEqual(expected);
      }
    }
  });

  describe.each(["rle", "mc"])("as %s, a defined rule", (format) => {
    const saveOf = (name) => {
      const rule = defineRule({ states: 3, name, next: (cell) => (cell.state + 1 + Number(cell.count(2) > 7)) % 3 });
      return Buffer.from(life.save(simulate(digits("12"), { rule }), { format })).toString();
    };
    const stepped = (simulation) => {
      simulation.step();
      return [simulation.rule, asDigits(simulation.toBoard())];
    };

    it.each(["Seeds", "B3/S23", " Feu de forêt: 🔥 ", "a,", "x".repeat(200)])(
      "comes back under the name %j",
      (name) => {
        expect(stepped(life.open(saveOf(name)))).toEqual([name, "20"]);
        expect(saveOf(name)).not.toMatch(/^#C.{150}/m);
      },
    );

    it("gives way to a rule that is given, or written into the header", () => {
      const opened = [
        life.open(saveOf("Mine"), { rule: "/2/3" }),
        life.open(saveOf("Mine").replace(" Mine:", " /2/3:")),
      ];
      expect(opened.map(stepped)).toEqual(Array(2).fill(["/2/3", "20"]));
    });

    it("is refused if it was damaged", () => {
      for (const text of [saveOf("Mine").replace('"states":3', '"states":4'), saveOf("Mine").replace('{"', "")]) {
        expect(errorOf(() => life.open(text))).toMatchObject({
          code: "PARSE",
          message: expect.stringMatching(/damaged/),
        });
      }
    });
  });

  it("is not parsed as the rule whose name its own has, and keeps solid edges when it is parsed", () => {
    const rule = defineRule({ states: 2, name: "Seeds", next: (cell) => cell.state });
    const saved = life.save(simulate(digits("1"), { rule, edges: "alive" }));
    expect(errorOf(() => life.parse(saved)).message).toMatch(/life.open/);
    expect(life.parse(saved, { rule }).edges).toBe("alive");
  });

  it("refuses a board, and another format", () => {
    expect(errorOf(() => life.save(digits("1"))).message).toMatch(/life.create/);
    expect(errorOf(() => life.save(life.open("o!"), { format: "gif" })).message).toMatch(/"rle" or "mc"/);
  });
});
