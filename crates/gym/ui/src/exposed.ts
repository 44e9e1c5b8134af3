/** What the browser tests, and a developer's console, can reach as `gym`. */

import { frame, game, level, log, play, status, view } from "./play/state";
import { subject } from "./shell/selection";
import { ghosts, span } from "./watch/state";

const gym = { frame, game, ghosts, level, log, play, span, status, subject, view };
export type Exposed = typeof gym;
Object.assign(window, { gym });
