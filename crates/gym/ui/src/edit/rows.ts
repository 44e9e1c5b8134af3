/** The outline as rows, and which of them is selected. An actor shows its base's trees, and a `use` its part's. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { game } from "../play/state";
import type { Entry, EntryKind } from "../protocol/edit";
import { type BranchName, branch, subject } from "../shell/selection";
import { isBranch } from "./kinds";
import { outline } from "./state";

export interface Row {
  /** The keys above it and its own name. One entry may have several rows. */
  key: string;
  title: string;
  /** A heading has none. */
  entry: Entry | null;
  parent: Row | null;
  depth: number;
  children: Row[];
  /** What it is in the running game. */
  branch: BranchName | null;
}

export type EntryRow = Row & { entry: Entry };

const SECTIONS: [string, EntryKind[]][] = [
  ["Actors", ["actor"]],
  ["Scenarios", ["scenario"]],
  ["Bots", ["bot"]],
  ["Parts", ["part"]],
  ["Inputs", ["input"]],
  ["Events", ["event"]],
  ["Shared values", ["param", "var", "let", "action", "enum", "extern"]],
];

/** Parts that use parts can multiply without end. Past this many rows, a `use` shows nothing of its part. */
const MOST_ROWS = 50_000;
/** With no more rows than this, all start open. */
const FEW_ROWS = 40;

function build(entries: Entry[]) {
  const top = new Map(entries.map((entry) => [entry.id, entry]));
  const all: Row[] = [];

  const add = (parent: Row | null, title: string, entry: Entry | null, branch: BranchName | null): Row => {
    const key = `${parent?.key ?? ""}/${entry?.id.slice(entry.id.lastIndexOf("/") + 1) ?? title}`;
    const row = { key, title, entry, parent, depth: parent ? parent.depth + 1 : 0, children: [], branch };
    parent?.children.push(row);
    all.push(row);
    return row;
  };
  const fill = (row: Row, holder: Entry, within: BranchName | null, pasted: Entry[]) => {
    for (const entry of holder.children) {
      if (row.children.length > 0 && holder !== row.entry && row.entry?.kind === "actor") {
        if (row.children.some((own) => own.title === entry.name)) continue;
      }
      if (isBranch(entry)) {
        const path = within?.path ? `${within.path}.${entry.name}` : entry.name;
        const own = within ? { owner: within.owner, path } : branchAt(entry.paths[0]);
        fill(add(row, entry.name, entry, own), entry, within && own, pasted);
      } else if (entry.kind === "use") {
        const [use, part] = [add(row, entry.name, entry, null), top.get(`part ${entry.name}`)];
        if (part && !pasted.includes(part) && all.length < MOST_ROWS) fill(use, part, within, [...pasted, part]);
      }
    }
    const base = holder.kind === "actor" ? top.get(`actor ${holder.summary.replace(/^: /, "")}`) : undefined;
    if (base && !pasted.includes(base)) fill(row, base, within, [...pasted, base]);
  };

  for (const [title, kinds] of SECTIONS) {
    const members = entries.filter((entry) => kinds.includes(entry.kind));
    if (members.length === 0) continue;
    const section = add(null, title, null, null);
    for (const entry of members) {
      const own = branchAt(entry.paths[0]);
      fill(add(section, entry.name, entry, own), entry, own, [entry]);
    }
  }
  return all;
}

function branchAt(path: string | undefined): BranchName | null {
  const [owner, ...rest] = path?.split(".") ?? [];
  return owner === undefined ? null : { owner, path: rest.join(".") };
}

/** Open or not, a parent before its children. */
export const allRows = computed(() => build(outline.value ?? []));
const byKey = computed(() => new Map(allRows.value.map((row) => [row.key, row])));

export const query = signal("");
const toggled = signal(new Map<string, boolean>());

export function isOpen(row: Row): boolean {
  if (query.value.trim()) return true;
  const byDefault = row.entry ? row.depth > 1 : ["Actors", "Scenarios"].includes(row.title);
  return toggled.value.get(row.key) ?? (byDefault || allRows.value.length <= FEW_ROWS);
}

export function setOpen(row: Row, open: boolean): void {
  toggled.value = new Map(toggled.value).set(row.key, open);
}

const searched = computed(() =>
  allRows.value.map(({ entry }) => (entry ? `${entry.name} ${entry.summary}`.toLowerCase() : "")),
);

/** The rows that have every word of the query; `null` while there is none. */
export const matches = computed(() => {
  const words = query.value.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return null;
  const texts = searched.value;
  return new Set(allRows.value.filter((_, place) => words.every((word) => texts[place]?.includes(word))));
});

export const shownRows = computed(() => {
  const shown = new Set<Row>();
  if (matches.value) {
    for (const match of matches.value) {
      for (let row: Row | null = match; row && !shown.has(row); row = row.parent) shown.add(row);
    }
    return allRows.value.filter((row) => shown.has(row));
  }
  for (const row of allRows.value) if (!row.parent || (shown.has(row.parent) && isOpen(row.parent))) shown.add(row);
  return [...shown];
});

/** The id lets the selection follow an entry whose row has yet to come, or has moved. */
const chosen = signal<{ key: string; id: string | null }>({ key: "", id: null });

export const selectedRow = computed<Row | null>(() => {
  const { key, id } = chosen.value;
  const exact = byKey.value.get(key);
  if (id === null || exact?.entry?.id === id) return exact ?? null;
  const likeness = (row: Row) => [...row.key].findIndex((sign, place) => sign !== key[place]) >>> 0;
  const rows = allRows.value.filter((row) => row.entry?.id === id);
  return rows.sort((a, b) => likeness(b) - likeness(a))[0] ?? null;
});

export const selected = computed(() => (selectedRow.value?.entry ? (selectedRow.value as EntryRow) : null));

/** The id of the selected entry's track that the inspector shows, if any. */
export const selectedTrack = signal<string | null>(null);

export function select(row: Row): void {
  choose(row.key, row.entry?.id ?? null);
}

/** Of an entry's rows, selects the one nearest to `near`. */
export function selectId(id: string | null, near: Row | null = selectedRow.peek()): void {
  if (id !== null) choose(near?.key ?? "", id);
}

function choose(key: string, id: string | null) {
  batch(() => {
    chosen.value = { key, id };
    selectedTrack.value = null;
  });
}

const isSame = (a: BranchName | null, b: BranchName | null) => a?.owner === b?.owner && a?.path === b?.path;
export const selectedKey = computed(() => selectedRow.value?.key);

// The selected row is in sight, and is the shell's selected branch.
effect(() => {
  if (selectedKey.value === undefined) return;
  untracked(() => {
    const row = selectedRow.value;
    for (let above = row?.parent; above; above = above.parent) {
      if (toggled.value.get(above.key) !== true) setOpen(above, true);
    }
    if (!isSame(branch.value, row?.branch ?? null)) branch.value = row?.branch ?? null;
  });
});

function selectBranch(wanted: BranchName) {
  const row = allRows.value.find((row) => isSame(row.branch, wanted));
  if (row) select(row);
  return row;
}

effect(() => {
  const wanted = branch.value;
  untracked(() => wanted && !isSame(selectedRow.value?.branch ?? null, wanted) && selectBranch(wanted));
});

/** The row of whoever has just been picked, and whether that opened it. */
export const revealed = signal<{ row: Row; wasOpen: boolean } | null>(null);

effect(() => {
  const picked = subject.value;
  const owner = picked?.type === "actor" ? picked.kind : picked?.scenario;
  untracked(() => {
    if (!owner || selectedRow.value?.branch?.owner === owner) return;
    if (revealed.value?.wasOpen === false) setOpen(revealed.value.row, false);
    const row = selectBranch({ owner, path: "" });
    revealed.value = row ? { row, wasOpen: isOpen(row) } : null;
    if (row) setOpen(row, true);
  });
});

function* flattened(entries: Entry[]): Generator<Entry> {
  for (const entry of entries) {
    yield entry;
    yield* flattened(entry.children);
  }
}

/** The game's problems, each under the id of the last entry with a row that starts before it. */
export const problemsById = computed(() => {
  const found = new Map<string, NonNullable<typeof game.value>["problems"]>();
  const problems = game.value?.problems ?? [];
  if (problems.length === 0) return found;
  const hasRow = (entry: Entry) => !entry.id.includes("/") || isBranch(entry) || entry.kind === "use";
  const entries = [...flattened(outline.value ?? [])].filter(hasRow);
  for (const problem of problems.slice(0, 200)) {
    const { file, line } = problem.place ?? {};
    const entry = entries.findLast(({ place }) => place.file === file && place.line <= (line ?? 0));
    if (entry) found.set(entry.id, [...(found.get(entry.id) ?? []), problem]);
  }
  return found;
});
