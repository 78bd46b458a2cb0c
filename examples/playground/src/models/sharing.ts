// Models that leave or arrive, as links and as files.
import { share, takeLink } from "../code/link";
import { codeIn } from "../code/text";
import { download, onFile } from "../shell/files";
import { named, type Panel } from "../shell/panel";
import type { Session } from "../work/session";
import { type Doc, plainDoc } from "./doc";
import { fieldsOf, linkedDoc } from "./link";
import type { Laboratory, State } from "./worker";

export interface SharingOptions {
  doc(): Doc;
  /** Takes up a seed that was only typed. */
  settle(): Promise<unknown>;
  /** For a model that has come from a link. */
  onLinked(): void;
}

/** Returns what opens the link in the address, if there is one. */
export function addSharing(
  panel: Panel,
  session: Session<Doc, State, Laboratory>,
  { doc, settle, onLinked }: SharingOptions,
): () => Promise<void> {
  async function openLink(): Promise<void> {
    const link = takeLink(panel);
    if (!link) return;
    await session.replace(linkedDoc(link)).catch((error) => Promise.reject(named("This link", error)));
    onLinked();
  }

  /** Returns what to say of it. */
  async function open(file: Blob, name: string, spot?: string): Promise<string> {
    const isSave = (await file.slice(0, 2).text()) === "PK";
    const code = isSave ? undefined : await codeIn(file);
    if (code && (/\.m?js$/i.test(name) || /\bfunction\s+step\b/.test(code))) {
      await session.replace({ ...plainDoc(name, code, doc()), owned: "opened" });
      return `${name} is open.`;
    }
    const field = spot ?? panel.choice("fields");
    const opening = await session.call(
      (laboratory) => (isSave ? laboratory.fromSave(file, name) : laboratory.withMap(doc(), field, file, name)),
      `Reading ${name}…`,
    );
    await session.replace(opening.doc, opening.file, `Opening ${name}…`);
    const notes = opening.notes?.map((note) => ` Note: ${note}.`).join("") ?? "";
    return `${isSave ? `${name} is open` : `${field} now starts from ${name}`}. Press Play to run it.${notes}`;
  }

  panel.on("share", "click", async () => {
    if (doc().code !== doc().good) throw new Error("Only code that has run can be shared.");
    await settle();
    const lacks = doc().maps.length > 0 ? "neither painting nor your file's cells: Save .npz has those" : "no painting";
    await share(panel, fieldsOf(doc()), `the model, its parameters and its seed, but ${lacks}`);
  });
  panel.on("save", "click", () => {
    download(doc().code, "model.js");
    panel.say("Saved as model.js, which the command line runs too. A link or an .npz also has the sliders' values.");
  });
  panel.on("save-run", "click", async () => {
    download(await session.call((laboratory) => laboratory.save(), "Writing…"), "model.npz");
    panel.say("Saved the run as model.npz, which NumPy opens, and from which this page or the command line goes on.");
  });
  onFile(panel, (file, name, spot) =>
    open(file, name, spot).then(
      (news) => panel.say(news),
      (error) => Promise.reject(named(name, error)),
    ),
  );
  panel.onReturn(openLink);
  return openLink;
}
