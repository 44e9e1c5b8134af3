// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.
import type { Frame, Level, Moment, Rules } from "./view";

/**
 * Each answers the request of its name.
 */
export type Answer = { "type": "open", rules: Rules, } | { "type": "step", shown: Shown, } | { "type": "record", base64: string, } | { "type": "hashes", text: string, } | { "type": "done" } | { "type": "refused", cause: string, };

/**
 * All that the page would otherwise fetch, which a browser forbids to a page on a disk. Bytes are in base64.
 */
export type Cargo = { name: string,
/**
 * The player's WebAssembly, compressed with zlib.
 */
module: string,
/**
 * A recording with no ticks in it.
 */
game: string,
/**
 * Each model, texture and sound, after its path within the game's folder.
 */
media: Array<[string, string]>,
/**
 * The paths of the sounds.
 */
sounds: Array<string>, };

/**
 * What the page asks.
 */
export type Request = { "type": "open", base64: string, sounds: Array<string>, } | { "type": "restart" } | { "type": "seat", taken: boolean, } | { "type": "button", input: string, down: boolean, } | { "type": "stick", input: string, x: number, z: number, } | { "type": "step", ticks: number, } | { "type": "record" } | { "type": "hashes" };

/**
 * The game after a step.
 */
export type Shown = {
/**
 * `null` while it is the same.
 */
level: Level | null, frame: Frame,
/**
 * Those since the last step.
 */
moments: Array<Moment>,
/**
 * The logs and faults since the last step, as `fight run` prints them.
 */
log: Array<string>,
/**
 * Whether it has been won or lost, and has stopped.
 */
is_over: boolean, };
