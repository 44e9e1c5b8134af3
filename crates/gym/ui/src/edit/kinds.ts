/** What each kind of entry is called and looks like, and what it can hold. */

import {
  Bot,
  Braces,
  Brain,
  Circle,
  FlaskConical,
  Folder,
  Footprints,
  Gamepad2,
  List,
  type LucideIcon,
  Map as MapIcon,
  Minus,
  Plug,
  Puzzle,
  Sigma,
  SlidersHorizontal,
  User,
  Variable,
  Zap,
} from "lucide-preact";
import type { Entry, EntryKind } from "../protocol/edit";

export const KINDS: Record<EntryKind, { title: string; icon: LucideIcon }> = {
  actor: { title: "Actor", icon: User },
  scenario: { title: "Scenario", icon: MapIcon },
  bot: { title: "Bot", icon: Bot },
  part: { title: "Part", icon: Puzzle },
  ai: { title: "AI tree", icon: Brain },
  motion: { title: "Motion tree", icon: Footprints },
  bank: { title: "Bank", icon: Folder },
  node: { title: "Node", icon: Circle },
  use: { title: "Use of a part", icon: Puzzle },
  var: { title: "Variable", icon: Variable },
  param: { title: "Param", icon: SlidersHorizontal },
  let: { title: "Formula", icon: Sigma },
  action: { title: "Action", icon: Braces },
  enum: { title: "Enum", icon: List },
  event: { title: "Event", icon: Zap },
  input: { title: "Input", icon: Gamepad2 },
  extern: { title: "Word of the host", icon: Plug },
  test: { title: "Test", icon: FlaskConical },
  track: { title: "Track", icon: Minus },
};

/** Whether it is a tree, a bank or a node. */
export function isBranch({ kind }: Entry): boolean {
  return kind === "ai" || kind === "motion" || kind === "bank" || kind === "node";
}

export function hasBody(entry: Entry): boolean {
  return isBranch(entry) || ["actor", "scenario", "bot", "part"].includes(entry.kind);
}

/** Whether one entry may be written directly in another. */
export function canHold(holder: Entry, kind: EntryKind): boolean {
  if (kind === "bank" || kind === "node") return hasBody(holder) && holder.kind !== "actor";
  if (kind === "ai" || kind === "motion" || kind === "param") return holder.kind === "actor" || holder.kind === "part";
  return hasBody(holder) && ["var", "let", "track", "use"].includes(kind);
}
