// The grammar, run by the library that VS Code runs it with.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";

const { resolve } = createRequire(import.meta.url);

const GRAMMARS: Record<string, string> = {
  "source.fight": readFileSync(resolve("../syntaxes/fight.tmLanguage.json"), "utf8"),
  // It stands in for VS Code's own, with the one rule that could run past a backtick.
  "source.lua": JSON.stringify({
    scopeName: "source.lua",
    patterns: [{ name: "comment.line.lua", begin: "--", end: "$" }],
  }),
};

await oniguruma.loadWASM(readFileSync(resolve("vscode-oniguruma/release/onig.wasm")));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) => textmate.parseRawGrammar(GRAMMARS[scope] ?? "", "grammar.json"),
}).loadGrammar("source.fight");

/** For each line, the innermost scope of each UTF-16 unit. */
export function scoped(lines: string[]): string[][] {
  let state = textmate.INITIAL;
  return lines.map((line) => {
    if (grammar === null) throw new Error("the grammar did not load");
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.flatMap((token) => Array<string>(token.endIndex - token.startIndex).fill(token.scopes.at(-1) ?? ""));
  });
}
