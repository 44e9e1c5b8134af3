/** The tests that are run in each place. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { checks, type conform } from "./checks.js";

export const PACKAGE = resolve(import.meta.dirname, "../..");
const CASES = join(PACKAGE, "../../conformance/run");

/** Somewhere that has loaded `checks.ts`. */
interface Place {
  check(name: string): unknown;
  conform(text: string): ReturnType<typeof conform> | Promise<ReturnType<typeof conform>>;
}

export function testIn(where: string, place: Place): void {
  test(`in ${where}, the conformance programs give their exact output and faults`, async () => {
    const names = readdirSync(CASES).filter((name) => name.endsWith(".fight"));
    assert.notEqual(names.length, 0);
    for (const name of names) {
      const text = readFileSync(join(CASES, name), "utf8");
      const output = readFileSync(join(CASES, name.replace(/fight$/, "out")), "utf8");
      const faults = /^\/\/ faults: (.*)/m.exec(text)?.[1]?.split(" ").map(Number) ?? [];
      assert.deepEqual({ name, ...(await place.conform(text)) }, { name, output, faults });
    }
  });
  for (const name of Object.keys(checks)) test(`in ${where}, ${name}`, async () => void (await place.check(name)));
}
