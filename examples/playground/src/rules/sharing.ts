// Rules that leave or arrive, as links and as files.
import { randomSeed } from "../shell/engines";
import { download, onFile } from "../shell/files";
import type { Panel } from "../shell/panel";
import { textOf } from "../work/model";
import { type Doc, MAX_CODE_LENGTH } from "./doc";
import { linkTo, takeLink } from "./link";

const MOST_BYTES_A_CHARACTER = 4;

async function codeIn(file: Blob, name: string): Promise<string> {
  const code = await textOf(file.slice(0, MOST_BYTES_A_CHARACTER * MAX_CODE_LENGTH));
  if (code.length > MAX_CODE_LENGTH || !/\bexport\b/.test(code))
    throw new Error(
      `${name} is not a rule's code, which has "export default { states, next }". Patterns open in Life.`,
    );
  return code.replace(/\r\n?/g, "\n");
}

/** Returns what opens the link in the address, if there is one. */
export function addSharing(
  panel: Panel,
  doc: () => Doc,
  open: (foreign: Doc) => Promise<unknown>,
): () => Promise<void> {
  async function openLink(): Promise<void> {
    const linked = takeLink();
    if (linked) await open(linked);
  }

  panel.on("share", "click", async () => {
    if (doc().code !== doc().good?.code) throw new Error("Only code that has run can be shared.");
    const link = linkTo(doc());
    Object.assign(panel.part<HTMLInputElement>("link"), { value: link, hidden: false }).select();
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const where = isCopied ? "The link is copied" : "Copy the link from its box";
    panel.say(`${where}. It has the rule and its start, but no painting.`);
  });
  panel.on("save", "click", () => {
    download(doc().code, "rule.mjs");
    panel.say("Saved as rule.mjs, which the command line runs too. Only a link has the colours and shares.");
  });
  onFile(panel, async (file, name) => {
    const start = { colors: [], weights: [], edges: "wrap", seed: randomSeed(), paintings: [] } as const;
    await open({ ...start, side: Number(panel.value("size")), name, code: await codeIn(file, name), isForeign: true });
  });
  panel.onReturn(openLink);
  return openLink;
}
