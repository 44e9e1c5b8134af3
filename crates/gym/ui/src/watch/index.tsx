/** Watch: what the trees are doing, and what they did. */

import { signal } from "@preact/signals";
import { History } from "lucide-preact";
import { Empty } from "../design/controls";
import type { Answer, Request, Update } from "../protocol/watch";
import { Channel } from "../shell/connection";
import { addPanel } from "../shell/panels";
import { fill } from "../shell/slots";

const watch = new Channel<Request, Answer, Update>("watch");
const last = signal(0);
watch.on("span", (span) => {
  last.value = span.last;
});

addPanel({ title: "Timeline", dock: "bottom", order: 10, icon: History, Content: () => <Empty>{last} ticks</Empty> });
fill("bar.transport", 10, () => null);
fill("inspector", 10, () => null);
fill("outline.top", 10, () => null);
fill("outline.row", 10, () => null);
