/** The text editor. What is typed is saved as soon as the typing pauses. */

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Annotation, type Text as Document, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { computed, effect, signal, untracked } from "@preact/signals";
import { TriangleAlert } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Empty } from "../design/controls";
import { game } from "../play/state";
import { CommandButton, runCommand } from "../shell/commands";
import { type TextPlace, textPlace } from "../shell/selection";
import { addFile } from "./adding";
import { type Buffer, bufferOf } from "./buffer";
import { redo, undo } from "./history";
import { Choice } from "./inputs";
import { languageOf } from "./language";
import { selected, selectedKey } from "./rows";
import { files } from "./state";
import { textTheme } from "./text-theme";

/** Where the editor is to go. It takes the focus if it was sent there, and not if it only follows the outline. */
const wanted = signal<(TextPlace & { takesFocus: boolean; isDone?: boolean }) | null>(null);
effect(() => {
  const place = textPlace.value;
  if (place) wanted.value = { ...place, takesFocus: true };
});
effect(() => {
  const place = selectedKey.value && untracked(() => selected.value?.entry.place);
  if (place) wanted.value = { ...place, takesFocus: false };
});

const names = computed(() => Object.keys(files.value?.versions ?? {}));
const file = computed(
  () => wanted.value?.file ?? names.value.find((name) => name.endsWith(".fight")) ?? names.value[0],
);

export function TextTools() {
  const open = (file: string) => (wanted.value = { file, line: null, column: null, takesFocus: false });
  return (
    <span class="file-choice">
      <Choice label="File" value={file.value ?? ""} choices={names.value} onCommit={open} />
      <CommandButton command={addFile} />
    </span>
  );
}

export function Text() {
  if (!file.value) return <Empty>The game has no files yet.</Empty>;
  const buffer = bufferOf(file.value);
  const isThere = names.value.includes(buffer.file) || buffer.isDirty.value;
  return (
    <>
      <Conflict buffer={buffer} />
      {isThere ? (
        <Editor key={buffer.file} buffer={buffer} />
      ) : (
        <Empty>{buffer.file} is not a text in the game's folder.</Empty>
      )}
    </>
  );
}

function Conflict({ buffer }: { buffer: Buffer }) {
  const theirs = buffer.conflict.value;
  if (!theirs) return null;
  const mine = new Set(buffer.text.value?.split("\n"));
  const news = theirs.text.split("\n").filter((line) => !mine.has(line));
  return (
    <div class="conflict" role="alert">
      <p>
        <TriangleAlert />
        {buffer.file} was {theirs.version ? "changed" : "deleted"} elsewhere while you typed. Your text is not saved
        yet.
      </p>
      {news.length > 0 && <pre data-title="Theirs has">{news.slice(0, 50).join("\n")}</pre>}
      <div>
        <Button
          kind="plain"
          label="Write your text over theirs. This can be undone."
          onClick={() => buffer.keep("mine")}
        >
          Keep mine
        </Button>
        <Button kind="plain" label="Drop what you typed." onClick={() => buffer.keep("theirs")}>
          Take theirs
        </Button>
      </div>
    </div>
  );
}

const fromDisk = Annotation.define<true>();

/** The offset of a line and a column, which counts characters. */
function offsetOf(text: Document, { line, column }: TextPlace): number {
  const found = text.line(Math.min(line ?? 1, text.lines));
  return found.from + [...found.text].slice(0, (column ?? 1) - 1).join("").length;
}

/** The one change that makes `next` of `old`, so that the cursor stays where it is. */
function difference(old: string, next: string) {
  let [from, rest] = [0, 0];
  const most = Math.min(old.length, next.length);
  while (from < most && old[from] === next[from]) from++;
  while (rest < most - from && old.at(-1 - rest) === next.at(-1 - rest)) rest++;
  return { from, to: old.length - rest, insert: next.slice(from, next.length - rest) };
}

function stateOf(buffer: Buffer, text: string): EditorState {
  const run = (command: typeof undo) => () => Boolean(runCommand(command));
  const keys = [
    { key: "Mod-z", run: run(undo) },
    { key: "Mod-Shift-z", run: run(redo) },
    { key: "Mod-y", run: run(redo) },
    { key: "Tab", run: acceptCompletion },
  ];
  const typing = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
    if (docChanged && !transactions.some((each) => each.annotation(fromDisk))) buffer.type(state.doc.toString());
  });
  const ownKeys = defaultKeymap.filter(({ key }) => key !== "Mod-Enter" && key !== "Mod-i");
  return EditorState.create({
    doc: text,
    extensions: [
      textTheme,
      [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), highlightSelectionMatches()],
      [bracketMatching(), closeBrackets(), indentOnInput(), indentUnit.of(/^(\t| +)(?=\S)/m.exec(text)?.[0] ?? "  ")],
      keymap.of([...keys, ...closeBracketsKeymap, ...ownKeys, ...searchKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": `Text of ${buffer.file}` }),
      languageOf(buffer.file),
      typing,
    ],
  });
}

function Editor({ buffer }: { buffer: Buffer }) {
  const parent = useRef<HTMLDivElement>(null);
  const isRead = computed(() => buffer.text.value !== null).value;
  useLayoutEffect(() => {
    const text = buffer.text.peek();
    if (text === null) return;
    const view = new EditorView({ parent: parent.current ?? undefined, state: stateOf(buffer, text) });
    const showText = effect(() => {
      const [old, next] = [view.state.doc.toString(), buffer.text.value ?? ""];
      if (old !== next) view.dispatch({ changes: difference(old, next), annotations: fromDisk.of(true) });
    });
    // Problems are of the saved text. While that is not what is shown, the marks move with the typing.
    const showProblems = effect(() => {
      const problems = game.value?.problems ?? [];
      if (buffer.isDirty.value || buffer.text.value === null) return;
      const marks = problems.flatMap(({ is_error, message, help, place }): Diagnostic[] => {
        if (place?.file !== buffer.file) return [];
        const from = offsetOf(view.state.doc, place);
        const to = Math.max(view.state.wordAt(from)?.to ?? 0, Math.min(from + 1, view.state.doc.lineAt(from).to));
        return [
          { from, to, severity: is_error ? "error" : "warning", message: help ? `${message}\n${help}` : message },
        ];
      });
      queueMicrotask(() => buffer.isDirty.peek() || view.dispatch(setDiagnostics(view.state, marks)));
    });
    const go = effect(() => {
      const place = wanted.value;
      if (place?.file !== buffer.file) return;
      const anchor = offsetOf(view.state.doc, place);
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 60, x: "end", xMargin: 120 }),
      });
      if (place.takesFocus && !place.isDone) view.focus();
      place.isDone = true;
    });
    return () => {
      for (const stop of [showText, showProblems, go]) stop();
      buffer.save();
      view.destroy();
    };
  }, [isRead]);
  return <div class="text" ref={parent} />;
}
