/** The playtest that is under way, and the last that ended. */

import { signal } from "@preact/signals";
import type { Answer, Outcome, Request, Update } from "../protocol/playtest";
import { Channel } from "../shell/connection";

export const playtest = new Channel<Request, Answer, Update>("playtest");

export const skills = signal<string[]>([]);
/** The one to play next, or `null` for all. */
export const skill = signal<string | null>(null);
/** The runs that are done and those that are needed, while it plays. */
export const progress = signal<[number, number] | null>(null);
export const outcome = signal<Outcome | null>(null);
export const isReportShown = signal(false);

export function showReport(): void {
  isReportShown.value = true;
}

playtest.on("state", (update) => {
  skills.value = update.skills;
  progress.value = update.progress;
  if (skill.value !== null && !update.skills.includes(skill.value)) skill.value = null;
});

playtest.on("ended", (update) => (outcome.value = update.outcome));
