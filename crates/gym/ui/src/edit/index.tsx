/** Edit: the outline, the inspector's forms, a node's tracks, the params, the text, and markers and rails. */

import "./outline.css";
import "./forms.css";
import "./bars.css";
import "./text.css";
import { ChartNoAxesGantt, FileCode, ListTree, Plus, Search, SlidersHorizontal } from "lucide-preact";
import { addCommand, addCommandSource } from "../shell/commands";
import { addPanel, showPanel } from "../shell/panels";
import { showInText } from "../shell/selection";
import { fill } from "../shell/slots";
import { Bars, BarTools } from "./Bars";
import { Dialogs } from "./Dialog";
import { History } from "./history";
import { Inspector } from "./Inspector";
import { hasBody, KINDS } from "./kinds";
import { Outline, OutlineTools } from "./Outline";
import { PlaceForm, PlaceTools } from "./places";
import { allRows, query, select, selected } from "./rows";
import { files } from "./state";
import { Text, TextTools } from "./Text";
import { addTrack } from "./tracks";
import { Params } from "./Values";

const outline = addPanel({
  title: "Outline",
  dock: "left",
  order: 0,
  icon: ListTree,
  Content: Outline,
  Tools: OutlineTools,
});
addPanel({ title: "Text", dock: "beside", order: 0, icon: FileCode, Content: Text, Tools: TextTools });
addPanel({ title: "Params", dock: "right", order: 10, icon: SlidersHorizontal, Content: Params });
addPanel({ title: "Tracks", dock: "bottom", order: 20, icon: ChartNoAxesGantt, Content: Bars, Tools: BarTools });
fill("inspector", 5, PlaceForm);
fill("inspector", 20, Inspector);
fill("view.tools", 5, PlaceTools);
fill("bar.start", 10, History);
fill("dialogs", 10, Dialogs);

addCommand({
  title: "Add track",
  group: "Edit",
  icon: Plus,
  enabled: () => selected.value !== null && hasBody(selected.value.entry),
  run: () => selected.value && addTrack(selected.value),
});

addCommand({
  title: "Search the outline",
  group: "Outline",
  icon: Search,
  keys: ["Mod+P"],
  run: () => {
    showPanel(outline);
    requestAnimationFrame(() => (document.getElementById("outline-search") as HTMLInputElement | null)?.select());
  },
});

addCommandSource(() =>
  allRows.value.flatMap((row) => {
    const run = () => {
      query.value = "";
      showPanel(outline);
      select(row);
    };
    return row.entry ? [{ title: row.title, group: row.parent?.title, icon: KINDS[row.entry.kind].icon, run }] : [];
  }),
);

addCommandSource(() =>
  Object.keys(files.value?.versions ?? {}).map((file) => {
    return { title: file, group: "Files", icon: FileCode, run: () => showInText({ file, line: null, column: null }) };
  }),
);
