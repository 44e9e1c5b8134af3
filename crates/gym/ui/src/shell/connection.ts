/** The socket to `fight gym`. Its other end is `src/protocol.rs`. */

import { batch, signal } from "@preact/signals";
import { capitalised } from "../design/controls";
import { toast } from "../design/toast";

type Incoming =
  | { kind: "answer"; id: number; answer: unknown }
  | { kind: "refusal"; id: number | null; reason: string }
  | { kind: "update"; feature: string; update: Tagged }
  | { kind: "shown" };

type Tagged = { type: string };
type Variant<Union, Type> = Extract<Union, { type: Type }>;

/** A Gym that has stopped does not come back at the same address, so `"closed"` is for good. */
export const connection = signal<"connecting" | "open" | "closed">("connecting");

const STOPPED = "The Gym has stopped.";
const waiting = new Map<number, { resolve(answer: never): void; reject(error: Error): void }>();
const listeners = new Map<string, Set<(update: never) => void>>();
const unsent: string[] = [];
let socket: WebSocket | undefined;
let lastId = 0;

/** One feature's requests and updates, typed by its file in `protocol/`. */
export class Channel<Request extends Tagged, Answer extends Tagged, Update extends Tagged> {
  constructor(private readonly feature: string) {}

  /** Gives the answer that has the request's name, if there is one. Rejects with the server's reason. */
  ask<R extends Request>(request: R): Promise<Variant<Answer, R["type"]>> {
    if (connection.peek() === "closed") return Promise.reject(new Error(STOPPED));
    const id = ++lastId;
    write({ kind: "request", id, feature: this.feature, request });
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  }

  /** As `ask`, for a caller that wants no answer. A refusal becomes a toast. */
  send(request: Request): void {
    this.ask(request).catch(report);
  }

  /** Returns the way to stop listening. */
  on<Type extends Update["type"]>(type: Type, listener: (update: Variant<Update, Type>) => void): () => void {
    const key = `${this.feature} ${type}`;
    const known = listeners.get(key) ?? new Set();
    listeners.set(key, known.add(listener));
    return () => known.delete(listener);
  }
}

/** Tells the designer why something could not be done. */
export function report(error: unknown): void {
  const reason = error instanceof Error ? error.message : String(error);
  if (reason !== STOPPED) toast(capitalised(reason), { kind: "error" });
}

export function connect(): void {
  socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onopen = () => {
    for (const text of unsent.splice(0)) socket?.send(text);
    connection.value = "open";
  };
  socket.onclose = () => {
    connection.value = "closed";
    for (const { reject } of waiting.values()) reject(new Error(STOPPED));
    waiting.clear();
  };
}

function write(message: object) {
  const text = JSON.stringify(message);
  if (connection.peek() === "open") socket?.send(text);
  else if (connection.peek() === "connecting") unsent.push(text);
}

function receive(message: Incoming) {
  switch (message.kind) {
    case "answer":
      return settle(message.id)?.resolve(message.answer as never);
    case "refusal":
      return (settle(message.id)?.reject ?? report)(new Error(message.reason));
    case "update":
      return batch(() => {
        for (const listener of listeners.get(`${message.feature} ${message.update.type}`) ?? []) {
          listener(message.update as never);
        }
      });
    case "shown":
      requestAnimationFrame(() => write({ kind: "drawn" }));
  }
}

function settle(id: number | null) {
  const caller = waiting.get(id ?? 0);
  waiting.delete(id ?? 0);
  return caller;
}
