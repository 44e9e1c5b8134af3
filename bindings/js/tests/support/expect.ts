/** Assertions that a browser has too. */

import { type ErrorKind, FightError } from "fighttree";

export function same(actual: unknown, expected: unknown, what = "it"): void {
  const [is, wanted] = [actual, expected].map((value) => JSON.stringify(value, sortKeys));
  if (is !== wanted) throw new Error(`${what} is ${is}, not ${wanted}`);
}

function sortKeys(_: string, value: unknown) {
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;
}

export function near(actual: readonly number[] | undefined, expected: readonly number[], slack = 0.1): void {
  const isNear = expected.every((value, at) => Math.abs(value - (actual?.[at] ?? Number.NaN)) <= slack);
  if (!isNear) throw new Error(`[${actual}] is not near [${expected}]`);
}

export function thrown(run: () => unknown): unknown {
  try {
    run();
  } catch (error) {
    return error;
  }
  throw new Error(`this did not throw: ${run}`);
}

export function refused(kind: ErrorKind, words: string, run: () => unknown): FightError {
  const error = thrown(run);
  if (error instanceof FightError && error.kind === kind && error.message.includes(words)) return error;
  throw new Error(`${run} was to be refused as ${kind}, with "${words}": ${(error as FightError).kind}, ${error}`);
}
