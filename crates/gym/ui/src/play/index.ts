/** Play: the view, a person's input, the log and the problems. */

import "./play.css";
import "./seat";
import { CircleAlert, ScrollText } from "lucide-preact";
import { addPanel } from "../shell/panels";
import { subject } from "../shell/selection";
import { FaultCount, Log, ProblemCount, Problems } from "./Reports";
import { frame, game, level, log, play, status, view } from "./state";

addPanel({ title: "Log", dock: "bottom", order: 80, icon: ScrollText, Content: Log, Badge: FaultCount });
addPanel({ title: "Problems", dock: "bottom", order: 90, icon: CircleAlert, Content: Problems, Badge: ProblemCount });

/** What the browser tests, and a developer's console, can reach. */
const gym = { frame, game, level, log, play, status, subject, view };
export type Exposed = typeof gym;
Object.assign(window, { gym });
