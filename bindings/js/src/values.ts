/** Values as JavaScript has them, and as they cross to the module and back. */

import { FightError } from "./errors.js";

/** x, y (up) and z, in metres. */
export type Vec = readonly [x: number, y: number, z: number];

/**
 * `null` is `none`. A `time` is in seconds and an `angle` in degrees. An enum's value, a button, a stick and an actor type
 * are their names. A `place` is a `Vec`, an actor or `null`.
 */
export type Value = null | boolean | number | string | Vec | Actor;

export type Fields = Readonly<Record<string, Value>>;

/** Who hears an event. The scenarios hear every event. */
export type To = Actor | "all" | "scenarios";

const actors = new Map<number, WeakRef<Actor>>();
const forgetter = new FinalizationRegistry<number>((number) => {
  if (!actors.get(number)?.deref()) actors.delete(number);
});

/** A handle that outlasts reloads, saves and restores. There is one for each number, so it can be a key of a `Map`. */
export class Actor {
  readonly #number: number;

  private constructor(number: number) {
    this.#number = number;
  }

  /** The handle with this {@link number}. */
  static fromNumber(number: number): Actor {
    const known = actors.get(number)?.deref();
    if (known) return known;
    if (!Number.isInteger(number) || number < 1 || number >= 2 ** 32) {
      throw new FightError("wrongValue", `an actor's number is a whole one from 1, not ${number}`);
    }
    const actor = new Actor(number);
    actors.set(number, new WeakRef(actor));
    forgetter.register(actor, number);
    return actor;
  }

  /** Its place in spawn order, from 1: the 3 of `Guard#3`. */
  get number(): number {
    return this.#number;
  }

  toString(): string {
    return `actor ${this.#number}`;
  }

  /** @internal */
  toJSON(): { "#": number } {
    return { "#": this.#number };
  }
}

/**
 * Turns each `{ "#": 3 }` in what the module has said into a handle, in place.
 * @internal
 */
export function revive(data: unknown): unknown {
  if (typeof data !== "object" || data === null) return data;
  if ("#" in data) return Actor.fromNumber(data["#"] as number);
  const parts = data as Record<string, unknown>;
  for (const key of Object.keys(parts)) parts[key] = revive(parts[key]);
  return data;
}

/**
 * Refuses what JSON would pass off as `none`, or leave out.
 * @internal
 */
export function checked<T>(name: string, value: T): T {
  const isValue =
    value === null ||
    value instanceof Actor ||
    ["boolean", "string"].includes(typeof value) ||
    Number.isFinite(value) ||
    (Array.isArray(value) && value.length === 3 && value.every(Number.isFinite));
  if (isValue) return value;
  const shown = Array.isArray(value) ? `[${value.join(", ")}]` : String(value);
  throw new FightError("wrongValue", `\`${name}\` cannot be ${shown}, which is no value of a game`);
}

/** @internal */
export function entries(fields: Fields = {}): [string, Value][] {
  return Object.entries(fields).map(([name, value]) => [name, checked(name, value)]);
}
