import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PACKAGE } from "./support/suite.js";

const guide = readFileSync(join(PACKAGE, "../../docs/engines/javascript.md"), "utf8");
const blocks = (language: string) =>
  [...guide.matchAll(/^```(\w*)\n(.*?)^```$/gms)].flatMap(([, its, text]) => (its === language ? [text] : []));

test("the guide works in an empty project, from the packed package, and its code has the right types", (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "fighttree-guide-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd, encoding: "utf8" });
  const npm = (...words: string[]) => run(process.execPath, process.env.npm_execpath ?? "", ...words);

  npm("init", "--yes");
  npm("install", "--offline", "--no-audit", `./${npm("pack", "--silent", PACKAGE).trim()}`);
  writeFileSync(join(cwd, "guard.fight"), blocks("fight").join("\n"));
  writeFileSync(join(cwd, "main.mjs"), blocks("js").join("\n"));
  assert.equal(run(process.execPath, "main.mjs"), blocks("text").join(""));

  const typeRoots = [join(PACKAGE, "node_modules/@types")];
  const compilerOptions = { strict: true, checkJs: true, noEmit: true, module: "nodenext", typeRoots, types: ["node"] };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["main.mjs"] }));
  run(process.execPath, join(PACKAGE, "node_modules/typescript/bin/tsc"));
});
