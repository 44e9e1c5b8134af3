/** Play's part of the top bar. */

import { computed } from "@preact/signals";
import { Pause, Play } from "lucide-preact";
import { isAttached } from "../shell/attached";
import { CommandButton } from "../shell/commands";
import { Slot } from "../shell/slots";
import { handToBot, playOrPause, restart, takeControls } from "./commands";
import { frame, game, shownTick, status } from "./state";

const clock = computed(() => {
  const seconds = Math.floor((frame.value?.time ?? 0) * 10) / 10;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, "0")}`;
});

export function GameName() {
  return <h1 class="ellipsis">{game.value?.name}</h1>;
}

export function Transport() {
  const { paused } = status.value;
  return (
    <>
      <div class="button-group">
        <CommandButton command={restart} />
        <CommandButton command={playOrPause} id="play" icon={paused ? Play : Pause} label={paused ? "Play" : "Pause"} />
        <Slot name="bar.transport" />
      </div>
      <span class="clock" role="timer">
        {clock} <span class="faint">tick {shownTick}</span>
      </span>
      {!isAttached && (
        <div class="button-group">
          <CommandButton command={takeControls}>You</CommandButton>
          <CommandButton command={handToBot}>Bot</CommandButton>
        </div>
      )}
    </>
  );
}
