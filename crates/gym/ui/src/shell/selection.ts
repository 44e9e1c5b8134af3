/** What the designer is looking at, which every panel shares. It goes by names, so that it outlives an edit. */

import { signal } from "@preact/signals";
import { setShown } from "./panels";

/** Something that runs trees. `id` is the 3 of `Guard#3`; `path` leads from a scenario to the mission. */
export type Subject =
  { type: "actor"; id: number; kind: string } | { type: "mission"; scenario: string; path: string; copy?: number };

/** A branch: an actor type's or a scenario's name, and a path such as `Brain.Pursuit`, empty for the owner itself. */
export interface BranchName {
  owner: string;
  path: string;
}

/** A file within the game's folder, and a line and a column from 1. */
export interface TextPlace {
  file: string;
  line: number | null;
  column: number | null;
}

export const subject = signal<Subject | null>(null);
export const branch = signal<BranchName | null>(null);

/** Where the text editor was last asked to go. */
export const textPlace = signal<TextPlace | null>(null);

export function showInText(place: TextPlace): void {
  textPlace.value = { ...place };
  setShown("beside", true);
}
