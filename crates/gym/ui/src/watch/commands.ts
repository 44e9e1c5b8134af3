/** Moving through time, breakpoints, and who is watched. */

import {
  Box,
  CircleDot,
  CircleOff,
  Eye,
  EyeOff,
  FastForward,
  Flag,
  Gauge,
  Ghost,
  GitCompareArrows,
  OctagonAlert,
  Rewind,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
} from "lucide-preact";
import { hasStarted, play, status as playing, tickRate } from "../play/state";
import { addCommand, type Command } from "../shell/commands";
import { chooseFrom } from "../shell/Palette";
import { type BranchName, branch, subject } from "../shell/selection";
import { hasBreak, seek, status, titleOf, watch } from "./state";

/** A command that needs a running game. */
export function watchCommand(command: Command): Command {
  return addCommand({ group: "Watch", ...command, enabled: () => hasStarted.value && (command.enabled?.() ?? true) });
}

const step = (by: number) => watch.ask({ type: "step", by });

export const stepBack = watchCommand({ title: "Step back", icon: StepBack, keys: [","], run: () => step(-1) });
export const stepOn = watchCommand({ title: "Step forward", icon: StepForward, keys: ["."], run: () => step(1) });
watchCommand({ title: "Back a second", icon: Rewind, keys: ["<"], run: () => step(-tickRate.value) });
watchCommand({ title: "Forward a second", icon: FastForward, keys: [">"], run: () => step(tickRate.value) });
watchCommand({ title: "Go to the first tick", icon: SkipBack, run: () => seek(0) });
watchCommand({ title: "Go to the last tick", icon: SkipForward, run: () => seek(Infinity) });

const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8];
const setSpeed = (speed: number | undefined) => speed && play.ask({ type: "speed", speed });

export const speeds = SPEEDS.map((speed) =>
  watchCommand({
    title: `Speed ${speed}×`,
    sandbox: true,
    checked: () => playing.value.speed === speed,
    run: () => setSpeed(speed),
  }),
);
watchCommand({
  title: "Slow down",
  icon: Gauge,
  sandbox: true,
  keys: ["["],
  run: () => setSpeed(SPEEDS.findLast((speed) => speed < playing.value.speed)),
});
watchCommand({
  title: "Speed up",
  icon: Gauge,
  sandbox: true,
  keys: ["]"],
  run: () => setSpeed(SPEEDS.find((speed) => speed > playing.value.speed)),
});

export function toggleBreak(branch: BranchName): void {
  watch.send({ type: "break", branch, on: !hasBreak(branch) });
}

export const breakHere = watchCommand({
  title: "Pause when this branch is entered",
  icon: CircleDot,
  keys: ["F9"],
  enabled: () => Boolean(branch.value?.path),
  checked: () => branch.value !== null && hasBreak(branch.value),
  run: () => branch.value && toggleBreak(branch.value),
});

export const breakOnFaults = watchCommand({
  title: "Pause on a fault",
  icon: OctagonAlert,
  checked: () => status.value.breaks_on_faults,
  run: () => watch.ask({ type: "break_on_faults", on: !status.value.breaks_on_faults }),
});

export const clearBreaks = watchCommand({
  title: "Remove all breakpoints",
  icon: CircleOff,
  enabled: () => status.value.breaks.length > 0,
  run: () => watch.ask({ type: "clear_breaks" }),
});

export const pickSubject = watchCommand({
  title: "Watch an actor or a mission",
  icon: Eye,
  keys: ["Alt+S"],
  run: async () => {
    const { subjects } = await watch.ask({ type: "subjects" });
    const choices = subjects.map((who) => ({
      title: titleOf(who),
      group: who.type === "actor" ? "Actor" : who.copy === undefined ? "Scenario" : "Mission",
      icon: who.type === "actor" ? Box : Flag,
      run: () => (subject.value = who),
    }));
    chooseFrom("Search actors and missions", choices);
  },
});

export const dropSubject = watchCommand({
  title: "Stop watching",
  icon: EyeOff,
  enabled: () => subject.value !== null,
  run: () => (subject.value = null),
});

export const dismissGhost = watchCommand({
  title: "Dismiss the ghost",
  icon: Ghost,
  sandbox: true,
  enabled: () => status.value.ghost !== null,
  run: () => watch.ask({ type: "dismiss_ghost" }),
});

export const goToDifference = watchCommand({
  title: "Go to where the ghost first differs",
  icon: GitCompareArrows,
  enabled: () => typeof status.value.ghost?.differs_at === "number",
  run: () => watch.ask({ type: "seek", tick: status.value.ghost?.differs_at ?? 0 }),
});
