/** The view, and what the editor shows over it. */

import { computed } from "@preact/signals";
import { Ellipsis, Layers, Play, RotateCcw, Volume2, VolumeX } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Keys } from "../design/controls";
import { openMenu } from "../design/menu";
import type { Control } from "../protocol/view";
import { CommandButton, menuItem, runCommand } from "../shell/commands";
import { Slot } from "../shell/slots";
import { PAD_BUTTONS } from "../view";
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

const ARROWS: Record<string, string> = { Up: "↑", Left: "←", Down: "↓", Right: "→" };

/** Each input's keys, and its place on a gamepad. */
function Controls() {
  const { controls = [], bot = null } = game.value?.rules ?? {};
  const onPad = (control: Control) => {
    const place = controls.filter((other) => other.type === control.type).indexOf(control);
    return control.type === "stick" ? ["Left stick", "Right stick"][place] : PAD_BUTTONS[place]?.[0];
  };
  return (
    <section class="stage-card" aria-label="Controls">
      {controls.length > 0 && (
        <table>
          {controls
            .toSorted((a, b) => b.type.localeCompare(a.type))
            .map((control) => {
              const keys = control.type === "stick" ? control.ways.flatMap((way) => way.slice(0, 1)) : control.keys;
              return (
                <tr key={control.input}>
                  <th>{control.input}</th>
                  <td>{keys.length > 0 && <Keys of={keys.map((key) => ARROWS[key] ?? key).join("+")} />}</td>
                  <td class="faint" data-tip="On a gamepad">
                    {onPad(control)}
                  </td>
                </tr>
              );
            })}
        </table>
      )}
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
