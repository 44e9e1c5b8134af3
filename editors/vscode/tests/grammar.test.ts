import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parsed } from "./parser";
import { scoped } from "./textmate";

const ROOT = join(import.meta.dirname, "../../..");

/** What both the grammar and the parser can tell a token for. */
const SORTS: [sort: string, scope: RegExp][] = [
  ["comment", /^comment\./],
  ["string", /^(string\.|constant\.character\.)/],
  ["number", /^constant\.numeric\./],
  ["keyword", /^(storage\.|keyword\.(control|other|operator\.word)\.|constant\.language\.)/],
];

/** Names that the server colours as keywords, and the grammar as what they look like. */
const BUILT_IN = /^(event|it|self|none|elapsed|active|runs|since|count|pick|choose)$/;

test("the grammar and the parser agree on every keyword, text, number and comment of the examples", () => {
  const paths = readdirSync(join(ROOT, "examples"), { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => path.endsWith(".fight")).map((path) => join(ROOT, "examples", path));
  assert.ok(files.length > 50);
  const differences: string[] = [];
  for (const [file, tokens] of parsed(files)) {
    const lines = readFileSync(file, "utf8").split("\n");
    const scopes = scoped(lines);
    assert.ok(tokens.length > 0, file);
    for (const { line, start, end, type } of tokens) {
      const text = lines[line]?.slice(start, end) ?? "";
      const expected = SORTS.find(([sort]) => sort === type)?.[0];
      const found = scopes[line]?.slice(start, end).map((scope) => SORTS.find(([, it]) => it.test(scope))?.[0]);
      if (!BUILT_IN.test(text) && !found?.every((sort) => sort === expected)) {
        differences.push(`${file}:${line + 1}: ${text} is a ${type}, not ${scopes[line]?.[start]}`);
      }
    }
  }
  assert.deepEqual(differences, []);
});

test("names, holes and Lua get their scopes, and what is left open ends with its line", () => {
  for (const [text, marked, scope] of [
    ["actor Gardé: Base {", "Gardé", "entity.name.type"],
    ["  node Chase when x {", "Chase", "entity.name.namespace"],
    ["event Hit(by: actor)", "by", "variable.parameter"],
    ["event Hit(by: actor)", "actor", "support.type"],
    ["follow(x, keep: 2)", "follow", "entity.name.function"],
    ["weight += x.best", "weight", "variable.other"],
    ['log("a {max(é, 1):.2} b")', "max", "entity.name.function"],
    ['log("a {choose(x, "b", "c")} z")', "z", "string"],
    ['log("\\{ x")', "x", "string"],
    ['log("open {x\nnode Next {', "node", "storage.type"],
    ["lua `\n  x = 1 -- why`; goto Next", "x = 1", "meta.embedded.block.lua"],
    ["lua `\n  x = 1 -- why`; goto Next", "why", "comment.line.lua"],
    ["lua `\n  x = 1 -- why`; goto Next", "goto", "keyword.control"],
    ["/// Metres.", "Metres", "comment.line.documentation"],
  ] as const) {
    const lines = text.split("\n");
    const found = scoped(lines).at(-1)?.[lines.at(-1)?.indexOf(marked) ?? -1];
    assert.ok(found?.startsWith(scope), `${marked} in ${text} is ${found}`);
  }
});
