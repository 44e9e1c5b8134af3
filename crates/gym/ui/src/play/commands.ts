/** The commands by which a game is played. */

import { Bot, Gamepad2, Play, RotateCcw } from "lucide-preact";
import { addCommand } from "../shell/commands";
import { game, hasStarted, isWaiting, play, status, view } from "./state";

const group = "Play";
const enabled = () => hasStarted.value;

/** A click on one of these buttons is followed by the game's keys. Someone who is typing keeps their place. */
function focusForPlay() {
  if (document.activeElement?.matches("body, .bar *, .stage *")) view.element.focus();
}

export const playOrPause = addCommand({
  title: "Play or pause",
  group,
  icon: Play,
  keys: ["Mod+Enter", "P"],
  enabled,
  run: () => {
    if (!status.value.paused) return play.ask({ type: "pause" });
    focusForPlay();
    return play.ask({ type: "resume" });
  },
});

export const restart = addCommand({
  title: "Restart",
  group,
  icon: RotateCcw,
  sandbox: true,
  keys: ["Mod+Shift+Enter"],
  enabled,
  run: () => {
    focusForPlay();
    return play.ask({ type: "restart" });
  },
});

export const takeControls = addCommand({
  title: "Take the controls",
  group,
  icon: Gamepad2,
  sandbox: true,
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
  sandbox: true,
  keys: ["Alt+B"],
  enabled: () => Boolean(game.value?.rules?.bot),
  checked: () => !status.value.taken,
  run: async () => {
    focusForPlay();
    const starts = isWaiting.value;
    if (status.value.taken) await play.ask({ type: "seat", taken: false });
    if (starts) await play.ask({ type: "resume" });
  },
});
