import type { Panel } from "../shell/panel";

/** Calls `open` with whatever the user chooses, drops or pastes on the tab. */
export function onFile(panel: Panel, open: (file: Blob, name: string) => void): void {
  const stage = panel.find(".stage");
  const chooser = panel.part<HTMLInputElement>("file");
  const openTransfer = (data: DataTransfer | null): void => {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    if (file) open(file, file.name);
    else if (text) open(new Blob([text]), "Pasted text");
  };

  panel.on("open", "click", () => chooser.click());
  panel.on("file", "change", () => {
    for (const file of chooser.files ?? []) open(file, file.name);
    // So that choosing the same file again counts as a change.
    chooser.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    panel.root.addEventListener(type, (event) => {
      event.preventDefault();
      stage.classList.toggle("dropping", type === "dragover");
      if (type === "drop") openTransfer(event.dataTransfer);
    });
  }
  addEventListener("paste", (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "number";
    if (!panel.root.hidden && !isTyping) openTransfer(event.clipboardData);
  });
}
