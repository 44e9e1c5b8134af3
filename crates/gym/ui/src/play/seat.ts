/** The person's keys and gamepad go to the game. Touching one takes the seat from the bot, and starts a game that waits. */

import { computed, effect } from "@preact/signals";
import { Input } from "../view";
import { game, isWaiting, play, status, view } from "./state";

const input = new Input(view, {
  touch() {
    if (!status.value.taken) play.send({ type: "seat", taken: true });
    if (isWaiting.value) play.send({ type: "resume" });
  },
  button: (input, down) => play.send({ type: "button", input, down }),
  stick: (input, x, z) => play.send({ type: "stick", input, x, z }),
});

const isTaken = computed(() => status.value.taken);
effect(() => input.setControls(game.value?.rules?.controls ?? []));
isTaken.subscribe((isTaken) => input.setSeated(isTaken));
