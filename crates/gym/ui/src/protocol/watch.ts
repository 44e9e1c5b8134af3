// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.
import type { BranchName, Subject, TextPlace } from "./names";
import type { Body } from "./view";

export type Answer = { "type": "subjects", subjects: Array<Subject>, } | { "type": "chart", chart: Chart, } | { "type": "traffic", traffic: Traffic, } | { "type": "recordings", names: Array<string>, } | { "type": "record", base64: string, };

export type Chart = {
/**
 * An actor's trees in the order they run, or a scenario's missions.
 */
lanes: Array<Lane>, pins: Array<Pin>, };

export type Clause = { keyword: string, reading: Reading, };

/**
 * Where a recording first plays differently from when it was made.
 */
export type Drift = { tick: number, text: string, };

/**
 * Why one branch did or did not run on one tick.
 */
export type Explanation = { summary: string, reasons: Array<Reason>, };

export type GhostStatus = { from: number, to: number,
/**
 * Whether the first difference is still being looked for.
 */
is_comparing: boolean, differs_at: number | null,
/**
 * How, with the likeliest cause first.
 */
ways: Array<string>, };

export type Lane = { path: string, stays: Array<Stay>,
/**
 * Those of the ghost.
 */
old_stays: Array<Stay>, };

/**
 * Something that happened on a tick.
 */
export type Mark = { tick: number, kind: MarkKind, text: string,
/**
 * The name of the event that was sent or heard.
 */
event: string | null,
/**
 * Who sent it, heard it or entered the branch.
 */
who: Subject | null,
/**
 * The one actor that it was sent to.
 */
receiver: number | null, branch: BranchName | null, place: TextPlace | null, };

export type MarkKind = "sent" | "heard" | "entered" | "edit" | "fault" | "passed" | "failed";

/**
 * The first of `count` marks of one kind that fall in one column.
 */
export type Pin = { mark: Mark, count: number, };

/**
 * An expression and its value, with those of its parts.
 */
export type Reading = { text: string,
/**
 * One of these two is `null`.
 */
truth: Truth | null, value: string | null,
/**
 * Whether an earlier part has settled the `and` or `or` that it is in.
 */
is_skipped: boolean, parts: Array<Reading>, };

export type Reason = {
/**
 * Paths and code in it are between backticks.
 */
text: string,
/**
 * The branch that it is about, and another tick.
 */
path: string | null, tick: number | null, clauses: Array<Clause>, };

export type Request = { "type": "look", subject: Subject | null, path: string | null, } | { "type": "subjects" } | { "type": "step", by: number, } | { "type": "seek", tick: number, } | { "type": "chart", subject: Subject | null, from: number, to: number, columns: number, } | { "type": "traffic", event: string | null, } | { "type": "why", question: number, subject: Subject, path: string, tick: number, } | { "type": "set", actor: number | null, variable: string, value: string, } | { "type": "stand_in", query: string, value: string, } | { "type": "break", branch: BranchName, on: boolean, } | { "type": "break_on_faults", on: boolean, } | { "type": "clear_breaks" } | { "type": "dismiss_ghost" } | { "type": "recordings" } | { "type": "open_recording", name: string, base64: string | null, } | { "type": "record" } | { "type": "close" } | { "type": "run_tests" } | { "type": "open_test", name: string, };

/**
 * Who runs which nodes.
 */
export type Roster = { rows: Array<Row>,
/**
 * How many are left out.
 */
more: number, };

export type Row = { who: Subject,
/**
 * The path of the running node of each of its trees.
 */
nodes: Array<string>, };

/**
 * Where the run comes from.
 */
export type Source = { "type": "game" } | { "type": "recording", name: string, has_own_files: boolean, drift: Drift | null, } | { "type": "test", name: string, verdict: Mark | null, };

/**
 * The ticks that have been played.
 */
export type Span = { first: number,
/**
 * The first that has not.
 */
end: number,
/**
 * Up to here, playing on repeats the person's input.
 */
horizon: number,
/**
 * The nodes and events before this tick have been forgotten, though it can still be shown.
 */
kept_from: number,
/**
 * Goes up when the ticks after the one shown are forgotten, or it is played again differently.
 */
cuts: number, };

/**
 * How the clauses of a branch's header stand, in short.
 */
export type Standing = { when: Truth | null, while: Truth | null, weight: string | null, };

export type Status = { source: Source,
/**
 * The name of a recording or a test that is being made ready.
 */
opening: string | null,
/**
 * Why the game has paused itself at the tick shown.
 */
stop: Mark | null, breaks: Array<BranchName>, breaks_on_faults: boolean, ghost: GhostStatus | null,
/**
 * What the last edit could not keep.
 */
losses: Array<string>, };

/**
 * The ticks that were spent in a node, or in `count` nodes that are too short to be told apart.
 */
export type Stay = { from: number,
/**
 * The first tick after it; `null` if it has not ended.
 */
to: number | null, path: string, count: number, };

export type TestFailure = { message: string, place: TextPlace, };

export type TestOutcome = { name: string,
/**
 * How many it ran for; `null` until it has.
 */
ticks: number | null, failure: TestFailure | null, };

/**
 * What has become of a run's events.
 */
export type Traffic = {
/**
 * How often each was sent.
 */
sent: { [key in string]: number },
/**
 * Of the one that was asked about, the latest first.
 */
marks: Array<Mark>, };

export type Truth = "holds" | "does_not_hold" | "fails" | "needs_event";

/**
 * But for `ghost` and the results of requests, each is sent only when it has changed.
 */
export type Update = { "type": "span", span: Span, } | { "type": "status", status: Status, } | { "type": "active", paths: Array<string> | null, } | { "type": "standings", changed: { [key in string]: Standing | null }, } | { "type": "clauses", clauses: Array<Clause>, } | { "type": "variables", variables: Variables, } | { "type": "ghost", bodies: Array<Body>, } | { "type": "roster", roster: Roster, } | { "type": "explained", question: number, explanation: Explanation | null, refusal: string | null, } | { "type": "tests", tests: Array<TestOutcome>, } | { "type": "refused", reason: string, };

export type Variable = { name: string,
/**
 * Of the branch that declares it.
 */
path: string,
/**
 * As the language writes it, to three decimals.
 */
value: string, is_param: boolean,
/**
 * Only a `var` of an actor or of the top level can be set, and a stand-in.
 */
can_be_set: boolean,
/**
 * All that it can be, if that is a short list.
 */
choices: Array<string>, };

export type Variables = {
/**
 * The subject's own, and those of its active branches. For a scenario, those of its newest mission.
 */
subject: Array<Variable>,
/**
 * The top level's.
 */
game: Array<Variable>,
/**
 * The answers of the game's own `extern query`s. One that has not been set is empty.
 */
stand_ins: Array<Variable>, };
