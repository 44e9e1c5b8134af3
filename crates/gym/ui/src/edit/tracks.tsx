/** What can be done to a branch's tracks, from the timeline or the inspector. */

import { ArrowDown, ArrowUp, CopyPlus, FileCode, Trash2 } from "lucide-preact";
import { Field } from "../design/controls";
import type { MenuItem } from "../design/menu";
import { tickRate } from "../play/state";
import type { Details, Edit, EditValue, Word, WrittenTrack } from "../protocol/edit";
import { report } from "../shell/connection";
import { docks, setShown } from "../shell/panels";
import { showInText } from "../shell/selection";
import { acts, pickWord } from "./Picker";
import { type EntryRow, type Row, selectedTrack } from "./rows";
import { apply } from "./state";

/** Shows a track's form, and its bar. */
export function selectTrack(id: string | null): void {
  selectedTrack.value = id;
  docks.right.front.value = "Inspector";
  docks.bottom.front.value = "Tracks";
  setShown("right", true);
}

/** Its trigger, as it is written. */
export function trigger(track: WrittenTrack): string {
  const condition = track.condition.map((term) => term.code).join(" and ");
  return {
    none: "",
    every_tick: "every tick",
    every: `every ${track.period?.code}`,
    when: `when ${condition}`,
    while: `while ${condition}`,
    on: `on ${track.event}${condition && ` when ${condition}`}`,
    exit: "on exit",
  }[track.trigger];
}

/** Its window and its trigger. */
export function timing(track: WrittenTrack): string {
  return `${[track.start?.code, track.end?.code].filter(Boolean).join("–")} ${trigger(track)}`.trim();
}

export function addTrack(row: EntryRow): Promise<void> {
  let tree: Row | null = row;
  while (tree && tree.entry?.kind !== "motion") tree = tree.parent;
  const isMove = tree !== null && row.entry.kind === "node" && row.entry.summary !== "";
  // A lasting word runs to the end of its node's other windows. A new move is given half a second.
  const usualEnd = (details: Details | null) => {
    const ends = details?.tracks.map((track) => track.end?.tick ?? 0) ?? [];
    return Math.max(0, ...ends) || (isMove && ends.length === 0 ? Math.round(tickRate.value / 2) : "");
  };
  const extra = (word: Word, details: Details | null) =>
    word.kind !== "part" && (
      <div class="window">
        <Field label="From tick" tip="Ticks count from when the branch is entered.">
          <input class="input" name="from" type="number" min={0} placeholder="The start" />
        </Field>
        <Field label="Up to tick" tip={`There are ${tickRate.value} ticks in a second.`}>
          <input
            class="input"
            name="to"
            type="number"
            min={1}
            placeholder="No end"
            defaultValue={word.kind === "track" ? usualEnd(details) : ""}
          />
        </Field>
      </div>
    );
  const onPick = async (action: EditValue, word: Word, data: FormData) => {
    const [from = null, to = null] = ["from", "to"].map((name) => (data.get(name) ? Number(data.get(name)) : null));
    const item = { kind: "track", action, start: from ?? (to === null ? null : 0), end: to } as const;
    const id = await apply(`Add ${word.name}`, { op: "add", to: { inside: row.entry.id }, item });
    if (word.kind !== "part") selectTrack(id);
  };
  const fits = (word: Word) => acts(word) || word.kind === "part";
  return pickWord(row.entry.id, { title: `Add a track to ${row.title}`, verb: "Add", fits, extra, onPick });
}

export function trackMenu(track: WrittenTrack, all: WrittenTrack[]): MenuItem[] {
  const { id } = track;
  const [above, below] = [-1, 1].map((by) => all[all.indexOf(track) + by]?.id);
  const item = (title: string, icon: MenuItem["icon"], keys: string, edit: Edit | undefined): MenuItem => {
    const run = async () => edit && selectTrack(await apply(`${title.split(" ")[0]} a track`, edit));
    return { title, icon, keys, disabled: !edit, run: () => run().catch(report) };
  };
  return [
    item("Duplicate", CopyPlus, "Mod+D", { op: "copy", id, to: null }),
    item("Move up", ArrowUp, "Alt+ArrowUp", above ? { op: "move", id, to: { before: above } } : undefined),
    item("Move down", ArrowDown, "Alt+ArrowDown", below ? { op: "move", id, to: { after: below } } : undefined),
    { title: "Show in the text", icon: FileCode, run: () => showInText(track.place) },
    item("Delete", Trash2, "Delete", { op: "delete", id }),
  ];
}
