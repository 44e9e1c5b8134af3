/** What a game asks of the program that it runs in. */

import { Failure, FightError } from "./errors.js";
import type { Level } from "./level.js";
import { ask, type Listener } from "./module.js";
import type { Program } from "./program.js";
import type { Body } from "./reports.js";
import { type Actor, checked, entries, type Fields, type To, type Value, type Vec } from "./values.js";

/**
 * An `extern`, which is given its arguments after the call.
 *
 * - A query returns its value, or a set its members, and changes nothing.
 * - An action returns nothing.
 * - A track is called on each of its ticks, and returns `"running"` or `"done"`.
 *
 * To fail, it throws a {@link Failure}.
 */
// biome-ignore lint/suspicious/noExplicitAny: the types of the arguments are in the `.fight` file
export type Word = (call: Call, ...values: any[]) => unknown;

/**
 * The program that a game runs in. All of it may be left out, and none of it may use the game itself.
 *
 * Whatever else than a {@link Failure} it throws is thrown on from the game's method, once that has finished its work.
 */
export interface Host {
  /**
   * Its `extern`s, each named as a `.fight` file declares it but without default values: `"query stamina() -> num"`. A
   * bare name fits any declaration. They are read when the game starts, loads or reloads.
   */
  readonly words?: Readonly<Record<string, Word>>;
  /** Takes a track's effect away. It comes once for each run, whether that is done, has failed or is stopped. */
  stop?(run: Run): void;
  spawned?(actor: Actor, actorType: string): void;
  despawned?(actor: Actor): void;
  /** Where the line between two points first meets the level, but no actor. By default the level is a plane. */
  cast?(from: Vec, to: Vec): Hit | null;
  /** Moves each body for so many seconds, writes into it where it ends, and says what they ran into. */
  // biome-ignore lint/suspicious/noConfusingVoidType: it need not return anything
  moveBodies?(bodies: readonly Body[], seconds: number): readonly Bump[] | void;
  /** How many seconds an animation lasts, if it does not loop. The word `animation` then ends with the clip. */
  clipLength?(actor: Actor, clip: string): number | null;
  /** How an animation moves its actor between two times, in seconds since it started. */
  rootMotion?(actor: Actor, clip: string, from: number, to: number): RootMotion | null;
  /** The level that `load_level` names, or that a save was made in. */
  level?(name: string): Level;
}

/** One call of a word. It ends when the word returns. */
export interface Call {
  /** `null` for a scenario. */
  readonly caller: Actor | null;
  /** What a run of a track has on each of its ticks, and no other run has. It is 0 for other words. */
  readonly run: number;
  /** Whether this is a track's first tick. After a restore or a load, a run goes on without one. */
  readonly isFirst: boolean;
  /** Draws from the caller's seeded stream: from 0 up to but not including 1. */
  random(): number;
  /** Sends an event from the caller. A query must not. */
  send(event: string, to: To, fields?: Fields): void;
}

/** A run of a track that has ended. */
export interface Run {
  /** What {@link Call.run} was. */
  readonly id: number;
  /** The word. */
  readonly name: string;
  readonly caller: Actor | null;
}

export interface Hit {
  readonly point: Vec;
  readonly normal: Vec;
}

export interface Bump extends Hit {
  readonly actor: Actor;
  /** `null` for the level. */
  readonly other: Actor | null;
  /** Metres a second, along the normal. */
  readonly speed: number;
}

export interface RootMotion {
  /** Metres to its right, up and ahead. */
  readonly shift: Vec;
  /** Degrees to its left. */
  readonly turn: number;
}

const METHODS = ["stop", "spawned", "despawned", "cast", "moveBodies", "clipLength", "rootMotion", "level"] as const;

type WordQuestion = [name: string, index: number, caller: Actor | null, run: number, isFirst: boolean, values: Value[]];
/** As `module/src/host.rs` asks it. */
type Question = [method: (typeof METHODS)[number] | "word" | "mistake", values: unknown[]];

/** The call of the innermost word that has yet to return. */
let current: Call | undefined;

/**
 * Stands between a host and the module, for one program.
 * @internal
 */
export class Bridge {
  /** What the module is to know of the host. */
  readonly outline: { words: string[]; methods: string[] };
  private readonly words: Word[];
  private readonly kinds: Map<string, string>;

  constructor(
    readonly host: Host,
    readonly program: Program,
  ) {
    this.outline = { words: Object.keys(host.words ?? {}), methods: METHODS.filter((method) => host[method]) };
    this.words = Object.values(host.words ?? {});
    this.kinds = new Map(program.externs.map(({ name, kind }) => [name, kind]));
  }

  /** Answers the questions that come of one request, and afterwards throws the first mistake in that. */
  during<T>(request: (listener: Listener) => T, undo?: (result: T) => void): T {
    const mistakes: unknown[] = [];
    const result = request((question: Question) => {
      try {
        return JSON.stringify({ Ok: this.answer(question) ?? null });
      } catch (error) {
        if (!(error instanceof Failure)) mistakes.push(error);
        return JSON.stringify({ Err: error instanceof Error ? error.message : "its host threw" });
      }
    });
    if (mistakes.length === 0) return result;
    undo?.(result);
    throw mistakes[0];
  }

  private answer([method, values]: Question): unknown {
    if (method === "mistake") throw new FightError("wrongValue", String(values[0]));
    if (method === "word") return this.word(...(values as WordQuestion));
    // The answer keeps their order, whatever the host does to its list.
    const bodies = method === "moveBodies" && [...(values[0] as Body[])];
    const answer: unknown = Reflect.apply(this.host[method] as () => unknown, this.host, values);
    if (bodies) return [bodies, answer ?? []];
    if (method === "level") return (answer as Level | undefined)?.handle;
    return ["stop", "spawned", "despawned"].includes(method) ? null : answer;
  }

  private word(...[name, index, caller, run, isFirst, values]: WordQuestion): unknown {
    const within = <T>(request: object): T => {
      if (current !== call) throw new FightError("misuse", `this call of \`${name}\` is over`);
      return ask({ call: request });
    };
    const call: Call = {
      caller,
      run,
      isFirst,
      random: () => within({ random: null }),
      send: (event, to, fields) => within({ send: [event, to, entries(fields)] }),
    };
    const outer = current;
    current = call;
    try {
      return fit(name, this.kinds.get(name), this.words[index]?.call(this.host.words, call, ...values));
    } finally {
      current = outer;
    }
  }
}

/** What a word has returned, as the module takes it. */
function fit(name: string, kind: string | undefined, answer: unknown): unknown {
  const refuse = (rule: string) => new FightError("wrongValue", `\`${name}\` must ${rule}`);
  if (answer instanceof Promise) throw refuse("answer at once, not by a promise: a track can wait");
  if (kind === "query") return [checked(name, answer)];
  if (kind === "set") {
    if (!(Symbol.iterator in Object(answer))) throw refuse("return an array of its members");
    return Array.from(answer as Iterable<unknown>, (member) => checked(name, member));
  }
  if (kind !== "track") return null;
  if (answer !== "running" && answer !== "done") throw refuse('return "running" or "done"');
  return answer === "done";
}
