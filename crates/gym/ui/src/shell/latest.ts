import { signal } from "@preact/signals";
import { report } from "./connection";

/** How many jobs of `latest` are under way. While there are none, the page has caught up. */
export const fetching = signal(0);

/** Wraps a job so that it never runs twice at once. Of the calls made meanwhile, only the last is kept. */
export function latest<Args extends unknown[]>(job: (...args: Args) => Promise<unknown>) {
  let waiting: Args | null = null;
  let running: Promise<void> | null = null;
  const run = async () => {
    fetching.value = fetching.peek() + 1;
    while (waiting) {
      const args = waiting;
      waiting = null;
      await job(...args).catch(report);
    }
    running = null;
    fetching.value--;
  };
  return (...args: Args): Promise<void> => {
    waiting = args;
    running ??= run();
    return running;
  };
}
