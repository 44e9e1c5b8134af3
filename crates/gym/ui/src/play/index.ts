/** Play: the view, a person's input, the log and the problems. */

import "./play.css";
import { CircleAlert, ScrollText } from "lucide-preact";
import { addPanel } from "../shell/panels";
import { remembered } from "../shell/remembered";
import { subject } from "../shell/selection";
import type { Quality } from "../view";
import { FaultCount, Log, ProblemCount, Problems } from "./Reports";
import { frame, game, level, log, play, status, view } from "./state";

addPanel({ title: "Log", dock: "bottom", order: 80, icon: ScrollText, Content: Log, Badge: FaultCount });
addPanel({ title: "Problems", dock: "bottom", order: 90, icon: CircleAlert, Content: Problems, Badge: ProblemCount });

view.setQuality(remembered<Quality>("quality", "best").value);
view.onPick(({ body }) => {
  if (body) subject.value = { type: "actor", id: body.id, kind: body.kind };
  return body !== null;
});

/** What the browser tests, and a developer's console, can reach. */
const gym = { frame, game, level, log, play, status, subject, view };
export type Exposed = typeof gym;
Object.assign(window, { gym });
