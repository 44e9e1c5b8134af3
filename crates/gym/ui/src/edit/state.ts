/** The game's files as this tab knows them, and the one way in which it changes them. */

import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Answer, ConfigEdit, Edit, Entry, Files, Request, Update } from "../protocol/edit";
import { Channel } from "../shell/connection";
import { latest } from "../shell/latest";

export const edit = new Channel<Request, Answer, Update>("edit");

export const files = signal<Files | null>(null);
export const revision = computed(() => files.value?.revision ?? 0);
/** `null` until it has come. */
export const outline = signal<Entry[] | null>(null);
/** The revision that the outline is of. A change is made to what the designer sees, so this is what it has seen. */
let seen = 0;

edit.on("files", (update) => {
  files.value = update.files;
});

const readOutline = latest(async () => {
  const asked = revision.peek();
  outline.value = (await edit.ask({ type: "outline" })).entries;
  seen = asked;
});
effect(() => void (revision.value > 0 && readOutline()));

/** Resolves when the outline shows all that has been done so far. */
export function settled(): Promise<void> {
  return readOutline();
}

let queue: Promise<unknown> = Promise.resolve();
/** How many changes are on their way to the disk. */
export const pending = signal(0);

/** Runs one job after another, so that each starts from what the last has written. */
export function inTurn<T>(job: () => Promise<T>): Promise<T> {
  pending.value = pending.peek() + 1;
  const result = queue.then(job).finally(() => pending.value--);
  queue = result.catch(() => {});
  return result;
}

/** What is done before each change and each undo: the text editor saves what has been typed. */
export const beforeChange = new Set<() => void>();

let gestures = 0;
/** Changes in a row that have one gesture are undone as one. */
export function newGesture(): number {
  return ++gestures;
}

export interface Change {
  edits?: Edit[];
  config?: ConfigEdit[];
  gesture?: number;
}

/** Resolves when the files are written, with the id of the first edit's item. Rejects with the reason if not. */
export async function change(label: string, { edits = [], config = [], gesture }: Change): Promise<string | null> {
  for (const job of beforeChange) job();
  const request = { type: "change", seen, step: { label, gesture: gesture ?? null }, edits, config } as const;
  return (await inTurn(() => edit.ask(request))).id;
}

/** As `change`, for one edit. */
export function apply(label: string, one: Edit, gesture?: number): Promise<string | null> {
  return change(label, { edits: [one], gesture });
}

export function reverse(type: "undo" | "redo"): Promise<unknown> {
  for (const job of beforeChange) job();
  const request = { type, seen };
  return inTurn(() => edit.ask(request));
}

/** Asks again whenever the files change. Meanwhile it gives the last answer to the same question. */
export function useAnswer<R extends Request>(request: R | null): Extract<Answer, { type: R["type"] }> | null {
  type Reply = Extract<Answer, { type: R["type"] }>;
  const [known, setKnown] = useState<{ question: string; answer: Reply } | null>(null);
  const [ask] = useState(() =>
    latest(async (request: R) => setKnown({ question: JSON.stringify(request), answer: await shared(request) })),
  );
  const question = JSON.stringify(request);
  useLayoutEffect(() => void (request && ask(request)), [question, revision.value]);
  return known?.question === question ? known.answer : null;
}

/** The questions asked in this revision, since several panels ask the same. */
const asked = computed(() => ({ revision: revision.value, answers: new Map<string, Promise<unknown>>() }));

function shared<R extends Request>(request: R) {
  const [{ answers }, question] = [asked.peek(), JSON.stringify(request)];
  const answer = (answers.get(question) as ReturnType<typeof edit.ask<R>> | undefined) ?? edit.ask(request);
  if (answers.size > 16) answers.clear();
  answers.set(question, answer);
  return answer;
}
