/** What the inspector shows while nothing is selected. */

import { Eye, Gamepad2, History, type LucideIcon, Pencil } from "lucide-preact";
import { Keys } from "../design/controls";
import { isAttached } from "./attached";

const STEPS: [LucideIcon, string, string][] = [
  [
    Gamepad2,
    "Play",
    isAttached ? "Play in your game's own window." : "Press one of the game's keys, or hand over to the bot.",
  ],
  [Eye, "Watch", "Click an actor to see its trees live. Click a branch to ask why it did not run."],
  [
    History,
    "Go back",
    `Drag in the timeline${isAttached ? " to see the last minute again" : ", and play on from any tick"}.`,
  ],
  [Pencil, "Edit", "Pick anything in the outline. A change is saved, and reaches the game at once."],
];

export function Guide() {
  return (
    <div class="guide">
      {STEPS.map(([Icon, title, text]) => (
        <p key={title}>
          <Icon />
          <strong>{title}</strong>
          <span>{text}</span>
        </p>
      ))}
      <footer>
        <Keys of="Mod+K" /> lists all that can be done.
      </footer>
    </div>
  );
}
