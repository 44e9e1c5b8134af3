/** The running game, as this tab knows it. */

import { computed, signal } from "@preact/signals";
import { toast } from "../design/toast";
import type { Answer, Game, LogLine, Request, Status, Update } from "../protocol/play";
import type { Frame, Level } from "../protocol/view";
import { Channel } from "../shell/connection";
import { View } from "../view";

const MOST_LOG_LINES = 500;

export const play = new Channel<Request, Answer, Update>("play");
export const isCameraFree = signal(false);
export const view = new View({
  address: (path) => `game/${path.split(/[/\\]/).map(encodeURIComponent).join("/")}`,
  warn: (message) => toast(message, { kind: "error" }),
  onCamera: (isFree) => {
    isCameraFree.value = isFree;
  },
});

export const game = signal<Game | null>(null);
export const level = signal<Level | null>(null);
/** It changes sixty times a second: read it through a `computed`, or in a small component. */
export const frame = signal<Frame | null>(null);
export const status = signal<Status>({ run: 0, paused: true, stepping: false, waiting: false, speed: 1, taken: true });
export const log = signal<LogLine[]>([]);

export const tickRate = computed(() => game.value?.rules?.tick_rate ?? 60);
/** The last tick that has run, whose outcome is shown. */
export const shownTick = computed(() => Math.max(0, (frame.value?.tick ?? 0) - 1));
/** Whether the game waits at its start for someone to play it. */
export const isWaiting = computed(() => status.value.waiting);
export const hasStarted = computed(() => frame.value !== null);

play.on("game", (update) => {
  game.value = update.game;
  document.title = `${update.game.name} · Gym`;
  const { rules } = update.game;
  if (!rules) return;
  view.setScenery(rules.scenery);
  view.sounds.setFiles(rules.sounds);
});

play.on("level", (update) => {
  level.value = update.level;
  view.setLevel(update.level);
});

play.on("frame", (update) => {
  const isNewRun = update.status.run !== status.value.run;
  // What was logged after the point from which the game plays on never happened.
  const since = isNewRun ? 0 : (update.log[0]?.tick ?? update.frame.tick);
  if (update.log.length > 0 || (log.value.at(-1)?.tick ?? -1) >= since) {
    log.value = [...log.value.filter((line) => line.tick < since), ...update.log].slice(-MOST_LOG_LINES);
  }
  if (JSON.stringify(update.status) !== JSON.stringify(status.value)) status.value = update.status;
  frame.value = update.frame;
  if (isNewRun) view.restart();
  view.show(update.frame, update.moments, update.status.paused ? 0 : update.status.speed);
});
