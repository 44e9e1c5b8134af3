import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { build } from "vite";

for (const [mode, built] of Object.entries({ production: "dist", player: "dist-player" })) {
  test(`${built} matches its source`, async (t) => {
    const [root, fresh] = [resolve(import.meta.dirname, ".."), mkdtempSync(join(tmpdir(), "gym-page-"))];
    t.after(() => rmSync(fresh, { recursive: true }));
    await build({ root, mode, logLevel: "error", build: { outDir: fresh } });
    const names = readdirSync(fresh);
    assert.deepEqual(readdirSync(join(root, built)), names);
    const stale = names.filter(
      (name) => !readFileSync(join(fresh, name)).equals(readFileSync(join(root, built, name))),
    );
    assert.deepEqual(stale, [], `run \`npm run build\` in crates/gym/ui, and commit ${built}/`);
  });
}

test("the lock file names no registry, so that any can serve it", () => {
  assert.doesNotMatch(readFileSync(resolve(import.meta.dirname, "../package-lock.json"), "utf8"), /"resolved"/);
});
