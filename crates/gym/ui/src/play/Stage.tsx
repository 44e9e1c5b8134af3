/** The view, and what the editor shows over it. */

import { computed } from "@preact/signals";
import { Ellipsis, Layers, Play, RotateCcw, Volume2, VolumeX } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../design/controls";
import { openMenu } from "../design/menu";
import { CommandButton, menuItem, runCommand } from "../shell/commands";
import { Slot } from "../shell/slots";
import { ControlTable } from "./ControlTable";
import { handToBot, playOrPause, restart } from "./commands";
import { Problems } from "./Reports";
import { frame, game, isWaiting, play, view } from "./state";
import { cameraCommands, freeCamera, mute, overlays, qualities, showControls } from "./viewing";

const isOver = computed(() => Boolean(frame.value?.outcome));

export function Stage() {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    stage.current?.prepend(view.element);
    view.element.focus();
  }, []);
  return (
    <section class="stage" aria-label="View">
      <div ref={stage} />
      <Tools />
      <div class="stage-corner">
        <Slot name="view.notices" />
        {(isWaiting.value || showControls.checked?.()) && <Controls />}
      </div>
      {game.value?.rules === null && (
        <div class="stage-card errors" role="alert">
          <h2>The game starts when its errors are mended</h2>
          <Problems />
        </div>
      )}
      {isOver.value && (
        <div class="stage-again">
          <Button kind="primary" icon={RotateCcw} onClick={playAgain}>
            Play again
          </Button>
        </div>
      )}
    </section>
  );
}

async function playAgain() {
  await runCommand(restart);
  play.send({ type: "resume" });
}

function Tools() {
  const more = () => [
    ...cameraCommands.map(menuItem),
    menuItem(showControls),
    "-" as const,
    ...qualities.map(menuItem),
  ];
  const layers = () => overlays.map(({ command }) => menuItem(command));
  return (
    <div class="stage-tools">
      <Slot name="view.tools" />
      <Button icon={Layers} label="Overlays" onClick={(event) => openMenu(event, layers())} />
      <CommandButton command={freeCamera} />
      <CommandButton command={mute} icon={mute.checked?.() ? VolumeX : Volume2} />
      <Button icon={Ellipsis} label="More" onClick={(event) => openMenu(event, more())} />
    </div>
  );
}

function Controls() {
  const { controls = [], bot = null } = game.value?.rules ?? {};
  return (
    <section class="stage-card" aria-label="Controls">
      <ControlTable controls={controls} />
      {isWaiting.value && (
        <footer>
          <Button kind="primary" icon={Play} onClick={() => runCommand(playOrPause)}>
            Start
          </Button>
          {bot && (
            <Button kind="plain" onClick={() => runCommand(handToBot)}>
              Watch the bot
            </Button>
          )}
        </footer>
      )}
    </section>
  );
}
