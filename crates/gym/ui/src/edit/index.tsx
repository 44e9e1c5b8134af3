/** Edit: the outline, the inspector's forms, a node's tracks and the text. */

import { EditorView } from "@codemirror/view";
import { ChartNoAxesGantt, FileCode, ListTree, RefreshCw } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Empty } from "../design/controls";
import type { Answer, Request, Update } from "../protocol/edit";
import { addCommand } from "../shell/commands";
import { Channel } from "../shell/connection";
import { addPanel } from "../shell/panels";
import { fill, Slot } from "../shell/slots";
import { textTheme } from "./text-theme";

const edit = new Channel<Request, Answer, Update>("edit");

function Outline() {
  return (
    <>
      <Slot name="outline.top" />
      <Empty>No outline yet.</Empty>
    </>
  );
}

function Text() {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = new EditorView({ parent: parent.current ?? undefined, extensions: [textTheme] });
    return () => editor.destroy();
  }, []);
  return <div class="panel" ref={parent} />;
}

addPanel({ title: "Outline", dock: "left", order: 0, icon: ListTree, Content: Outline });
addPanel({ title: "Text", dock: "beside", order: 0, icon: FileCode, Content: Text });
addPanel({
  title: "Tracks",
  dock: "bottom",
  order: 20,
  icon: ChartNoAxesGantt,
  Content: () => <Empty>No tracks yet.</Empty>,
});
fill("inspector", 20, () => null);
addCommand({ title: "Read the files again", group: "Edit", icon: RefreshCw, run: () => edit.ask({ type: "reopen" }) });
