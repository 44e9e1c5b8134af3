/** Places where one feature shows something inside another's part of the screen. */

import type { ComponentType } from "preact";
import type { BranchName } from "./selection";

/** Each slot, and what its components are given. */
interface Slots {
  /** In the top bar: after the game's name, and after Play and Restart. */
  "bar.start": object;
  "bar.transport": object;
  /** Sections of the inspector, one under another. */
  inspector: object;
  /** Over the outline's rows, and at the end of each. */
  "outline.top": object;
  "outline.row": { branch: BranchName };
  /** Among the buttons in the view's corner. */
  "view.tools": object;
  /** Over the view, one under another. */
  "view.notices": object;
  /** Over the whole page. */
  dialogs: object;
}

const filled: { [Name in keyof Slots]?: { order: number; Content: ComponentType<Slots[Name]> }[] } = {};

/** To be called as the page loads. The lowest `order` comes first. */
export function fill<Name extends keyof Slots>(name: Name, order: number, Content: ComponentType<Slots[Name]>): void {
  const entries: NonNullable<(typeof filled)[Name]> = filled[name] ?? [];
  entries.push({ order, Content });
  filled[name] = entries.sort((a, b) => a.order - b.order) as (typeof filled)[Name];
}

export function Slot<Name extends keyof Slots>(props: { name: Name } & Slots[Name]) {
  const entries = (filled[props.name] ?? []) as { Content: ComponentType<Slots[Name]> }[];
  return (
    <>
      {entries.map(({ Content }, place) => (
        <Content key={place} {...props} />
      ))}
    </>
  );
}
