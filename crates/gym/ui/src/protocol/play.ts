// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.
import type { TextPlace } from "./names";
import type { Frame, Level, Moment, Rules, WalkMesh } from "./view";

export type Answer = { "type": "walk_mesh", mesh: WalkMesh, };

/**
 * What is known of the game before it is played.
 */
export type Game = { name: string,
/**
 * Goes up whenever the program or the problems may have changed.
 */
revision: number, problems: Array<Problem>,
/**
 * `null` until the game has been without errors.
 */
rules: Rules | null, };

export type LogLine = { tick: number, text: string, is_fault: boolean, place: TextPlace | null, };

export type Problem = { is_error: boolean, message: string, help: string | null, place: TextPlace | null, };

export type Request = { "type": "button", input: string, down: boolean, } | { "type": "stick", input: string, x: number, z: number, } | { "type": "seat", taken: boolean, } | { "type": "restart" } | { "type": "pause" } | { "type": "resume" } | { "type": "step", ticks: number, } | { "type": "speed", speed: number, } | { "type": "walk_mesh", radius: number, };

export type Status = {
/**
 * Goes up whenever another run takes the place of the last.
 */
run: number, paused: boolean,
/**
 * Whether it is paused, but has steps still to run.
 */
stepping: boolean,
/**
 * Whether it stands at its start, and has never been further.
 */
waiting: boolean, speed: number,
/**
 * Whether the person has the seat, and not the bot.
 */
taken: boolean, };

export type Update = { "type": "game", game: Game, } | { "type": "level", level: Level, } | { "type": "frame", frame: Frame, status: Status, moments: Array<Moment>, log: Array<LogLine>, };
