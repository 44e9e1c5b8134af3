/** Play: the view, a person's input, the log and the problems. */

import "./play.css";
import "./seat";
import { CircleAlert, ScrollText } from "lucide-preact";
import { addPanel } from "../shell/panels";
import { FaultCount, Log, ProblemCount, Problems } from "./Reports";

addPanel({ title: "Log", dock: "bottom", order: 80, icon: ScrollText, Content: Log, Badge: FaultCount });
addPanel({ title: "Problems", dock: "bottom", order: 90, icon: CircleAlert, Content: Problems, Badge: ProblemCount });
