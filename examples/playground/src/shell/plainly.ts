// The library advises programmers. A visitor has no options to set.

const REWORDINGS: readonly [RegExp, string][] = [
  [/open it with life\.open.*/, "open it in the Life tab"],
  [/give (its \.rule file|the file's content).*/, "open its .rule file first"],
  [/give its size as the board.*/, "use Size and Edges for that"],
  [/set header to true.*/, "remove that line, or write its first number as 0.0 if it is a row"],
  [/give that as rule/, "open its .rule file first"],
  [/set edges to .*/, "choose other edges"],
  [/ for tiles, which .*/, " for this rule and these edges"],
  [/ or give the width as cols|, or read its greys with shades/, ""],
  [/past RLE's limit.*/, "too vast for RLE. Use Save .mc"],
];

/** Names of functions, entry points and options. */
const CODE: RegExp =
  /\b[a-z]+[A-Z][a-z]|\blife\.[a-z]|gridblast\/|\b(as|leave|set) (cols|format|header|method|shades)\b/;

/** One of the library's errors or notes, without the advice that only a program could follow. */
export function plainly(message: string): string {
  const reworded = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message);
  // Quotes hold the visitor's own text.
  const [cause, ...advice] = reworded.split(/(?=[;.] [^"]*(?:"[^"]*"[^"]*)*$)/);
  return cause + advice.filter((clause) => !CODE.test(clause.replace(/"[^"]*"/g, ""))).join("");
}
