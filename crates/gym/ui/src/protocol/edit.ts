// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.

export type Answer = { "type": "change", id: string | null, } | { "type": "write", version: number | null, } | { "type": "outline", entries: Array<Entry>, } | { "type": "inspect", details: Details | null, palette: Palette, } | { "type": "events", events: Array<EventUses>, } | { "type": "text", text: string, version: number, } | { "type": "complete", from: number, items: Array<Completion>, } | { "type": "hover", hover: Hover | null, };

/**
 * A clause of a header, in the order that they are written.
 */
export type Clause = "base" | "for" | "interrupts" | "reactive" | "best" | "random" | "on" | "when" | "while" | "weight" | "then" | "else";

/**
 * One thing that may be typed.
 */
export type Completion = {
/**
 * The text.
 */
label: string,
/**
 * One of `keyword`, `function`, `variable`, `property`, `type` and `constant`.
 */
kind: string,
/**
 * Its declaration, or nothing.
 */
detail: string,
/**
 * Its `///` comment, or nothing.
 */
doc: string, };

/**
 * One of the two conditions of a branch or a trigger.
 */
export type Condition = "when" | "while";

/**
 * One change to `fight.toml`. Points are written to the centimetre.
 */
export type ConfigEdit = { "op": "add_marker", name: string, at: [number, number, number], } | { "op": "add_rail", name: string, from: [number, number, number], to: [number, number, number], } | { "op": "add_point", after: PointId, at: [number, number, number], } | { "op": "move_point", point: PointId, to: [number, number, number], } | { "op": "delete_point", point: PointId, } | { "op": "bind", input: string, keys: Array<string>, } | { "op": "rename_input", from: string, to: string, };

/**
 * A marker or a rail's point that `fight.toml` gives.
 */
export type ConfigPoint = {
/**
 * Where it is written.
 */
id: PointId,
/**
 * The entry of `[levels]` that it is for. Without one it is added to whichever level the game starts in.
 */
level: string | null,
/**
 * Its own name, or that of its group or rail.
 */
name: string,
/**
 * Whether it is a rail's.
 */
is_on_rail: boolean,
/**
 * In metres.
 */
position: [number, number, number], };

/**
 * What a `var` or a `param` starts as.
 */
export type DeclaredVariable = {
/**
 * As the language writes it: `num`, `time`, `Guard`. Empty if an error leaves it unknown.
 */
ty: string,
/**
 * Its starting value.
 */
value: Written | null,
/**
 * A param's limits.
 */
range: [Written, Written] | null, };

/**
 * What an [`Entry`](crate::Entry) leaves out.
 */
export type Details = {
/**
 * A branch's clauses.
 */
header: Header,
/**
 * Its `when`, split at each `and`.
 */
when: Array<Term>,
/**
 * The same for its `while`.
 */
while: Array<Term>,
/**
 * Its own tracks, in the order written.
 */
tracks: Array<WrittenTrack>,
/**
 * The arguments of a `use`.
 */
form: Form | null, };

/**
 * One end of a window.
 */
export type Edge = {
/**
 * As written.
 */
code: string,
/**
 * The tick that it rounds to, if it is a plain time or a param that starts as one.
 */
tick: number | null,
/**
 * Whether it is a plain time, so that dragging it loses nothing.
 */
is_literal: boolean, };

/**
 * One change to a game. Items go by their ids in the [outline](Workspace::outline).
 */
export type Edit = { "op": "add", to: Spot, item: NewItem, } | { "op": "rename", id: string, name: string, } | { "op": "move", id: string, to: Spot, } | { "op": "copy", id: string, to: Spot | null, } | { "op": "delete", id: string, } | { "op": "set_doc", id: string, doc: string, } | { "op": "set_clause", id: string, clause: Clause, value: EditValue | null, } | { "op": "set_term", id: string, of: Condition, index: number, value: EditValue | null, } | { "op": "set_value", id: string, value: EditValue, } | { "op": "set_range", id: string, range: [EditValue, EditValue] | null, } | { "op": "set_window", id: string, start: EditValue | null, end: EditValue | null, } | { "op": "set_trigger", id: string, trigger: Trigger | null, } | { "op": "set_action", id: string, action: EditValue, } | { "op": "set_argument", id: string, term: [Condition, number] | null, name: string, value: EditValue | null, };

/**
 * Something to write. Whatever a user typed is quoted, or refused unless it is just what its place takes.
 */
export type EditValue = { "code": string } | { "text": string } | { "message": string } | { "number": number } | { "ticks": number } | { "lua": string } | { "word": {
/**
 * Its key.
 */
key: string,
/**
 * By name.
 */
arguments: { [key in string]: EditValue }, } } | { "comparison": [EditValue, string, EditValue] } | { "not": EditValue };

/**
 * One declaration. Tracks are in its [`Details`](crate::Details).
 */
export type Entry = {
/**
 * What edits call it. It stays the same until this, or what it is written in, is renamed or moved.
 */
id: string,
/**
 * What it is.
 */
kind: EntryKind,
/**
 * Its name; for a `use`, the part's.
 */
name: string,
/**
 * The rest of its header, on one line: `when pressed(Punch)`, `= 2 in 1..4`.
 */
summary: string,
/**
 * Its `///` comment.
 */
doc?: string,
/**
 * Of its name.
 */
place: TextPlace,
/**
 * Each branch that it becomes in the program, from its actor type or scenario down: `Giant.Moves.Jab`. There is
 * one for each type that inherits it and each use of its part.
 */
paths: Array<string>,
/**
 * For a `var` or a `param`.
 */
variable?: DeclaredVariable,
/**
 * What is declared in it, in the order written.
 */
children: Array<Entry>, };

/**
 * What an item is: its keyword, or `track`.
 */
export type EntryKind = "actor" | "scenario" | "bot" | "part" | "ai" | "motion" | "bank" | "node" | "use" | "var" | "param" | "let" | "action" | "enum" | "event" | "input" | "extern" | "test" | "track";

/**
 * One place where an event is sent or heard.
 */
export type EventUse = {
/**
 * Of the branch, part, named action or test that it is written in.
 */
id: string,
/**
 * That one's name, after those of all around it: `Giant.Moves.Jab`.
 */
label: string,
/**
 * The word, if it is no `send`.
 */
through: string | null,
/**
 * Where it is written.
 */
place: TextPlace, };

/**
 * One event, and the places that have to do with it.
 */
export type EventUses = {
/**
 * Its name.
 */
name: string,
/**
 * Its `///` comment.
 */
doc: string,
/**
 * Its id. One that the language or the world sends has none.
 */
id: string | null,
/**
 * Each `send`, and each call of a word that brings it about.
 */
senders: Array<EventUse>,
/**
 * Each `on`.
 */
hearers: Array<EventUse>, };

/**
 * The game's texts, in short. The page asks for what it shows of them.
 */
export type Files = {
/**
 * Goes up with each change to any of them.
 */
revision: number,
/**
 * The revision in which each last changed, by its path within the game's folder.
 */
versions: { [key in string]: number },
/**
 * The labels of the steps that can be undone and redone.
 */
undo: string | null, redo: string | null, points: Array<ConfigPoint>, };

/**
 * A use of a word.
 */
export type Form = {
/**
 * The word's key in the palette of the same place.
 */
word: string,
/**
 * The arguments that are given, by name.
 */
arguments: { [key in string]: Written }, };

/**
 * The clauses of a branch, as written.
 */
export type Header = { base: string | null, for: string | null, interrupts: boolean, reactive: boolean, best: boolean, random: boolean, on: string | null, when: string | null, while: string | null, weight: string | null, then: string | null, else: string | null, };

export type Hover = { from: number, to: number, signature: string, doc: string, declared: TextPlace | null, };

/**
 * An item to add.
 */
export type NewItem = { "kind": "actor", name: string, } | { "kind": "scenario", name: string, } | { "kind": "bot", name: string, actor: string, } | { "kind": "part", name: string, } | { "kind": "ai", name: string, } | { "kind": "motion", name: string, } | { "kind": "bank", name: string, } | { "kind": "node", name: string, on: string | null, } | { "kind": "event", name: string, } | { "kind": "input", name: string, is_stick: boolean, } | { "kind": "var", name: string, value: EditValue, } | { "kind": "param", name: string, value: EditValue, range: [EditValue, EditValue] | null, } | { "kind": "let", name: string, value: EditValue, } | { "kind": "track", action: EditValue, start: number | null, end: number | null, };

/**
 * The words that can be used at one place.
 */
export type Palette = {
/**
 * The game's own first, then the libraries' and the language's.
 */
words: Array<Word>,
/**
 * The values of each type that has few, as they are written. Those of `event` are what `on` takes.
 */
choices: { [key in string]: Array<string> }, };

/**
 * An argument that a [`Word`] takes.
 */
export type Parameter = {
/**
 * Its name.
 */
name: string,
/**
 * A type of the language, which says the unit too, or one of `branch`, `variable`, `lua`, `code`, `receiver` and
 * `any`. [`Palette::choices`](crate::Palette::choices) lists the values of those that have few.
 */
ty: string,
/**
 * What it is when it is left out. Without this it must be given.
 */
default: string | null,
/**
 * Whether it is read on every tick.
 */
is_live: boolean, };

/**
 * Where a point is written in `fight.toml`.
 */
export type PointId = {
/**
 * The keys that lead to it, or to its list.
 */
keys: Array<string>,
/**
 * Its position in that list.
 */
index: number | null, };

export type Request = { "type": "change", seen: number, step: StepName, edits: Array<Edit>, config: Array<ConfigEdit>, } | { "type": "write", file: string, version: number, step: StepName, text: string, } | { "type": "undo", seen: number, } | { "type": "redo", seen: number, } | { "type": "outline" } | { "type": "inspect", id: string, } | { "type": "events" } | { "type": "text", file: string, } | { "type": "complete", file: string, text: string, offset: number, } | { "type": "hover", file: string, text: string, offset: number, };

/**
 * Where an item goes.
 */
export type Spot = { "before": string } | { "after": string } | { "inside": string } | { "file": string };

/**
 * What a step of the history is.
 */
export type StepName = {
/**
 * Such as `Rename Jab`.
 */
label: string,
/**
 * Steps in a row that one tab gives the same gesture, such as a drag, are undone as one.
 */
gesture: number | null, };

/**
 * One of the conditions that `and` joins: `[not] subject [op value]`.
 */
export type Term = {
/**
 * All of it.
 */
code: string,
/**
 * Whether it starts with `not`.
 */
is_negated: boolean,
/**
 * What is asked, or compared.
 */
subject: string,
/**
 * That as a form, if it is one word.
 */
form: Form | null,
/**
 * The operator, and what the subject is compared with.
 */
comparison: [string, Written] | null, };

/**
 * A place as a person counts it. A branch's is the `site` that it has in the program.
 */
export type TextPlace = {
/**
 * The file's name, as it was given.
 */
file: string,
/**
 * From 1.
 */
line: number,
/**
 * In characters, from 1.
 */
column: number, };

/**
 * A track's trigger.
 */
export type Trigger = "every_tick" | { "every": EditValue } | { "when": EditValue } | { "while": EditValue } | { "on": string } | "exit";

/**
 * Which trigger a track has.
 */
export type TriggerKind = "none" | "every_tick" | "every" | "when" | "while" | "on" | "exit";

export type Update = { "type": "files", files: Files, };

/**
 * Something that a condition can ask or a track can do.
 */
export type Word = {
/**
 * What [`Value::Word`](crate::Value::Word) calls it. No two in a palette have the same.
 */
key: string,
/**
 * `collision`, `send Hit`, `event.damage`.
 */
name: string,
/**
 * The heading that it is listed under.
 */
group: string,
/**
 * What it does.
 */
doc: string,
/**
 * Where it can stand.
 */
kind: WordKind,
/**
 * The type of its value, if it has one and that is known.
 */
gives: string | null,
/**
 * In the order declared.
 */
parameters: Array<Parameter>, };

/**
 * Where a [`Word`] can stand.
 */
export type WordKind = "variable" | "query" | "set" | "action" | "track" | "part";

/**
 * A value as it is written.
 */
export type Written = {
/**
 * Its text; of Lua, that between the backticks.
 */
code: string,
/**
 * In seconds or degrees, if it is a plain number.
 */
number?: number,
/**
 * That number's unit: `s`, `ms`, `t` or `deg`.
 */
unit?: string,
/**
 * What it says, if it is a text that [`Value::Message`](crate::Value::Message) would write in the same way.
 */
text?: string, };

/**
 * One track.
 */
export type WrittenTrack = {
/**
 * What edits call it. It counts the tracks before it.
 */
id: string,
/**
 * Its `///` comment.
 */
doc: string | null,
/**
 * Of its start.
 */
place: TextPlace,
/**
 * When its window opens.
 */
start: Edge | null,
/**
 * When it closes.
 */
end: Edge | null,
/**
 * Its trigger.
 */
trigger: TriggerKind,
/**
 * The time after `every`.
 */
period: Written | null,
/**
 * The event after `on`.
 */
event: string | null,
/**
 * The trigger's `when` or `while`, split at each `and`.
 */
condition: Array<Term>,
/**
 * Its action, on one line.
 */
label: string,
/**
 * Its action as a form, unless it is missing.
 */
form: Form | null, };
