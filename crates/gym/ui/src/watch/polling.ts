import { effect, untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { hasStarted } from "../play/state";
import { latest } from "../shell/latest";
import { isStill } from "./state";

const REST_MS = 150;

/**
 * While a component is shown, asks again whenever a signal changes that `question` reads. It never asks twice at once,
 * and while the game runs it rests in between.
 */
export function usePolling<T>(question: () => T, ask: (question: T) => Promise<unknown>): void {
  useEffect(() => {
    const poll = latest(async (question: T) => {
      await ask(question);
      if (!isStill.peek()) await new Promise((done) => setTimeout(done, REST_MS));
    });
    return effect(() => {
      if (!hasStarted.value) return;
      const now = question();
      untracked(() => poll(now));
    });
  }, []);
}
