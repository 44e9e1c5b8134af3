/** What can be done to the selected row of the outline. */

import { signal } from "@preact/signals";
import {
  ArrowDown,
  ArrowLeftToLine,
  ArrowRightToLine,
  ArrowUp,
  ClipboardPaste,
  Copy,
  CopyPlus,
  FileCode,
  type LucideIcon,
  Pencil,
  Scissors,
  Trash2,
} from "lucide-preact";
import type { MenuItem } from "../design/menu";
import type { ConfigEdit, Entry, Spot } from "../protocol/edit";
import { addCommand, type Command, menuItem } from "../shell/commands";
import { setShown } from "../shell/panels";
import { showInText } from "../shell/selection";
import { addingAtTop, addingInside, bind } from "./adding";
import { canHold, isBranch } from "./kinds";
import { type EntryRow, type Row, select, selected, selectId, shownRows } from "./rows";
import { apply, change } from "./state";

/** The key of the row whose name is being typed. */
export const renaming = signal<string | null>(null);
export const clipboard = signal<{ entry: Entry; isCut: boolean } | null>(null);

export async function rename(entry: Entry, name: string): Promise<void> {
  const config: ConfigEdit[] = entry.kind === "input" ? [{ op: "rename_input", from: entry.name, to: name }] : [];
  const id = await change(`Rename ${entry.name}`, { edits: [{ op: "rename", id: entry.id, name }], config });
  if (selected.value === null || selected.value.entry.id === entry.id) selectId(id);
}

export function remove(entry: Entry): Promise<unknown> {
  const config = entry.kind === "input" ? [bind(entry.name, "")] : [];
  return change(`Delete ${entry.name}`, { edits: [{ op: "delete", id: entry.id }], config });
}

export async function move(entry: Entry, to: Spot, near: Row, isCopy = false): Promise<void> {
  const [label, op] = isCopy ? (["Copy", "copy"] as const) : (["Move", "move"] as const);
  selectId(await apply(`${label} ${entry.name}`, { op, id: entry.id, to }), near);
}

const parentId = (entry: Entry) => entry.id.slice(0, Math.max(0, entry.id.lastIndexOf("/")));

/** Where an entry would go, put before, after or inside a row; `null` if it cannot go there. */
export function spotAt(entry: Entry, row: Row, side: "before" | "after" | "inside"): Spot | null {
  const target = row.entry;
  if (!target || target.id.startsWith(`${entry.id}/`)) return null;
  if (side === "inside") {
    const holder = target.kind === "use" ? null : target;
    return holder && holder.id !== entry.id && isBranch(entry) && canHold(holder, entry.kind)
      ? { inside: holder.id }
      : null;
  }
  const isTree = (each: Entry) => each.kind === "ai" || each.kind === "motion";
  const isInActor = row.parent?.entry?.kind === "actor";
  const fits =
    parentId(target) === parentId(entry)
      ? parentId(entry) !== "" || target.kind === entry.kind
      : isBranch(entry) && parentId(target) !== "" && isTree(entry) === (isTree(target) || isInActor);
  return fits ? (side === "before" ? { before: target.id } : { after: target.id }) : null;
}

function neighbour(row: Row, by: number): Row | undefined {
  return row.parent?.children[row.parent.children.indexOf(row) + by];
}

/** Their keys work only in the outline, so that one pressed in the game deletes nothing. */
export const keyed = new Map<string, Command>();

/** `plan` gives the way to do it to a row, or nothing if it cannot be done. */
function operation(
  title: string,
  icon: LucideIcon,
  keys: string,
  plan: (row: EntryRow) => (() => unknown) | null | undefined | false,
) {
  const planned = () => (selected.value && plan(selected.value)) || null;
  const command = addCommand({
    title,
    group: "Outline",
    icon,
    enabled: () => planned() !== null,
    run: () => planned()?.(),
  });
  keyed.set(keys, command);
  return (): MenuItem => ({ ...menuItem(command), keys });
}

function moving(row: EntryRow, target: Row | null | undefined, side: "before" | "after" | "inside") {
  const to = target && spotAt(row.entry, target, side);
  return to && (() => move(row.entry, to, target));
}

const hold = (isCut: boolean) => (row: EntryRow) =>
  isBranch(row.entry) && (() => (clipboard.value = { entry: row.entry, isCut }));

const operations = [
  operation(
    "Rename",
    Pencil,
    "F2",
    ({ entry, key }) =>
      entry.kind !== "use" &&
      (() => {
        setShown("left", true);
        renaming.value = key;
      }),
  ),
  operation("Duplicate", CopyPlus, "Mod+D", (row) => async () => {
    selectId(await apply(`Duplicate ${row.title}`, { op: "copy", id: row.entry.id, to: null }), row);
  }),
  operation("Cut", Scissors, "Mod+X", hold(true)),
  operation("Copy", Copy, "Mod+C", hold(false)),
  operation("Paste inside", ClipboardPaste, "Mod+V", (row) => {
    const held = clipboard.value;
    const to = held && spotAt(held.entry, row, "inside");
    return (
      to &&
      (async () => {
        await move(held.entry, to, row, !held.isCut);
        if (held.isCut) clipboard.value = null;
      })
    );
  }),
  "-" as const,
  operation("Move up", ArrowUp, "Alt+ArrowUp", (row) => moving(row, neighbour(row, -1), "before")),
  operation("Move down", ArrowDown, "Alt+ArrowDown", (row) => moving(row, neighbour(row, 1), "after")),
  operation("Move out", ArrowLeftToLine, "Alt+ArrowLeft", (row) => moving(row, row.parent, "after")),
  operation("Move into the one above", ArrowRightToLine, "Alt+ArrowRight", (row) =>
    moving(row, neighbour(row, -1), "inside"),
  ),
  "-" as const,
  operation("Show in the text", FileCode, "Enter", (row) => () => showInText(row.entry.place)),
  operation("Delete", Trash2, "Delete", (row) => async () => {
    const above = shownRows.value[shownRows.value.indexOf(row) - 1];
    await remove(row.entry);
    if (above) select(above);
  }),
];

const enabledItems = (commands: Command[]) => commands.map(menuItem).filter((item) => !item.disabled);

export function addMenu(): (MenuItem | "-")[] {
  return [...enabledItems(addingInside), "-", ...enabledItems(addingAtTop)];
}

export function rowMenu(): (MenuItem | "-")[] {
  return [
    ...enabledItems(addingInside.slice(0, 5)),
    "-" as const,
    ...operations.map((each) => (each === "-" ? each : each())),
  ].filter((item, place) => place > 0 || item !== "-");
}
