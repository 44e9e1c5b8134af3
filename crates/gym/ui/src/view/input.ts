/** A person's keys and gamepad, as a game's buttons and sticks. */

import type { Control } from "../protocol/view";
import type { View } from "./view";

/** Where input goes. It is told only of changes. */
export interface Seat {
  /** A person has begun to work a control. */
  touch(): void;
  button(input: string, down: boolean): void;
  /** As the game takes it: the camera's turn has been applied. */
  stick(input: string, x: number, z: number): void;
}

/** The buttons of a standard gamepad that a game's buttons get, in the order that it declares them. */
export const PAD_BUTTONS = Object.entries({ A: 0, X: 2, B: 1, Y: 3, RB: 5, LB: 4, RT: 7, LT: 6, LS: 10, RS: 11 });
/** Up, left, down and right on its cross, which works the first stick too. */
const PAD_CROSS = [12, 14, 13, 15];
const DEAD_ZONE = 0.18;

const MOUSE = ["MouseLeft", "MouseMiddle", "MouseRight"];
const MODIFIERS = ["Shift", "Ctrl", "Alt"];

/** A key by the name that `fight.toml` has for it. */
function nameOf({ code }: KeyboardEvent): string {
  return code
    .replace(/^(Key|Digit|Arrow)/, "")
    .replace(/^(Shift|Control|Alt)(Left|Right)$/, "$1")
    .replace("Control", "Ctrl");
}

export class Input {
  private controls: Control[] = [];
  private readonly keys = new Set<string>();
  /** What the seat was last told of each input that is not at rest. */
  private readonly told = new Map<string, string>();
  private isSeated = true;
  private wasPadInUse = false;

  /** Keys count while the view has the focus, and a gamepad while the page has. */
  constructor(
    private readonly view: View,
    private readonly seat: Seat,
  ) {
    const { element } = view;
    element.addEventListener("keydown", (event) => {
      const isShortcut = (event.ctrlKey && !this.has("Ctrl")) || (event.altKey && !this.has("Alt")) || event.metaKey;
      if (event.target === element && !isShortcut) this.press(nameOf(event), event);
    });
    element.addEventListener("keyup", (event) => this.release(nameOf(event)));
    // Of the mouse's own events, one comes for each button. Alt keeps a click for the view itself.
    element.addEventListener("mousedown", (event) => {
      if (event.target === element && !event.altKey) this.press(MOUSE[event.button] ?? "", event);
    });
    addEventListener("mouseup", (event) => this.release(MOUSE[event.button] ?? ""));
    element.addEventListener("blur", () => this.release(...this.keys));
    view.claimsButton = (button) => this.has(MOUSE[button] ?? "");
    this.poll();
  }

  /** For a new game, or a new run: whatever is held is told again. */
  setControls(controls: Control[]): void {
    this.controls = controls;
    for (const input of this.told.keys()) {
      if (controls.some((control) => control.input === input)) this.told.set(input, "unknown");
      else this.told.delete(input);
    }
  }

  /** While another has the seat, all is at rest until the person touches a control. */
  setSeated(isSeated: boolean): void {
    this.isSeated = isSeated;
    if (!isSeated) this.keys.clear();
    this.update();
  }

  private has(key: string): boolean {
    return this.controls.some((control) =>
      (control.type === "button" ? control.keys : control.ways.flat()).includes(key),
    );
  }

  private press(key: string, event: Event) {
    if (!this.has(key)) return;
    if (event instanceof KeyboardEvent) event.preventDefault();
    if (this.keys.has(key)) return;
    this.keys.add(key);
    // A modifier may be the start of a shortcut.
    if (!MODIFIERS.includes(key)) this.touch();
    this.update();
  }

  private release(...keys: string[]) {
    for (const key of keys) this.keys.delete(key);
    this.update();
  }

  private touch() {
    this.isSeated = true;
    this.seat.touch();
  }

  /** A gamepad has no events, and a held stick must turn with the camera. */
  private poll() {
    this.update();
    setTimeout(() => this.poll(), this.keys.size > 0 || gamepad() ? 8 : 100);
  }

  private update() {
    const pad = gamepad();
    const onPad = (button: number | undefined) => pad?.buttons[button ?? -1]?.pressed ?? false;
    const onKeys = (keys: string[]) => keys.some((key) => this.keys.has(key));
    const buttons = this.controls.filter((control) => control.type === "button");
    const sticks = this.controls.filter((control) => control.type === "stick");
    const tilts = sticks.map((_, place) => tiltOf(pad, place));
    const isPadInUse =
      tilts.flat().some(Boolean) || [...PAD_CROSS, ...buttons.map((_, place) => PAD_BUTTONS[place]?.[1])].some(onPad);
    if (isPadInUse && !this.wasPadInUse) this.touch();
    this.wasPadInUse = isPadInUse;

    buttons.forEach(({ input, keys }, place) => {
      const down = this.isSeated && (onKeys(keys) || onPad(PAD_BUTTONS[place]?.[1]));
      if (this.changes(input, down ? "down" : undefined)) this.seat.button(input, down);
    });
    sticks.forEach(({ input, ways }, place) => {
      const held = ways.map((keys, way) => Number(onKeys(keys) || (place === 0 && onPad(PAD_CROSS[way]))));
      const [[up = 0, left = 0, down = 0, right = 0], [padRight = 0, padUp = 0] = []] = [held, tilts[place]];
      const turned = this.isSeated ? this.view.stickFor(right - left + padRight, up - down + padUp) : [0, 0];
      const [x = 0, z = 0] = turned.map((part) => Math.round(part * 100) / 100);
      if (this.changes(input, x || z ? `${x} ${z}` : undefined)) this.seat.stick(input, x, z);
    });
  }

  private changes(input: string, state: string | undefined): boolean {
    const before = this.told.get(input);
    if (state) this.told.set(input, state);
    else this.told.delete(input);
    return state !== before;
  }
}

function gamepad(): Gamepad | undefined {
  return (document.hasFocus() && navigator.getGamepads().find((pad) => pad?.connected)) || undefined;
}

/** Right and up, rising from 0 at the edge of the dead zone. */
function tiltOf(pad: Gamepad | undefined, stick: number): [number, number] {
  const [right = 0, down = 0] = stick < 2 ? (pad?.axes.slice(2 * stick) ?? []) : [];
  const length = Math.hypot(right, down);
  const scale = length > DEAD_ZONE ? (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  return [right * scale, -down * scale];
}
