/** The commands by which a game is played. */

import { Bot, Gamepad2, Play, RotateCcw } from "lucide-preact";
import { addCommand } from "../shell/commands";
import { game, hasStarted, play, status, view } from "./state";

const group = "Play";
const enabled = () => hasStarted.value;

export const playOrPause = addCommand({
  title: "Play or pause",
  group,
  icon: Play,
  keys: ["Mod+Enter", "P"],
  enabled,
  run: () => play.ask({ type: status.value.paused ? "resume" : "pause" }),
});

export const restart = addCommand({
  title: "Restart",
  group,
  icon: RotateCcw,
  keys: ["Mod+Shift+Enter"],
  enabled,
  run: () => play.ask({ type: "restart" }),
});

export const takeControls = addCommand({
  title: "Take the controls",
  group,
  icon: Gamepad2,
  keys: ["Alt+T"],
  enabled,
  checked: () => status.value.taken,
  run: () => {
    view.element.focus();
    return status.value.taken || play.ask({ type: "seat", taken: true });
  },
});

export const handToBot = addCommand({
  title: "Hand over to the bot",
  group,
  icon: Bot,
  keys: ["Alt+B"],
  enabled: () => Boolean(game.value?.rules?.bot),
  checked: () => !status.value.taken,
  run: () => status.value.taken && play.ask({ type: "seat", taken: false }),
});
