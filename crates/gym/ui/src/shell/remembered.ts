import { effect, type Signal, signal } from "@preact/signals";

/** A signal that the browser keeps between visits, where it is allowed to. */
export function remembered<T extends string | number | boolean>(name: string, initial: T): Signal<T> {
  const key = `gym.${name}`;
  const kept = attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));
  const value = signal(typeof kept === typeof initial ? (kept as T) : initial);
  effect(() => {
    const now = value.value;
    attempt(() => (now === initial ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(now))));
  });
  return value;
}

function attempt(use: () => unknown): unknown {
  try {
    return use();
  } catch {
    return undefined;
  }
}
