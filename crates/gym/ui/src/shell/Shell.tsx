/** The one screen: a top bar, the view, and the docks around it. */

import {
  FileCode,
  type LucideIcon,
  PanelBottom,
  PanelLeft,
  PanelRight,
  SlidersHorizontal,
  Unplug,
} from "lucide-preact";
import { Keys } from "../design/controls";
import { Menus } from "../design/menu";
import { Toasts } from "../design/toast";
import { Tooltips } from "../design/tooltip";
import { Stage } from "../play/Stage";
import { GameName, Transport } from "../play/Transport";
import { Roster } from "../watch/Roster";
import { isAttached } from "./attached";
import { addCommand, CommandButton, onKeyDown } from "./commands";
import { connection } from "./connection";
import { Dock } from "./Dock";
import { Guide } from "./Guide";
import { openPalette, Palette } from "./Palette";
import { addPanel, type DockName, docks, setShown } from "./panels";
import { Slot } from "./slots";

function toggle(dock: DockName, title: string, icon: LucideIcon, keys: string) {
  const checked = () => docks[dock].shown.value;
  return addCommand({ title, group: "Panels", icon, keys: [keys], checked, run: () => setShown(dock, !checked()) });
}

const toggles = [
  toggle("left", "Left panel", PanelLeft, "Mod+B"),
  toggle("bottom", "Bottom panel", PanelBottom, "Mod+J"),
  toggle("right", "Right panel", PanelRight, "Mod+I"),
];
const toggleText = toggle("beside", "Text editor", FileCode, "Mod+E");

addPanel({
  title: "Inspector",
  dock: "right",
  order: 0,
  icon: SlidersHorizontal,
  Content: () => (
    <div class="inspector">
      <Slot name="inspector" />
      <Guide />
    </div>
  ),
});

addEventListener("keydown", onKeyDown);

export function Shell() {
  return (
    <>
      <header class="bar">
        <div>
          <img src="icon.svg" alt="" width={20} height={20} />
          <GameName />
          <Slot name="bar.start" />
        </div>
        <div>
          <Transport />
        </div>
        <div>
          <CommandButton command={openPalette} label={undefined}>
            Commands <Keys of="Mod+K" />
          </CommandButton>
          <CommandButton command={toggleText}>Text</CommandButton>
          <span class="toggles">
            {toggles.map((command) => (
              <CommandButton key={command.title} command={command} />
            ))}
          </span>
        </div>
      </header>
      <Stopped />
      <div class="across">
        <Dock name="left" />
        <div class="down">
          <main class="across">
            {isAttached ? <Roster /> : <Stage />}
            <Dock name="beside" />
          </main>
          <Dock name="bottom" />
        </div>
        <Dock name="right" />
      </div>
      <Slot name="dialogs" />
      <Palette />
      <Menus />
      <Tooltips />
      <Toasts />
    </>
  );
}

function Stopped() {
  if (connection.value !== "closed") return null;
  return (
    <p class="stopped" role="alert">
      <Unplug />
      <span>
        The Gym has stopped. Run {isAttached ? "your game" : <code>fight gym</code>} again, and open the address that it
        prints.
      </span>
    </p>
  );
}
