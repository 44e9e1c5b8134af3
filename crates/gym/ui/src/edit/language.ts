/** What CodeMirror knows of the language: its colours here, and all else from the server. */

import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import {
  HighlightStyle,
  indentService,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h, render } from "preact";
import { showInText } from "../shell/selection";
import { edit } from "./state";
import { Doc } from "./WordForm";

const words = (list: string) => new RegExp(`^(${list.replaceAll(" ", "|")})$`);
const DECLARING = words(
  "actor ai motion scenario bot bank node part use var param let action enum event input extern test",
);
const KEYWORDS = words(
  "at every tick when while on exit weight then else reactive best random interrupts for in where by if repeat break " +
    "send to all spawn despawn goto finish opportunity keep until lua expect no within with meanwhile and or not is as",
);
const NAME = /^[\p{L}_][\p{L}\p{N}_]*/u;

/** `open` is the quotes, holes and Lua that the stream is in, innermost last. */
function token(stream: StringStream, { open }: { open: string[] }): string | null {
  if (stream.sol() && open.at(-1) !== "`") open.length = 0;
  const inside = open.at(-1);
  if (inside === "`" || inside === '"') {
    if (stream.match(inside === "`" ? /^[^`]+/ : /^([^"{\\]|\\.?)+/)) return inside === "`" ? "meta" : "string";
    if (stream.next() === "{") open.push("{");
    else open.pop();
    return inside === "`" ? "meta" : "string";
  }
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match(/^\d[\d_]*(\.\d+)?[a-z]*/)) return "number";
  if (stream.match(NAME)) {
    const [word, next] = [stream.current(), stream.peek()];
    const isLabel = next === ":" && word !== "exit" && word !== "tick";
    if (stream.string[stream.start - 1] === "." && stream.string[stream.start - 2] !== ".") return null;
    if (DECLARING.test(word) && next === " " && !isLabel) return "keyword";
    if (KEYWORDS.test(word) && !isLabel && (word !== "random" || next !== "(")) return "keyword";
    if (/^(true|false|none|self|event)$/.test(word)) return "number";
    return /^\p{Lu}/u.test(word) ? "typeName" : next === "(" ? "labelName" : null;
  }
  const sign = stream.next();
  if (sign === '"' || sign === "`") open.push(sign);
  else if (sign === "}" && inside === "{") open.pop();
  else return null;
  return sign === "`" ? "meta" : "string";
}

const fight = StreamLanguage.define({
  startState: () => ({ open: [] as string[] }),
  token,
  languageData: {
    commentTokens: { line: "//" },
    indentOnInput: /^\s*[})]$/,
    closeBrackets: { brackets: ["(", "{", '"'] },
  },
});

/** Enough for `fight.toml` and Lua. */
const plain = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(#\s|--).*/)) return "comment";
    if (stream.match(/^"([^"\\]|\\.)*"?/)) return "string";
    if (stream.sol() && stream.match(/^\[[\w.]+\]/)) return "typeName";
    if (stream.match(/^\d[\d_.]*/)) return "number";
    if (!stream.match(NAME)) stream.next();
    return /^(function|local|return|if|then|else|elseif|end|for|while|do|and|or|not)$/.test(stream.current())
      ? "keyword"
      : null;
  },
});

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, color: "var(--violet)" },
    { tag: tags.typeName, color: "var(--teal)" },
    { tag: tags.labelName, color: "var(--blue)" },
    { tag: tags.number, color: "var(--pink)" },
    { tag: tags.string, color: "#c3d88b" },
    { tag: tags.meta, color: "#e0c08a" },
    { tag: tags.comment, color: "var(--text-faint)", fontStyle: "italic" },
  ]),
);

const indentation = indentService.of((context, at) => {
  const line = context.lineAt(at, 1);
  const above = context.lineAt(Math.max(0, context.simulatedBreak === at ? at : line.from - 1), -1);
  const steps = Number(/[{(]\s*(\/\/.*)?$/.test(above.text)) - Number(/^\s*[})]/.test(context.textAfterPos(at)));
  return Math.max(0, context.countColumn(above.text, Math.max(0, above.text.search(/\S|$/))) + steps * context.unit);
});

function explanation(signature: string, doc: string): HTMLElement {
  const dom = document.createElement("div");
  dom.className = "explanation";
  render([h("code", null, signature), h(Doc, { text: doc })], dom);
  return dom;
}

export function languageOf(file: string): Extension {
  if (!/\.fight$/i.test(file)) return [plain, colours];
  const complete: CompletionSource = async ({ state, pos, explicit }) => {
    if (!explicit && !/[\p{L}_.(]/u.test(state.sliceDoc(pos - 1, pos))) return null;
    const { from, items } = await edit.ask({ type: "complete", file, text: state.doc.toString(), offset: pos });
    const options = items.map(({ label, kind, detail, doc }, place) => ({
      label,
      type: kind,
      boost: place < 10 ? 10 - place : 0,
      info: detail || doc ? () => explanation(detail, doc) : undefined,
    }));
    return { from, options, validFor: /^[\p{L}\p{N}_]*$/u };
  };
  const hoverAt = async (view: EditorView, offset: number) =>
    (await edit.ask({ type: "hover", file, text: view.state.doc.toString(), offset })).hover;
  const hover = hoverTooltip(async (view, offset) => {
    const found = await hoverAt(view, offset).catch(() => null);
    return (
      found && {
        pos: found.from,
        end: found.to,
        above: true,
        create: () => ({ dom: explanation(found.signature, found.doc) }),
      }
    );
  });
  const toDeclaration = EditorView.domEventHandlers({
    keydown(event, view) {
      if (event.key !== "F12") return false;
      void hoverAt(view, view.state.selection.main.head).then(
        (found) => found?.declared && showInText(found.declared),
        () => {},
      );
      return true;
    },
  });
  return [
    fight,
    colours,
    indentation,
    autocompletion({ override: [(context) => Promise.resolve(complete(context)).catch(() => null)] }),
    hover,
    toDeclaration,
  ];
}
