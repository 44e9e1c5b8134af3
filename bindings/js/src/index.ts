/**
 * Runs `.fight` files in a browser or in Node.js.
 *
 * ```js
 * await init();
 * const game = new Game(Program.compile({ "main.fight": 'scenario Main { log("hello") }' }));
 * game.tick();
 * game.logs(); // [{ actor: null, text: "hello" }]
 * ```
 *
 * @module
 */

export { type Diagnostic, type ErrorKind, Failure, FightError } from "./errors.js";
export { Game, type Setup, Snapshot } from "./game.js";
export type { Bump, Call, Hit, Host, RootMotion, Run, Word } from "./host.js";
export { Level, type LevelPlan, type Point } from "./level.js";
export { init } from "./module.js";
export { type CompileOptions, type Extern, type Input, Program, type Variable } from "./program.js";
export type { Body, Cue, Event, Fault, Log, Shot } from "./reports.js";
export { Actor, type Fields, type To, type Value, type Vec } from "./values.js";
