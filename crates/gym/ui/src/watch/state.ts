/** The run's past and the watched subject, as this tab knows them. */

import { computed, effect, signal } from "@preact/signals";
import { frame, status as playing, shownTick, view } from "../play/state";
import type { Body } from "../protocol/view";
import type { Answer, Clause, Request, Span, Standing, Status, Update, Variables } from "../protocol/watch";
import { Channel, report } from "../shell/connection";
import { latest } from "../shell/latest";
import { type BranchName, branch, type Subject, subject } from "../shell/selection";

export const watch = new Channel<Request, Answer, Update>("watch");

/** It changes with every tick that is played for the first time. */
export const span = signal<Span>({ first: 0, end: 0, horizon: 0, kept_from: 0, cuts: 0 });
export const status = signal<Status>({
  source: { type: "game" },
  opening: null,
  stop: null,
  breaks: [],
  breaks_on_faults: false,
  ghost: null,
  losses: [],
});
/** The paths of the subject's active branches; `null` if it is not in the game. */
export const active = signal<ReadonlySet<string> | null>(null);
export const standings = signal<ReadonlyMap<string, Standing>>(new Map());
/** Of the selected branch. */
export const clauses = signal<Clause[]>([]);
export const variables = signal<Variables>({ subject: [], game: [], stand_ins: [] });
/** The ghost's bodies that are not just where the run's are. */
export const ghosts = signal<Body[]>([]);

export const isStill = computed(() => playing.value.paused && !playing.value.stepping);
/** Changes whenever a tick that has been played may mean something else. */
export const edition = computed(() => `${playing.value.run}.${span.value.cuts}`);

/** The subject's actor type or scenario. */
export const owner = computed(() => subject.value && ownerOf(subject.value));
/** The path of the selected branch, if it is one of the subject's. */
export const path = computed(() => (branch.value?.owner === owner.value && branch.value.path) || null);

export function ownerOf(who: Subject): string {
  return who.type === "actor" ? who.kind : who.scenario;
}

export function titleOf(who: Subject): string {
  if (who.type === "actor") return `${who.kind}#${who.id}`;
  return who.copy === undefined ? who.scenario : `${who.scenario}.${who.path}#${who.copy}`;
}

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

/** Selects one of the subject's branches. */
export function selectPath(path: string): void {
  if (owner.value) branch.value = { owner: owner.value, path };
}

export function hasBreak({ owner, path }: BranchName): boolean {
  return status.value.breaks.some((each) => each.owner === owner && each.path === path);
}

/** The tick that has been asked for, until the server has been there. */
const sought = signal<number | null>(null);
let reached: number | null = null;
export const playhead = computed(() => sought.value ?? shownTick.value);

const askFor = latest(async (tick: number) => {
  await watch.ask({ type: "seek", tick }).finally(() => (reached = tick));
});

/** Pauses, and shows the nearest tick that has been played. */
export function seek(tick: number): void {
  const { first, end } = span.peek();
  [sought.value, reached] = [Math.max(first, Math.min(Math.floor(tick), end - 1)), null];
  askFor(sought.value);
}

effect(() => {
  if (frame.value && reached === sought.peek()) sought.value = null;
});

effect(() => watch.send({ type: "look", subject: subject.value, path: path.value }));

watch.on("span", (update) => (span.value = update.span));
watch.on("active", ({ paths }) => (active.value = paths && new Set(paths)));
watch.on("clauses", (update) => (clauses.value = update.clauses));
watch.on("variables", (update) => (variables.value = update.variables));
watch.on("refused", ({ reason }) => report(reason));

watch.on("status", (update) => {
  const { stop } = update.status;
  if (stop?.who && stop.tick !== status.value.stop?.tick) [subject.value, branch.value] = [stop.who, stop.branch];
  status.value = update.status;
});

watch.on("standings", ({ changed }) => {
  const next = new Map(standings.value);
  for (const [path, standing] of Object.entries(changed)) standing ? next.set(path, standing) : next.delete(path);
  standings.value = next;
});

watch.on("ghost", ({ bodies }) => {
  const pose = (body: Body) => `${body.id} ${body.centre} ${body.rotation}`;
  const taken = new Set(frame.value?.bodies.map(pose));
  ghosts.value = bodies.filter((body) => !taken.has(pose(body)));
  view.setGhosts(ghosts.value);
});
