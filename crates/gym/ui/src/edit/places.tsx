/** The markers and rails of `fight.toml`, as handles in the view. */

import { computed, effect, signal } from "@preact/signals";
import { Focus, MapPin, MapPinPlus, Plus, Spline, Trash2 } from "lucide-preact";
import { Button, Field, Section } from "../design/controls";
import { openMenu } from "../design/menu";
import { hasStarted, level, view } from "../play/state";
import type { ConfigEdit, ConfigPoint } from "../protocol/edit";
import { addCommand, CommandButton } from "../shell/commands";
import { report } from "../shell/connection";
import type { Point } from "../view";
import { ask } from "./Dialog";
import { TextInput } from "./inputs";
import { change, files } from "./state";

const isOn = signal(false);
/** What the next click in the view puts there. */
const placing = signal<"marker" | "rail" | null>(null);
const chosenKey = signal<string | null>(null);
/** Where a dropped point is shown until the file has it. */
const dropped = signal<{ key: string; at: Point } | null>(null);

const keyOf = ({ id }: Pick<ConfigPoint, "id">) => JSON.stringify([id.keys, id.index]);
const titleOf = ({ name, id }: ConfigPoint) => (id.index === null ? name : `${name} ${id.index + 1}`);

/** Those of a named level are shown while the level that is being played has them. */
const points = computed(() => {
  const { markers = [], rails = [] } = level.value ?? {};
  const played = new Set(
    [...markers.map((marker) => marker.position), ...rails.flatMap((rail) => rail.points)].map(String),
  );
  const all = files.value?.points ?? [];
  const levels = new Set(all.filter((point) => played.has(String(point.position))).map((point) => point.level));
  return all.filter((point) => point.level === null || levels.has(point.level));
});
const chosen = computed(() => (isOn.value && points.value.find((point) => keyOf(point) === chosenKey.value)) || null);

const write = (label: string, edit: ConfigEdit) => change(label, { config: [edit] });

async function move(point: ConfigPoint, to: Point) {
  dropped.value = { key: keyOf(point), at: to };
  await write(`Move ${titleOf(point)}`, { op: "move_point", point: point.id, to }).catch((error) => {
    dropped.value = null;
    throw error;
  });
}
effect(() => {
  if (files.value) dropped.value = null;
});

async function remove(point: ConfigPoint) {
  await write(`Delete ${titleOf(point)}`, { op: "delete_point", point: point.id });
  chosenKey.value = null;
}

/** Half way to the next point of its list, or past the last as far again. */
async function addAfter(point: ConfigPoint) {
  const { keys, index } = point.id;
  const neighbour = (by: number) =>
    points.value.find((other) => keyOf(other) === keyOf({ id: { keys, index: (index ?? 0) + by } }));
  const [other, share] = neighbour(1) ? [neighbour(1), 0.5] : [neighbour(-1), -1];
  const at = point.position.map((own, axis) =>
    other ? own + share * ((other.position[axis] ?? 0) - own) : own + (axis ? 0 : 2),
  ) as Point;
  await write(`Add a point to ${point.name}`, { op: "add_point", after: point.id, at });
  chosenKey.value = keyOf({ id: { keys, index: (index ?? 0) + 1 } });
}

effect(() => {
  const handle = (point: ConfigPoint) => ({
    id: keyOf(point),
    label: titleOf(point),
    position: dropped.value?.key === keyOf(point) ? dropped.value.at : point.position,
    colour: point.is_on_rail ? "var(--teal)" : "var(--pink)",
    selected: point === chosen.value,
    onSelect: () => (chosenKey.value = keyOf(point)),
    onDrop: (to: Point) => move(point, to).catch(report),
    onDelete: () => remove(point).catch(report),
    onMenu: (event: MouseEvent) =>
      openMenu(event, [
        {
          title: "Add a point after this",
          icon: Plus,
          disabled: point.id.index === null,
          run: () => addAfter(point).catch(report),
        },
        { title: "Delete", icon: Trash2, keys: "Delete", run: () => remove(point).catch(report) },
      ]),
  });
  view.setHandles(isOn.value ? points.value.map(handle) : []);
});

effect(() => {
  const what = placing.value;
  if (!what) return;
  const cancel = (event: KeyboardEvent) => {
    if (event.key === "Escape") placing.value = null;
  };
  addEventListener("keydown", cancel);
  const stop = view.onPick(({ point }) => {
    if (point) place(what, point);
    return true;
  });
  return () => {
    removeEventListener("keydown", cancel);
    stop();
  };
});

function place(what: "marker" | "rail", at: Point) {
  placing.value = null;
  const hint =
    what === "marker"
      ? "Given the name of a list of markers, it joins that list."
      : "It starts with two points, to drag and add to.";
  ask(`New ${what}`, hint, { name: { label: "Name" } }, ({ name }) =>
    write(
      `Add ${name}`,
      what === "marker"
        ? { op: "add_marker", name, at }
        : { op: "add_rail", name, from: at, to: [at[0], at[1], at[2] - 5] },
    ),
  );
}

const [group, enabled] = ["Level", () => hasStarted.value];

const toggle = addCommand({
  title: "Edit markers and rails",
  group,
  icon: MapPin,
  sandbox: true,
  keys: ["Alt+M"],
  enabled,
  checked: () => isOn.value,
  run: () => {
    isOn.value = !isOn.value;
    placing.value = null;
  },
});

const adding = (["marker", "rail"] as const).map((what) =>
  addCommand({
    title: `Add ${what}`,
    group,
    icon: what === "marker" ? MapPinPlus : Spline,
    sandbox: true,
    enabled,
    checked: () => placing.value === what,
    run: () => {
      isOn.value = true;
      placing.value = placing.value === what ? null : what;
    },
  }),
);

export function PlaceTools() {
  const lookAt = (name: string) => () =>
    view.lookAt(points.value.filter((point) => point.name === name).map((point) => point.position));
  const list = () =>
    [...new Set(points.value.map((point) => point.name))].map((name) => ({ title: name, run: lookAt(name) }));
  const what = placing.value;
  return (
    <>
      {what && (
        <span class="placing">
          Click where the {what} goes, or
          <Button kind="plain" onClick={() => place(what, view.focus)}>
            Put it in the middle
          </Button>
        </span>
      )}
      {isOn.value && adding.map((command) => <CommandButton key={command.title} command={command} />)}
      {isOn.value && (
        <Button
          icon={Focus}
          label="Look at"
          disabled={points.value.length === 0}
          onClick={(event) => openMenu(event, list())}
        />
      )}
      <CommandButton command={toggle} />
    </>
  );
}

export function PlaceForm() {
  const point = chosen.value;
  if (!point) return null;
  const actions = (
    <>
      {point.id.index !== null && (
        <Button icon={Plus} label="Add a point after this" onClick={() => addAfter(point).catch(report)} />
      )}
      <Button icon={Trash2} label="Delete the point" onClick={() => remove(point).catch(report)} />
    </>
  );
  const set = (axis: number) => async (text: string) => {
    if (!text.trim() || !Number.isFinite(Number(text))) throw new Error("a position is a number of metres");
    await move(point, point.position.with(axis, Number(text)) as Point);
  };
  return (
    <Section key={keyOf(point)} title={titleOf(point)} actions={actions}>
      {["x", "y (up)", "z"].map((label, axis) => (
        <Field key={label} label={label}>
          <TextInput label={label} class="code" value={String(point.position[axis])} onCommit={set(axis)} />
        </Field>
      ))}
    </Section>
  );
}
