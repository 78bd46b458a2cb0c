// A rule in the page's address. It follows the "#", so it is never sent to a server.
import { type Doc, MAX_CODE_LENGTH, MAX_SEED, type Recipe, SIDES } from "./doc";

const TAB = "#rules";
const MAX_STATES = 128;

export function linkTo({ code, colors, weights, edges, example = "", side, seed }: Recipe): string {
  const fields = { code, colors: `${colors}`, weights: `${weights}`, example, size: `${side}`, seed: `${seed}`, edges };
  // Chat programs take a star for emphasis.
  return new URL(`${location.pathname}${TAB}&${new URLSearchParams(fields)}`.replaceAll("*", "%2A"), location.href)
    .href;
}

/** What the address holds, if it has a rule. It is taken out, so that a reload goes on with the visitor's work. */
export function takeLink(): Doc | undefined {
  if (!location.hash.startsWith(`${TAB}&`)) return undefined;
  const fields = new URLSearchParams(location.hash.slice(TAB.length));
  history.replaceState(null, "", TAB);
  function field(name: string, isSound: (text: string) => boolean): string {
    const text = fields.get(name);
    if (text !== null && isSound(text)) return text;
    throw new Error(`This link is cut short or damaged: its "${name}" cannot be read.`);
  }
  function list(name: string, isSound: (text: string) => boolean): string[] {
    const itemsOf = (text: string): string[] => (text === "" ? [] : text.split(","));
    return itemsOf(field(name, (text) => itemsOf(text).length <= MAX_STATES && itemsOf(text).every(isSound)));
  }
  return {
    name: "From a link",
    code: field("code", (text) => text.length <= MAX_CODE_LENGTH),
    colors: list("colors", (text) => /^#[\da-f]{6}$/i.test(text)),
    weights: list("weights", (text) => Number(text) >= 0 && Number(text) < Infinity).map(Number),
    example: field("example", () => true),
    side: Number(field("size", (text) => SIDES.includes(Number(text)))),
    seed: Number(field("seed", (text) => /^\d+$/.test(text) && Number(text) <= MAX_SEED)),
    edges: field("edges", (text) => ["wrap", "dead", "alive"].includes(text)) as Recipe["edges"],
    isForeign: true,
    paintings: [],
  };
}
