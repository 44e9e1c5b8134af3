/** Undo and redo, and whether all is saved. */

import { Check, CircleAlert, Redo2, Undo2 } from "lucide-preact";
import { Button } from "../design/controls";
import { game } from "../play/state";
import { addCommand, CommandButton } from "../shell/commands";
import { connection } from "../shell/connection";
import { fetching } from "../shell/latest";
import { showInText } from "../shell/selection";
import { buffers, saveAll } from "./buffer";
import { files, pending, reverse } from "./state";

const group = "Edit";
const isTyped = () => buffers.value.some((buffer) => buffer.isDirty.value);

export const undo = addCommand({
  title: "Undo",
  group,
  icon: Undo2,
  keys: ["Mod+Z"],
  enabled: () => Boolean(files.value?.undo) || isTyped() || pending.value > 0,
  run: () => reverse("undo"),
});

export const redo = addCommand({
  title: "Redo",
  group,
  icon: Redo2,
  keys: ["Mod+Shift+Z", "Mod+Y"],
  enabled: () => Boolean(files.value?.redo),
  run: () => reverse("redo"),
});

// It is saved anyway, but the browser would offer to save the page.
addCommand({ title: "Save now", group, icon: Check, keys: ["Mod+S"], run: saveAll });

export function History() {
  const label = (verb: string, step?: string | null) => (step ? `${verb}: ${step}` : verb);
  return (
    <span class="history" aria-busy={pending.value + fetching.value > 0}>
      <CommandButton command={undo} label={label("Undo", files.value?.undo)} disabled={!files.value?.undo} />
      <CommandButton command={redo} label={label("Redo", files.value?.redo)} />
      <Saving />
    </span>
  );
}

function Saving() {
  const conflicted = buffers.value.find((buffer) => buffer.conflict.value);
  const error = game.value?.rules && game.value.problems.find((problem) => problem.is_error);
  const isUnsaved = isTyped() || pending.value > 0;
  if (conflicted) {
    return (
      <Button
        kind="danger"
        icon={CircleAlert}
        onClick={() => showInText({ file: conflicted.file, line: null, column: null })}
      >
        Not saved
      </Button>
    );
  }
  if (error && connection.value === "open") {
    const label = `Your files are saved, but the game plays on as it was before this error: ${error.message}`;
    return (
      <Button kind="danger" icon={CircleAlert} label={label} onClick={() => error.place && showInText(error.place)}>
        Not applied
      </Button>
    );
  }
  const state = !isUnsaved ? "Saved" : connection.value === "open" ? "Saving" : "Not saved";
  return (
    <output class="faint" aria-label="Files">
      {files.value?.undo || files.value?.redo || isUnsaved ? state : ""}
    </output>
  );
}
