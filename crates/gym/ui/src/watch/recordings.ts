/** Opening a recording, and keeping the run as one. */

import { Download, FileVideo, FolderOpen, Upload } from "lucide-preact";
import { downloadRecording, RECORDING, toBase64 } from "../design/files";
import { game } from "../play/state";
import { report } from "../shell/connection";
import { chooseFrom } from "../shell/Palette";
import { watchCommand } from "./commands";
import { watch } from "./state";

/** As in `src/watch/opening.rs`. A much larger message would close the socket. */
const MOST_MEGABYTES = 32;

/** `name` is its path within the game's folder. */
function openRecording(name: string): Promise<unknown> {
  return watch.ask({ type: "open_recording", name, base64: null });
}

async function openFile(file: File) {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Error(`\`${file.name}\` is too large: the Gym opens recordings of up to ${MOST_MEGABYTES} MB`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  await watch.ask({ type: "open_recording", name: file.name, base64: toBase64(bytes) });
}

export const chooseRecording = watchCommand({
  title: "Open a recording from a file",
  icon: Upload,
  sandbox: true,
  run: () => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: RECORDING });
    input.onchange = () => input.files?.[0] && openFile(input.files[0]).catch(report);
    input.click();
  },
});

export const listRecordings = watchCommand({
  title: "Open a recording",
  icon: FolderOpen,
  sandbox: true,
  keys: ["Mod+O"],
  run: async () => {
    const { names } = await watch.ask({ type: "recordings" });
    const choices = names.map((name) => ({ title: name, icon: FileVideo, run: () => openRecording(name) }));
    chooseFrom("Search the recordings in the game's folder", [...choices, chooseRecording]);
  },
});

export const download = watchCommand({
  title: "Download this run as a recording",
  icon: Download,
  sandbox: true,
  run: async () => {
    const { base64 } = await watch.ask({ type: "record" });
    downloadRecording(game.value?.name ?? "", base64);
  },
});

// A file that is dropped anywhere is taken for a recording, unless a panel has a use for it.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (type === "drop" && file) openFile(file).catch(report);
  });
}
