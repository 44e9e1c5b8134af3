/** A running game. */

import { Bridge, type Host } from "./host.js";
import type { Level, Point } from "./level.js";
import { ask, askForFile } from "./module.js";
import type { Program } from "./program.js";
import type { Body, Cue, Event, Fault, Log, Shot } from "./reports.js";
import { Resource } from "./resource.js";
import { type Actor, checked, entries, type Fields, type To, type Value, type Vec } from "./values.js";

/** How a game starts. */
export interface Setup {
  readonly host?: Host;
  /** Seeds every random stream; 0 by default. */
  readonly seed?: number | bigint;
  /** By names such as `gravity` and `Guard.speed`. */
  readonly params?: Fields;
  /** The bot that plays. By default none does. */
  readonly bot?: string;
  /** Whether `extern`s that the host lacks are stand-ins, and not errors. */
  readonly standIns?: boolean;
  /** By default, an open plane. */
  readonly level?: Level;
  /** What {@link Game.save} gave, in this version of the program or another, to carry on from. */
  readonly save?: Uint8Array | ArrayBuffer;
}

/** A game at one tick, in memory. */
export class Snapshot extends Resource {
  private constructor(handle: number) {
    super(handle);
  }

  /** @internal */
  static of(handle: number): Snapshot {
    return new Snapshot(handle);
  }
}

/** The same program, setup and calls give the same game on every tick, on any computer. */
export class Game extends Resource {
  /** What could not be kept of the save that it started from: a sentence for each. */
  readonly losses: readonly string[];
  #bridge: Bridge;

  /** @throws {FightError} Of the kind `"words"`, if the program's `extern`s are not the host's. */
  constructor(program: Program, setup: Setup = {}) {
    const { host = {}, seed = 0, params, level, save, ...rest } = setup;
    const bridge = new Bridge(host, program);
    const options = { ...rest, seed: String(seed), params: entries(params), level: level?.handle };
    const request = { [save ? "load" : "start"]: [program.handle, options, bridge.outline] };
    const file = save && new Uint8Array(save);
    const [handle, losses] = bridge.during(
      (listener) => ask<[number, string[]]>(request, { file, listener }),
      ([handle]) => ask({ free: handle }),
    );
    super(handle);
    this.losses = losses;
    this.#bridge = bridge;
  }

  #ask<T = void>(request: object | string): T {
    return this.#bridge.during((listener) => ask({ game: [this.handle, request] }, { listener }));
  }

  get program(): Program {
    return this.#bridge.program;
  }

  /** Runs one tick. Call it `program.tickRate` times a second. */
  tick(): void {
    this.#ask("tick");
  }

  /** How many ticks have run. */
  get ticks(): number {
    return this.#ask("ticks");
  }

  /** 16 hex digits for the whole of its state. */
  hash(): string {
    return this.#ask("hash");
  }

  /** @param given Values for its variables. `at` and `facing` place it, as in the language's `spawn`. */
  spawn(actorType: string, given?: Fields): Actor {
    return this.#ask({ spawn: [actorType, entries(given)] });
  }

  despawn(actor: Actor): void {
    this.#ask({ despawn: actor });
  }

  actors(): Actor[] {
    return this.#ask("actors");
  }

  actorType(actor: Actor): string {
    return this.#ask({ actorType: actor });
  }

  /** The running node of each of an actor's trees, as in `Brain.Chase`. */
  nodes(actor: Actor): string[] {
    return this.#ask({ nodes: actor });
  }

  /** Reads a variable of an actor, or with `null` of the top level. */
  get(of: Actor | null, name: string): Value {
    return this.#ask({ get: [of, name] });
  }

  set(of: Actor | null, name: string, value: Value): void {
    this.#ask({ set: [of, name, checked(name, value)] });
  }

  /** Sends an event, which arrives on the next tick. */
  send(event: string, to: To, fields?: Fields, from?: Actor): void {
    this.#ask({ send: [event, to, entries(fields), from] });
  }

  /** Those that were sent on the last tick or since. */
  events(): Event[] {
    return this.#ask("events");
  }

  /** Those of the last tick. */
  logs(): Log[] {
    return this.#ask("logs");
  }

  /** Those of the last tick. Only the first at each place is reported. */
  faults(): Fault[] {
    return this.#ask("faults");
  }

  /** For {@link restore}. Dispose of each that is done with, if many are taken. */
  snapshot(): Snapshot {
    return Snapshot.of(this.#ask("snapshot"));
  }

  /** Goes back to a snapshot of the same program. Nothing is entered or stopped, and the host is not told. */
  restore(snapshot: Snapshot): void {
    this.#ask({ restore: snapshot.handle });
  }

  /** A file for {@link Setup.save}. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#bridge.during((listener) => askForFile({ game: [this.handle, "save"] }, { listener }));
  }

  /** Takes up an edited program, and says what could not be kept. A refusal leaves the game as it was. */
  reload(program: Program): string[] {
    const bridge = new Bridge(this.#bridge.host, program);
    return bridge.during((listener) => {
      const losses = ask<string[]>({ game: [this.handle, { reload: [program.handle, bridge.outline] }] }, { listener });
      this.#bridge = bridge;
      return losses;
    });
  }

  /** Holds a button of a seat down, or lets it go. Seats count from 1. */
  setButton(seat: number, name: string, down: boolean): void {
    this.#ask({ setButton: [seat, name, down] });
  }

  setStick(seat: number, name: string, tilt: Point): void {
    this.#ask({ setStick: [seat, name, tilt] });
  }

  /** The actor that is `controlled` from a seat. */
  seated(seat: number): Actor | null {
    return this.#ask({ seated: seat });
  }

  /** Teleports an actor. */
  place(actor: Actor, position: Vec, facing: Vec): void {
    this.#ask({ place: [actor, position, facing] });
  }

  body(actor: Actor): Readonly<Body> | null {
    return this.#ask({ body: actor });
  }

  bodies(): Readonly<Body>[] {
    return this.#ask("bodies");
  }

  /** Those that the last tick gave once, such as sounds. */
  cues(): Cue[] {
    return this.#ask("cues");
  }

  /** Those that are running, such as animations. */
  lastingCues(): Cue[] {
    return this.#ask("lastingCues");
  }

  /** An actor's running `look`. */
  look(actor: Actor): Cue | null {
    return this.#ask({ look: actor });
  }

  /** Those in flight. */
  shots(): Shot[] {
    return this.#ask("shots");
  }

  get outcome(): "won" | "lost" | null {
    return this.#ask("outcome");
  }

  /** As `load_level` last named it; `null` in the level that the game started in. */
  get levelName(): string | null {
    return this.#ask("levelName");
  }

  /** Changes the level under the game, as when a door opens. Walkers find new paths. */
  setLevel(level: Level): void {
    this.#ask({ setLevel: level.handle });
  }
}
