/** The view, and the few buttons over it. */

import { useComputed, useSignal } from "@preact/signals";
import { Download, LocateFixed, Maximize, Pause, Play, RotateCcw, Volume2, VolumeX } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../design/controls";
import { Toasts } from "../design/toast";
import { Tooltips } from "../design/tooltip";
import { ControlTable } from "../play/ControlTable";
import { cargo } from "./cargo";
import type { Player } from "./player";

type Props = { player: Player };

export function Page({ player }: Props) {
  const stage = useRef<HTMLElement>(null);
  const isDecided = useComputed(() => Boolean(player.frame.value?.outcome));
  useLayoutEffect(() => {
    const { element } = player.view;
    stage.current?.prepend(element);
    element.focus();
    // Whatever is clicked, the game's keys follow it.
    stage.current?.addEventListener("click", () => element.focus());
  }, [player]);
  return (
    <main class="stage" ref={stage}>
      <Tools player={player} />
      {isDecided.value ? <Ending player={player} /> : player.phase.value !== "playing" && <Card player={player} />}
      {player.phase.value === "playing" && !player.isTaken.value && !isDecided.value && (
        <p class="stage-corner stage-card">The bot is playing. Touch a control to take over.</p>
      )}
      <Toasts />
      <Tooltips />
    </main>
  );
}

function Tools({ player }: Props) {
  const { view, phase } = player;
  const isMuted = useSignal(false);
  const toggleSound = () => {
    isMuted.value = view.sounds.isMuted = !isMuted.value;
  };
  const toggleScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <div class="stage-tools">
      {player.isCameraFree.value && (
        <Button icon={LocateFixed} label="Back to the game's camera" onClick={() => view.setFree(false)} />
      )}
      {phase.value === "playing" && <Button icon={Pause} label="Pause" keys="Escape" onClick={() => player.pause()} />}
      <Button icon={isMuted.value ? VolumeX : Volume2} label="Mute" pressed={isMuted.value} onClick={toggleSound} />
      {document.fullscreenEnabled && <Button icon={Maximize} label="Full screen" onClick={toggleScreen} />}
    </div>
  );
}

/** Before the game starts, and while it is paused. */
function Card({ player }: Props) {
  const { controls, bot } = player.rules;
  const isPaused = player.phase.value === "paused";
  return (
    <section class="stage-card player-card" aria-label="Controls">
      <h1>{cargo().name}</h1>
      <ControlTable controls={controls} />
      <footer>
        <Button kind="primary" icon={Play} onClick={() => player.play()}>
          {isPaused ? "Go on" : "Start"}
        </Button>
        {isPaused && (
          <Button kind="plain" icon={RotateCcw} onClick={() => player.restart()}>
            Restart
          </Button>
        )}
        {!isPaused && bot && (
          <Button kind="plain" onClick={() => player.play(false)}>
            Watch the bot
          </Button>
        )}
      </footer>
      {isPaused && <Recording player={player} />}
    </section>
  );
}

function Ending({ player }: Props) {
  const again = () => {
    player.restart();
    player.play();
  };
  return (
    <div class="stage-again stage-card">
      <Button kind="primary" icon={RotateCcw} onClick={again}>
        Play again
      </Button>
      <Recording player={player} />
    </div>
  );
}

function Recording({ player }: Props) {
  return (
    <>
      <Button kind="plain" icon={Download} onClick={() => player.download()}>
        Download the recording
      </Button>
      <p class="faint">Send it to the game's author, who can watch this run.</p>
    </>
  );
}
