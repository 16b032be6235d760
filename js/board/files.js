// Saving the history as a file, and loading one.
import { h } from "../shared/dom.js";

/** @import { Message } from "./types.js" */
/** @typedef {{ticket: string, name: string, text: string}} Download */

export const PART_SIZE = 1_500_000; // a Jupyter server hangs up on a message of 10 MB
// More than a lifetime of games. A larger file is not sent, and Python then says that it is no history.
const LARGEST_FILE = 300_000_000;

/** @param {Blob} blob @returns {Promise<string>} */
const base64 = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });

/** @param {(message: Message) => unknown} send */
export function connectFiles(send) {
  const picker = h("input", { type: "file" });
  let ticket = ""; // every view of a board gets the snapshot, but only the one that asked should download

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const { name, size } = file;
    const parts = [];
    const bytesToSend = size <= LARGEST_FILE ? size : 0;
    for (let at = 0; at < bytesToSend; at += PART_SIZE)
      parts.push({ at, data: await base64(file.slice(at, at + PART_SIZE)) });
    for (const part of parts) send({ type: "history", do: "upload", ...part });
    send({ type: "history", do: "load", name, size });
    picker.value = ""; // or choosing the same file again would be no change
  });

  return {
    /** @param {Message} message */
    request(message) {
      if (message.do === "load") return picker.click();
      if (message.do === "save") ticket = Math.random().toString(36);
      send({ ...message, ticket });
    },

    /** @param {Download | null} [download] */
    deliver(download) {
      if (download?.ticket !== ticket) return;
      ticket = "";
      const href = URL.createObjectURL(new Blob([download.text], { type: "application/json" }));
      h("a", { href, download: download.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      send({ type: "history", do: "delivered" });
    },
  };
}
