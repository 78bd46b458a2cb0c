import * as comlink from "comlink";
import { messageOf } from "../shell/plainly";

/** Serves a worker's calls. Only an error's message crosses to the page, so it is put into the visitor's words here. */
export function expose(api: object): void {
  const thrown = comlink.transferHandlers.get("throw") as comlink.TransferHandler<{ value: unknown }, unknown>;
  comlink.transferHandlers.set("throw", {
    ...thrown,
    serialize: ({ value }) => thrown.serialize({ value: new Error(messageOf(value)) }),
  });
  comlink.expose(api);
}
