/** The outline. Only the rows in sight exist, so that its size does not matter. */

import { signal } from "@preact/signals";
import { ChevronDown, ChevronRight, CircleAlert, Plus, TriangleAlert } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Empty, SearchBox } from "../design/controls";
import { openMenu } from "../design/menu";
import { keysOf, runCommand } from "../shell/commands";
import { report } from "../shell/connection";
import { Slot } from "../shell/slots";
import { KINDS } from "./kinds";
import { addMenu, clipboard, keyed, move, rename, renaming, rowMenu, spotAt } from "./operations";
import {
  type EntryRow,
  isOpen,
  matches,
  problemsById,
  query,
  type Row,
  revealed,
  select,
  selectedKey,
  selectedRow,
  setOpen,
  shownRows,
} from "./rows";
import { outline } from "./state";

/** Pixels. */
const HEIGHT = 24;
const INDENT = 12;
/** Rows drawn beyond each edge. The window moves by this many at a time. */
const SPARE = 6;

type Side = "before" | "after" | "inside";
let dragged: EntryRow | null = null;
const dropping = signal<{ key: string; side: Side } | null>(null);

export function OutlineTools() {
  return <Button icon={Plus} label="Add" onClick={(event) => openMenu(event, addMenu())} />;
}

export function Outline() {
  const onKeyDown = (event: KeyboardEvent) => {
    const first = matches.value?.values().next().value ?? shownRows.value[0];
    if (event.key === "Escape") query.value = "";
    else if ((event.key === "ArrowDown" || event.key === "Enter") && first) {
      select(first);
      document.getElementById("outline")?.focus();
    } else return;
    event.preventDefault();
  };
  return (
    <>
      <SearchBox
        type="search"
        id="outline-search"
        aria-label="Search the outline"
        placeholder="Search"
        value={query}
        onInput={(event) => (query.value = event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Slot name="outline.top" />
      <Rows />
    </>
  );
}

function Rows() {
  const list = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const [height, setHeight] = useState(innerHeight);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.contentRect.height ?? 0));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  const rows = shownRows.value;
  const place = rows.indexOf(selectedRow.value as Row);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    if (place >= 0 || query.value) scrollTo(element, Math.max(0, place), 1);
  }, [selectedKey.value, place >= 0, query.value]);
  useLayoutEffect(() => {
    const row = rows[place];
    if (!list.current || !row || row.key !== revealed.value?.row.key) return;
    const end = rows.findIndex((other, at) => at > place && other.depth <= row.depth);
    scrollTo(list.current, place, (end < 0 ? rows.length : end) - place);
  }, [revealed.value]);

  const start = Math.max(0, Math.min(first, rows.length) - SPARE);
  const inSight = rows.slice(start, start + Math.ceil(height / HEIGHT) + 3 * SPARE);
  return (
    <div
      id="outline"
      class="outline"
      role="tree"
      aria-label="Outline"
      aria-activedescendant={place >= 0 ? `outline-${place}` : undefined}
      tabIndex={0}
      ref={list}
      onScroll={(event) => setFirst(Math.floor(event.currentTarget.scrollTop / HEIGHT / SPARE) * SPARE)}
      onKeyDown={(event) => event.target === event.currentTarget && press(event, rows, place)}
    >
      <div style={{ height: `${rows.length * HEIGHT}px` }}>
        {inSight.map((row, index) => (
          <Line key={row.key} row={row} place={start + index} />
        ))}
      </div>
      {outline.value && rows.length === 0 && (
        <Empty>{query.value ? "Nothing has that name." : "Add an actor with +."}</Empty>
      )}
    </div>
  );
}

/** Scrolls no further than it takes to show some rows, or as many as fit from the first on. */
function scrollTo(list: HTMLElement, first: number, count: number) {
  const top = first * HEIGHT;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + count * HEIGHT - list.clientHeight));
}

function press(event: KeyboardEvent, rows: Row[], place: number) {
  const [keys, row] = [keysOf(event), rows[place]];
  const to = {
    ArrowUp: place - 1,
    ArrowDown: place + 1,
    PageUp: place - 20,
    PageDown: place + 20,
    Home: 0,
    End: Infinity,
  }[keys];
  const go = (to: Row | null | undefined) => to && select(to);
  const command = keyed.get(keys === "Backspace" ? "Delete" : keys);
  const canFold = row && row.children.length > 0;
  if (to !== undefined) go(rows[Math.max(0, Math.min(to, rows.length - 1))]);
  else if (keys === "ArrowRight" && canFold) isOpen(row) ? go(row.children[0]) : setOpen(row, true);
  else if (keys === "ArrowLeft" && row) canFold && isOpen(row) ? setOpen(row, false) : go(row.parent);
  else if (command) void runCommand(command);
  else if (keys === "Mod+F" || keys === "/") document.getElementById("outline-search")?.focus();
  else return;
  event.preventDefault();
}

function sideAt(event: DragEvent & { currentTarget: HTMLElement }, row: Row): Side | undefined {
  const share = (event.clientY - event.currentTarget.getBoundingClientRect().top) / HEIGHT;
  const edge = share < 0.5 ? "before" : "after";
  const sides: Side[] = Math.abs(share - 0.5) < 0.25 ? ["inside", edge] : [edge, "inside"];
  return sides.find((side) => dragged && dragged !== row && spotAt(dragged.entry, row, side));
}

function Line({ row, place }: { row: Row; place: number }) {
  const { entry, children } = row;
  const Icon = entry && KINDS[entry.kind].icon;
  const open = children.length > 0 ? isOpen(row) : undefined;
  const problems = entry && problemsById.value.get(entry.id);
  const isDim =
    (matches.value && !matches.value.has(row)) || (clipboard.value?.isCut && clipboard.value.entry.id === entry?.id);
  const drag = (event: DragEvent & { currentTarget: HTMLElement }) => {
    const side = event.type === "dragover" || event.type === "drop" ? sideAt(event, row) : undefined;
    if (side) event.preventDefault();
    if (event.type !== "dragover" || !side) dropping.value = null;
    else if (dropping.value?.key !== row.key || dropping.value.side !== side) dropping.value = { key: row.key, side };
    const to = event.type === "drop" && side && dragged && spotAt(dragged.entry, row, side);
    if (to && dragged) move(dragged.entry, to, row, event.ctrlKey || event.altKey).catch(report);
    if (event.type === "dragend") dragged = null;
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree has the focus and the keys
    <div
      id={`outline-${place}`}
      class={`line ${entry?.kind ?? "heading"} ${isDim ? "dim" : ""}`}
      role="treeitem"
      aria-label={row.title}
      aria-level={row.depth + 1}
      aria-expanded={open}
      aria-selected={row.key === selectedKey.value}
      data-drop={dropping.value?.key === row.key ? dropping.value.side : undefined}
      style={{ top: `${place * HEIGHT}px`, "--indent": `${Math.max(0, row.depth - 1) * INDENT + 4}px` }}
      draggable={entry !== null && renaming.value !== row.key}
      onClick={() => (entry ? select(row) : setOpen(row, !open))}
      onDblClick={() => entry && setOpen(row, !open)}
      onContextMenu={(event) => {
        select(row);
        openMenu(event, entry ? rowMenu() : addMenu());
      }}
      onDragStart={(event) => {
        dragged = row as EntryRow;
        event.dataTransfer?.setData("text/plain", row.title);
      }}
      onDragOver={drag}
      onDragLeave={drag}
      onDragEnd={drag}
      onDrop={drag}
    >
      <span
        class="twist"
        aria-hidden="true"
        onDblClick={(event) => event.stopPropagation()}
        onClick={(event) => {
          if (open === undefined) return;
          event.stopPropagation();
          setOpen(row, !open);
        }}
      >
        {open !== undefined && (open ? <ChevronDown /> : <ChevronRight />)}
      </span>
      {Icon && <Icon />}
      {renaming.value === row.key && entry ? <NewName row={row as EntryRow} /> : <span class="name">{row.title}</span>}
      <span class="summary ellipsis">{entry?.kind === "use" ? "" : entry?.summary}</span>
      {problems &&
        (problems.some((it) => it.is_error) ? <CircleAlert class="is-error" /> : <TriangleAlert class="is-warning" />)}
      {row.branch && <Slot name="outline.row" branch={row.branch} />}
    </div>
  );
}

function NewName({ row }: { row: EntryRow }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  const end = (name: string) => {
    if (renaming.value !== row.key) return;
    renaming.value = null;
    if (name !== row.title) rename(row.entry, name).catch(report);
  };
  return (
    <input
      class="input"
      aria-label="New name"
      ref={input}
      defaultValue={row.title}
      spellcheck={false}
      onBlur={(event) => end(event.currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.key === "Escape") end(row.title);
        if (event.key === "Escape" || event.key === "Enter") document.getElementById("outline")?.focus();
      }}
    />
  );
}
