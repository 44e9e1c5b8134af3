/** Watch: what the trees are doing, and what they did. */

import "./watch.css";
import "./timeline.css";
import "./Panel";
import "./Tests";
import { History, Mail } from "lucide-preact";
import { addPanel } from "../shell/panels";
import { fill } from "../shell/slots";
import { Events } from "./Events";
import { Notices } from "./Notices";
import { Timeline, TimelineTools } from "./Timeline";
import { Steps } from "./Transport";
import { RowSigns, Watched } from "./Tree";

addPanel({ title: "Timeline", dock: "bottom", order: 10, icon: History, Content: Timeline, Tools: TimelineTools });
addPanel({ title: "Events", dock: "bottom", order: 30, icon: Mail, Content: Events });
fill("bar.transport", 10, Steps);
fill("outline.top", 10, Watched);
fill("outline.row", 10, RowSigns);
fill("view.notices", 10, Notices);
