/** The commands that add a declaration. Each asks for its name, and for what else it cannot do without. */

import { FilePlus, Flag } from "lucide-preact";
import type { ConfigEdit, Entry, EntryKind, NewItem, Spot } from "../protocol/edit";
import { addCommand, type Command } from "../shell/commands";
import { showInText } from "../shell/selection";
import { ask, type Question } from "./Dialog";
import { canHold, KINDS } from "./kinds";
import { type EntryRow, type Row, selected, selectId } from "./rows";
import { change, edit, files, inTurn, outline } from "./state";

type Named = Extract<NewItem, { name: string }>;

const group = "Edit";
const name = (placeholder: string): Question => ({ label: "Name", placeholder });

/** The selected row, or the nearest above it, that fits. */
function nearest(fits: (entry: Entry) => boolean): EntryRow | null {
  let row: Row | null = selected.value;
  while (row?.entry && !fits(row.entry)) row = row.parent;
  return row?.entry ? (row as EntryRow) : null;
}

const holderOf = (kind: EntryKind) => nearest((entry) => canHold(entry, kind));
const sources = () => Object.keys(files.value?.versions ?? {}).filter((file) => /\.fight$/i.test(file));

/** A declaration at the top level goes where the others of its kind are, unless the designer says otherwise. */
function fileQuestion(kind: EntryKind): Question {
  const other = outline.value?.findLast((entry) => entry.kind === kind) ?? selected.value?.entry;
  return { label: "In the file", choices: sources(), value: other?.place.file };
}

async function add(to: Spot, item: Named, near: Row | null, config: ConfigEdit[] = []) {
  const id = await change(`Add ${item.name}`, { edits: [{ op: "add", to, item }], config });
  const hasRow = "file" in to || !["var", "param", "let"].includes(item.kind);
  if (hasRow && item.kind !== "input") selectId(id, near);
}

function command(kind: EntryKind, run: () => unknown, enabled: () => unknown = () => sources().length): Command {
  const { title, icon } = KINDS[kind];
  const noun = kind === "ai" ? title : title.toLowerCase();
  return addCommand({ title: `Add ${noun}`, group, icon, run, enabled: () => Boolean(enabled()) });
}

function atTop(kind: "actor" | "scenario" | "part" | "event", example: string, hint: string): Command {
  const questions = () => ({ name: name(example), file: fileQuestion(kind) });
  return command(kind, () =>
    ask(`New ${kind}`, hint, questions(), ({ name, file }) => add({ file }, { kind, name }, null)),
  );
}

function branch(kind: "ai" | "motion" | "bank" | "node", example: string, hint: string): Command {
  const run = () => {
    const holder = holderOf(kind);
    if (!holder) return;
    const title = `New ${kind === "ai" ? KINDS.ai.title : KINDS[kind].title.toLowerCase()} in ${holder.title}`;
    ask(title, hint, { name: name(example) }, ({ name }) => {
      return add({ inside: holder.entry.id }, kind === "node" ? { kind, name, on: null } : { kind, name }, holder);
    });
  };
  return command(kind, run, () => holderOf(kind));
}

/** In what is selected, or with nothing selected at the top level. */
function value(kind: "var" | "param" | "let", hint: string): Command {
  return command(kind, () => {
    const holder = holderOf(kind);
    const questions: Record<string, Question> = {
      name: name(kind === "let" ? "is_hurt" : kind === "var" ? "health" : "speed"),
      value: kind === "let" ? { label: "Formula", placeholder: "health < 20" } : { label: "Starts as", value: "0" },
      ...(kind === "param" && { low: { label: "Least", placeholder: "No limit" } }),
      ...(kind === "param" && { high: { label: "Most", placeholder: "No limit" } }),
      ...(!holder && { file: fileQuestion(kind) }),
    };
    const title = `New ${KINDS[kind].title.toLowerCase()}${holder ? ` in ${holder.title}` : ""}`;
    ask(title, hint, questions, ({ name = "", value = "", low = "", high = "", file = "" }) => {
      const common = { name, value: { code: value } };
      const item: Named =
        kind === "param"
          ? { kind, ...common, range: low || high ? [{ code: low }, { code: high }] : null }
          : { kind, ...common };
      return add(holder ? { inside: holder.entry.id } : { file }, item, holder);
    });
  });
}

const addNode = branch("node", "Jab", "A node is one thing to do: it runs its tracks while it is chosen.");
const addBank = branch("bank", "Attacks", "A bank groups branches, which are tried from the top down.");
const addAi = branch("ai", "Brain", "An AI tree decides what the actor wants to do.");
const addMotion = branch("motion", "Moves", "A motion tree holds the actor's moves.");
export const addVariable = value("var", "A variable holds a number, a text in quotes, `true` or `false`.");
export const addParam = value("param", "A param is a value to tune. With limits it gets a slider.");
export const addFormula = value("let", "A formula is worked out each time that it is used.");

const missionHolder = () =>
  nearest((entry) => entry.kind === "scenario")
    ? nearest((entry) => entry.kind === "scenario" || (entry.kind === "bank" && !/(^| )on /.test(entry.summary)))
    : null;

const addMission = addCommand({
  title: "Add mission",
  group,
  icon: Flag,
  enabled: () => missionHolder() !== null,
  async run() {
    const holder = missionHolder();
    if (!holder) return;
    const { events } = await edit.ask({ type: "events" });
    const on = { label: "Starts on", choices: events.map((event) => event.name).sort(), value: "Start" };
    ask(
      `New mission in ${holder.title}`,
      "Each time its event comes, a mission starts anew.",
      { name: name("Rescue"), on },
      ({ name, on }) => add({ inside: holder.entry.id }, { kind: "node", name, on }, holder),
    );
  },
});

const addInput = command("input", () => {
  const questions = {
    name: name("Punch"),
    sort: { label: "Kind", choices: ["Button", "Stick"] },
    keys: { label: "Keys", placeholder: "J, Space or WASD" },
    file: fileQuestion("input"),
  };
  ask(
    "New input",
    "A person works it with its keys; a bot or an AI tree can press it too.",
    questions,
    ({ name, sort, keys, file }) => {
      return add({ file }, { kind: "input", name, is_stick: sort === "Stick" }, null, [bind(name, keys)]);
    },
  );
});

export function bind(input: string, keys: string): ConfigEdit {
  return { op: "bind", input, keys: keys.split(/[\s,]+/).filter(Boolean) };
}

const actors = () => (outline.value ?? []).filter((entry) => entry.kind === "actor").map((entry) => entry.name);

const addBot = command(
  "bot",
  () => {
    const questions = {
      name: name("Careful"),
      actor: { label: "Plays", choices: actors() },
      file: fileQuestion("bot"),
    };
    ask(
      "New bot",
      "A bot stands in for the person, and acts only through inputs.",
      questions,
      ({ name, actor, file }) => add({ file }, { kind: "bot", name, actor }, null),
    );
  },
  () => actors().length,
);

export const addFile = addCommand({
  title: "Add file",
  group,
  icon: FilePlus,
  run: () =>
    ask(
      "New file",
      "Every `.fight` and `.lua` file in the game's folder is part of the game.",
      { name: name("guard.fight") },
      async ({ name }) => {
        const file = /\.(fight|lua|toml)$/i.test(name) ? name : `${name}.fight`;
        const step = { label: `Add ${file}`, gesture: null };
        const { version } = await inTurn(() => edit.ask({ type: "write", file, version: 0, step, text: "" }));
        if (version === null) throw new Error(`there is a \`${file}\` already`);
        showInText({ file, line: null, column: null });
      },
    ),
});

/** What goes in the selected entry, and what goes at the top level. */
export const addingInside = [addNode, addBank, addMission, addAi, addMotion, addVariable, addParam, addFormula];
export const addingAtTop = [
  atTop("actor", "Guard", "An actor is a kind of character or thing."),
  atTop("scenario", "Story", "A scenario holds missions, and whatever goes on all through the game."),
  addInput,
  atTop("event", "Alarm", "Actors and missions talk by sending events."),
  addBot,
  atTop("part", "Patrolling", "A part holds branches that several actors can use."),
  addFile,
];
