// What the real parser makes of some files, as `fight lsp` tells it.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const FIGHT = process.env.FIGHT ?? join(import.meta.dirname, "../../../target/debug/fight");

export interface Token {
  line: number;
  start: number;
  end: number;
  type: string;
}

interface Reply {
  result: { data: number[]; capabilities: { semanticTokensProvider: { legend: { tokenTypes: string[] } } } };
}

/** Each file, with its tokens. */
export function parsed(files: string[]): [string, Token[]][] {
  const [first, ...rest] = converse([
    ["initialize", { capabilities: {} }],
    ...files.map((file): [string, object] => [
      "textDocument/semanticTokens/full",
      { textDocument: { uri: pathToFileURL(file).href } },
    ]),
    ["shutdown", null],
  ]);
  const types = first?.result.capabilities.semanticTokensProvider.legend.tokenTypes ?? [];
  return files.map((file, index) => [file, decode(rest[index]?.result.data ?? [], types)]);
}

function converse(requests: [method: string, params: object | null][]): Reply[] {
  const bodies = requests.map(([method, params], id) => JSON.stringify({ jsonrpc: "2.0", id, method, params }));
  const input = bodies.map((body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`).join("");
  const output = execFileSync(FIGHT, ["lsp"], { input, encoding: "utf8", maxBuffer: 1 << 26 });
  return output
    .split(/Content-Length: \d+\r\n\r\n/)
    .slice(1)
    .map((body) => JSON.parse(body));
}

function decode(data: number[], types: string[]): Token[] {
  const tokens: Token[] = [];
  let [line, start] = [0, 0];
  for (let at = 0; at < data.length; at += 5) {
    const [down = 0, along = 0, length = 0, type = 0] = data.slice(at, at + 4);
    [line, start] = [line + down, (down === 0 ? start : 0) + along];
    tokens.push({ line, start, end: start + length, type: types[type] ?? "" });
  }
  return tokens;
}
