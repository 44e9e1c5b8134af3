/** What can go wrong. */

/** An error or a warning in a game's text. */
export interface Diagnostic {
  /** As the compiler was given it. */
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** In characters, from 1. */
  readonly column: number;
  /** Whether it keeps the game from running. */
  readonly isError: boolean;
  readonly message: string;
  /** How to put it right. */
  readonly help: string | null;
}

export type ErrorKind =
  /** The text has errors. */
  | "compile"
  /** The bytes are not a compiled program, or not a save, that this release can open. */
  | "file"
  /** The program's `extern`s are not the host's words. */
  | "words"
  /** The program has nothing of that name. */
  | "unknown"
  /** A value does not fit where it was to go. */
  | "wrongValue"
  /** The actor has been despawned, or never was. */
  | "gone"
  /** There would be too many actors or events. */
  | "limit"
  /** The program needs Lua, which this package lacks. */
  | "feature"
  /** A level cannot be used. */
  | "level"
  /** The snapshot is of another program. */
  | "foreignSnapshot"
  /** It is too early, too late or the wrong place for the call, as after `dispose`. */
  | "misuse";

/** Why a call was refused. */
export class FightError extends Error {
  override readonly name = "FightError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
    /** For `"compile"`: every error and warning. */
    readonly diagnostics: readonly Diagnostic[] = [],
  ) {
    super(message);
  }
}

/** A host throws this for a word that fails. The tree handles that if it can; otherwise it is one of the game's faults. */
export class Failure extends Error {
  override readonly name = "Failure";
}
