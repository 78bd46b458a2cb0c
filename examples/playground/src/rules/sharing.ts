// Rules that leave or arrive, as links and as files.
import { share, takeLink } from "../code/link";
import { codeIn } from "../code/text";
import { randomSeed } from "../shell/engines";
import { download, onFile } from "../shell/files";
import type { Panel } from "../shell/panel";
import type { Doc } from "./doc";
import { fieldsOf, linkedDoc } from "./link";

export interface SharingOptions {
  doc(): Doc;
  /** Takes up a seed that was only typed. */
  settle(): Promise<unknown>;
  open(foreign: Doc): Promise<unknown>;
}

/** Returns what opens the link in the address, if there is one. */
export function addSharing(panel: Panel, { doc, settle, open }: SharingOptions): () => Promise<void> {
  async function openLink(): Promise<void> {
    const link = takeLink(panel);
    if (link) await open(linkedDoc(link));
  }

  panel.on("share", "click", async () => {
    if (doc().code !== doc().good?.code) throw new Error("Only code that has run can be shared.");
    await settle();
    await share(panel, fieldsOf(doc()), `the rule and its ${doc().isBlank ? "empty board" : "start"}, but no painting`);
  });
  panel.on("save", "click", () => {
    download(doc().code, "rule.mjs");
    panel.say("Saved as rule.mjs, which the command line runs too. Only a link has the colours and shares.");
  });
  onFile(panel, async (file, name) => {
    const code = await codeIn(file);
    if (!code || !/\bexport\b/.test(code)) {
      const others = "Patterns open in Life, and models in Models";
      throw new Error(`${name} is not a rule's code, which has "export default { states, next }". ${others}.`);
    }
    const start = { colors: [], weights: [], edges: "wrap", seed: randomSeed(), paintings: [] } as const;
    await open({ ...start, side: Number(panel.value("size")), name, code, isForeign: true });
  });
  panel.onReturn(openLink);
  return openLink;
}
