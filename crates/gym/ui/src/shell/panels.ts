/** The docks around the view, and the panels in them. */

import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import { isAttached } from "./attached";
import { addCommand } from "./commands";
import { remembered } from "./remembered";

/** `beside` shares the middle with the view. */
export type DockName = "left" | "beside" | "right" | "bottom";

export interface Panel {
  /** Also its name among the panels. */
  title: string;
  dock: DockName;
  /** Several panels in one dock are tabs, in this order. */
  order: number;
  icon?: LucideIcon;
  /** As for a command. */
  sandbox?: boolean;
  /** Fills a column that scrolls. It exists only while it is shown. */
  Content: ComponentType;
  /** After its title, such as a count. */
  Badge?: ComponentType;
  /** At the other end of the dock's header, while it is shown. */
  Tools?: ComponentType;
}

function dock(name: DockName, size: number, shown: boolean) {
  return {
    panels: [] as Panel[],
    /** Pixels. */
    size: remembered<number>(`${name}.size`, Math.round(size)),
    shown: remembered<boolean>(`${name}.shown`, shown),
    front: remembered<string>(`${name}.front`, ""),
  };
}

export const docks = {
  left: dock("left", Math.max(240, innerWidth * 0.155), true),
  beside: dock("beside", innerWidth * 0.3, false),
  right: dock("right", Math.max(290, innerWidth * 0.18), true),
  bottom: dock("bottom", Math.max(170, innerHeight * 0.21), true),
};

/** To be called as the page loads. */
export function addPanel(panel: Panel): Panel {
  if (isAttached && panel.sandbox) return panel;
  const { panels } = docks[panel.dock];
  panels.push(panel);
  panels.sort((a, b) => a.order - b.order);
  const run = () => {
    showPanel(panel);
    requestAnimationFrame(() => document.getElementById(`dock-${panel.dock}`)?.focus());
  };
  addCommand({ title: `Go to ${panel.title}`, group: "Panels", icon: panel.icon, run });
  return panel;
}

export function showPanel(panel: Panel): void {
  docks[panel.dock].front.value = panel.title;
  setShown(panel.dock, true);
}

export function isShown(panel: Panel): boolean {
  const { shown, front } = docks[panel.dock];
  return shown.value && front.value === panel.title;
}

export function setShown(dock: DockName, shown: boolean): void {
  docks[dock].shown.value = shown;
}
