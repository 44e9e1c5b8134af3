// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.
import type { TextPlace } from "./names";

export type Answer = never;

/**
 * A finding, or a way to lose.
 */
export type Lead = { kind: string, message: string, runs: number, place: TextPlace, skill: string,
/**
 * As text, since it may be too large for a number of the page's.
 */
seed: string, };

export type Outcome = {
/**
 * Counts the playtests.
 */
number: number, ok: boolean,
/**
 * The verdict, or why there is none.
 */
headline: string, has_report: boolean, leads: Array<Lead>, };

export type Request = { "type": "start", skill: string | null, } | { "type": "stop" } | { "type": "watch", lead: number, };

export type Update = { "type": "state", skills: Array<string>, progress: [number, number] | null, } | { "type": "ended", outcome: Outcome, };
