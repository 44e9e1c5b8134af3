/** A compiled game. */

import { type Diagnostic, FightError } from "./errors.js";
import { ask, askForFile } from "./module.js";
import { Resource } from "./resource.js";

export interface CompileOptions {
  /** Ticks a second; 60 by default. */
  readonly tickRate?: number;
  /** Whether the text may use the standard vocabulary, as it may by default. Without it there are only the trees. */
  readonly vocabulary?: boolean;
}

/** A `var` or a `param`. */
export interface Variable {
  readonly name: string;
  /** As it is written in a `.fight` file. */
  readonly type: string;
  /** Those of an enum. */
  readonly values: readonly string[] | null;
  readonly isParam: boolean;
  /** What an inspector is to offer for a param, ends included. */
  readonly range: readonly [number, number] | null;
}

export interface Input {
  readonly name: string;
  readonly type: "button" | "stick";
}

/** An `extern` word that a program uses. */
export interface Extern {
  readonly name: string;
  /** A `"set"` is a query that gives one. */
  readonly kind: "query" | "set" | "action" | "track";
  /** As a host may name it: `query stamina() -> num`. */
  readonly declaration: string;
}

interface Opened {
  handle: number;
  tickRate: number;
  warnings: Diagnostic[];
  actorTypes: string[];
  inputs: Input[];
  externs: Extern[];
}

/** A compiled game, from which any number of games can start. */
export class Program extends Resource {
  /** Ticks a second. */
  readonly tickRate: number;
  readonly warnings: readonly Diagnostic[];
  readonly actorTypes: readonly string[];
  readonly inputs: readonly Input[];
  readonly externs: readonly Extern[];

  private constructor(opened: Opened) {
    super(opened.handle);
    this.tickRate = opened.tickRate;
    this.warnings = opened.warnings;
    this.actorTypes = opened.actorTypes;
    this.inputs = opened.inputs;
    this.externs = opened.externs;
  }

  /**
   * @param files The text of each `.fight` file, by the name that messages are to give it. `fight` takes them in order of path.
   * @throws {FightError} Of the kind `"compile"`, with the `diagnostics`.
   */
  static compile(files: Readonly<Record<string, string>>, options: CompileOptions = {}): Program {
    if (typeof files !== "object") throw new FightError("wrongValue", 'give each file a name: { "main.fight": text }');
    return new Program(ask({ compile: [Object.entries(files), options] }));
  }

  /** Opens what `fight build` or {@link toBytes} made. */
  static fromBytes(file: Uint8Array | ArrayBuffer): Program {
    return new Program(ask({ openProgram: null }, { file: new Uint8Array(file) }));
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    return askForFile({ programBytes: this.handle });
  }

  /** Those of an actor type, or of the top level. */
  variables(actorType?: string): Variable[] {
    return ask({ variables: [this.handle, actorType] });
  }
}
