import { isInEditor, isTextField } from "./keys";
import { element, type Panel } from "./panel";

/** As people write one, such as 1,000, -0.5 or 1e9. */
const NUMBER = /^([+−-]?[.,]?\d[\d,._ ]*([e^][+-]?\d+)?)?$/i;

/** Whether pasted text is meant for the field that has the focus. */
function suitsField(target: EventTarget | null, text: string): boolean {
  if (isInEditor(target)) return true;
  return isTextField(target) && (target.type === "number" ? NUMBER : /^[^\r\n!]*$/).test(text.trim());
}

/** A spreadsheet or an editor copies a picture of its text too. A copied file or image brings only its name or address. */
function isJustText(text: string, file: File | undefined): boolean {
  if (!file) return text !== "";
  const isName =
    text.trim() === "" || text.trim().endsWith(file.name) || /^(https?|file|blob|data):\S+$/.test(text.trim());
  return file.type.startsWith("image/") && !isName;
}

/** Calls `open` with whatever the visitor chooses, drops or pastes on the tab, and with the `data-drop` that it fell on. */
export function onFile(panel: Panel, open: (file: Blob, name: string, spot?: string) => unknown): void {
  const stage = panel.find(".stage");
  const chooser = panel.part<HTMLInputElement>("file");
  const openTransfer = (data: DataTransfer | null, verb: string, spot?: string): void => {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    if (isJustText(text, file)) void panel.attempt(() => open(new Blob([text]), `${verb} text`, spot));
    else if (file) void panel.attempt(() => open(file, file.name, spot));
  };

  panel.on("open", "click", () => chooser.click());
  panel.on("file", "change", () => {
    const file = chooser.files?.[0];
    // So that choosing the same file again counts as a change.
    chooser.value = "";
    return file && open(file, file.name);
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      // Text that is dragged within an editor is the editor's.
      if (!panel.isShown || (isInEditor(event.target) && !event.dataTransfer?.types.includes("Files"))) return;
      event.preventDefault();
      const spot = (event.target as Element).closest?.<HTMLElement>("[data-drop]");
      (spot ?? stage).classList.toggle("dropping", type === "dragover");
      if (type === "drop") openTransfer(event.dataTransfer, "Dropped", spot?.dataset.drop);
    });
  }
  addEventListener("paste", (event) => {
    const { target, clipboardData: data } = event;
    if (!panel.isShown || (!data?.files.length && suitsField(target, data?.getData("text/plain") ?? ""))) return;
    event.preventDefault();
    openTransfer(data, "Pasted");
  });
}

export function download(contents: Uint8Array | string, name: string): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart]));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
