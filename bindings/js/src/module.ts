/** The WebAssembly module, and the way to talk to it. `module/src/exports.rs` is the other end. */

import { type Diagnostic, type ErrorKind, FightError } from "./errors.js";
import { revive } from "./values.js";

interface Exports {
  memory: WebAssembly.Memory;
  room(bytes: number): number;
  ask(textBytes: number): number;
  message_start(): number;
  message_length(): number;
}

/**
 * Answers, in JSON, what the module asks of a host. It must not throw, as nothing unwinds through the module.
 * @internal
 */
export type Listener = (question: never) => string;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
let loading: Promise<void> | undefined;
let loaded: Exports | undefined;
let listener: Listener | undefined;

/**
 * Loads the WebAssembly module, once. All else needs that to be done.
 *
 * @param source The URL or the bytes of `fighttree/fighttree.wasm`, if it no longer lies beside this script.
 */
export function init(source?: string | URL | ArrayBuffer | ArrayBufferView<ArrayBuffer>): Promise<void> {
  loading ??= load(source ?? new URL("./fighttree.wasm", import.meta.url)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(source: string | URL | BufferSource) {
  const bytes = typeof source === "string" || source instanceof URL ? await download(source) : source;
  const { instance } = await WebAssembly.instantiate(bytes, { host: { hear } });
  loaded = instance.exports as unknown as Exports;
}

async function download(address: string | URL): Promise<BufferSource> {
  // An import would have bundlers look for it in a browser too.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (files && String(address).startsWith("file:")) return files.readFile(new URL(address));
  const response = await fetch(address);
  const bytes = await response.arrayBuffer();
  if (response.ok && decoder.decode(bytes.slice(0, 4)) === "\0asm") return bytes;
  const advice = "give `init` the URL of `fighttree/fighttree.wasm`";
  throw new FightError("file", `there is no WebAssembly at ${address} (status ${response.status}): ${advice}`);
}

function exports(): Exports {
  if (!loaded) throw new FightError("misuse", "fighttree is not loaded yet: `await init()` first");
  return loaded;
}

/** Any call may grow the memory, and so end the views of it. A pointer comes as a signed number. */
function view(pointer: number, length: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(exports().memory.buffer, pointer >>> 0, length);
}

/** Gives the module JSON, with a file after it, and says how long the JSON is. */
function write(json: string, file?: Uint8Array): number {
  const text = encoder.encode(json);
  const length = text.length + (file?.length ?? 0);
  const room = view(exports().room(length), length);
  room.set(text);
  if (file) room.set(file, text.length);
  return text.length;
}

function message(): Uint8Array<ArrayBuffer> {
  return view(exports().message_start(), exports().message_length());
}

function read<T>(): T {
  const text = decoder.decode(message());
  return text.includes('{"#":') ? (revive(JSON.parse(text)) as T) : JSON.parse(text);
}

function hear() {
  write(listener?.(read<never>()) ?? "");
}

/** @internal */
export interface Extras {
  file?: Uint8Array | undefined;
  listener?: Listener | undefined;
}

function send(request: object, extras: Extras) {
  const [length, outer] = [write(JSON.stringify(request), extras.file), listener];
  listener = extras.listener;
  const isDone = exports().ask(length);
  listener = outer;
  if (isDone) return;
  const refusal = read<{ kind: ErrorKind; message: string; diagnostics: Diagnostic[] }>();
  throw new FightError(refusal.kind, refusal.message, refusal.diagnostics);
}

/**
 * Makes one of the requests of `module/src/requests.rs`.
 * @internal
 */
export function ask<T = void>(request: object, extras: Extras = {}): T {
  send(request, extras);
  return read();
}

/**
 * As `ask`, where the answer is a file.
 * @internal
 */
export function askForFile(request: object, extras: Extras = {}): Uint8Array<ArrayBuffer> {
  send(request, extras);
  return message().slice();
}
