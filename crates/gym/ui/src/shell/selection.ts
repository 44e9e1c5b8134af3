/** What the designer is looking at, which every panel shares. It goes by names, so that it outlives an edit. */

import { signal } from "@preact/signals";
import type { BranchName, Subject, TextPlace } from "../protocol/names";
import { setShown } from "./panels";

export type { BranchName, Subject, TextPlace };

export const subject = signal<Subject | null>(null);
export const branch = signal<BranchName | null>(null);

/** Where the text editor was last asked to go. */
export const textPlace = signal<TextPlace | null>(null);

export function showInText(place: TextPlace): void {
  textPlace.value = { ...place };
  setShown("beside", true);
}
