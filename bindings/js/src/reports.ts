/** What a game tells of itself. Each is a copy, which later ticks leave alone. */

import type { Actor, Fields, Vec } from "./values.js";

export interface Log {
  readonly actor: Actor | null;
  readonly text: string;
}

/** A failure that no tree handled. */
export interface Fault {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface Event {
  readonly name: string;
  readonly sender: Actor | null;
  readonly receiver: Actor | null;
  readonly fields: Fields;
}

/** Something for the host to show or play. */
export interface Cue {
  /** The word that gave it, such as `"sound"` or `"animation"`. */
  readonly name: string;
  readonly actor: Actor | null;
  /** A lasting cue has the same on each of its ticks. */
  readonly id: number;
  /** The word's arguments. */
  readonly fields: Fields;
}

/** An actor's place in the world. A host's `moveBodies` writes the fields that are not read-only. */
export interface Body {
  readonly actor: Actor;
  /** Of its feet. */
  position: Vec;
  facing: Vec;
  up: Vec;
  /** Metres a second. */
  velocity: Vec;
  spin: Vec;
  grounded: boolean;
  readonly radius: number;
  readonly height: number;
  readonly mass: number;
  readonly hover: number;
  readonly gravity: number;
  readonly motion: "upright" | "flying" | "tumbling";
  readonly solid: boolean;
  /** Whether a spawn or a teleport has put it there, so that the host should first move its own body there. */
  readonly placed: boolean;
}

export interface Shot {
  readonly position: Vec;
  readonly velocity: Vec;
  readonly radius: number;
  readonly colour: string;
}
