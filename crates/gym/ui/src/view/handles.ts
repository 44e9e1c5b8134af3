/** Points in the world that can be picked and dragged. Each is a button over the picture, so keys work too. */

import { Box2, Plane, Vector2, Vector3 } from "three";
import { LETTER, LINE } from "./labels";
import type { Rig } from "./rig";
import type { Point } from "./view";

export interface Handle {
  /** Says which is which from one call of `setHandles` to the next. */
  id: string;
  /** Its name, shown beside it. */
  label: string;
  position: Point;
  selected?: boolean;
  /** As in CSS. */
  colour?: string;
  onSelect?(): void;
  /** At the end of a drag, and for each arrow key, Page Up and Page Down. */
  onDrop?(to: Point): void;
  /** The Delete key. */
  onDelete?(): void;
  onMenu?(event: MouseEvent): void;
}

/** Metres. */
const NUDGES: Record<string, Point> = {
  ArrowLeft: [-0.5, 0, 0],
  ArrowRight: [0.5, 0, 0],
  ArrowUp: [0, 0, -0.5],
  ArrowDown: [0, 0, 0.5],
  PageUp: [0, 0.5, 0],
  PageDown: [0, -0.5, 0],
};

/** Pixels that a pointer may wander in a click. */
export const CLICK_SLACK = 4;

class Knob {
  readonly element = document.createElement("button");
  private readonly label = this.element.appendChild(document.createElement("span"));
  private drag: { at: Vector3; last: PointerEvent; hasMoved: boolean } | null = null;

  constructor(
    public handle: Handle,
    private readonly rig: Rig,
  ) {
    const { element } = this;
    element.className = "view-handle";
    element.onclick = () => this.handle.onSelect?.();
    element.oncontextmenu = (event) => this.handle.onMenu?.(event);
    element.onpointerdown = (event) => {
      if (event.button !== 0) return;
      this.drag = { at: new Vector3(...this.handle.position), last: event, hasMoved: false };
      element.setPointerCapture(event.pointerId);
    };
    element.onpointermove = (event) => this.move(event);
    element.onpointerup = () => {
      const { drag } = this;
      this.drag = null;
      if (drag?.hasMoved) this.handle.onDrop?.(drag.at.toArray());
    };
    element.onpointercancel = () => this.giveUp();
    element.onkeydown = (event) => this.press(event);
  }

  get isDragged(): boolean {
    return this.drag !== null;
  }

  /** Says where it is, if in sight. */
  place(): Vector2 | null {
    const { handle, element } = this;
    const at = this.rig.project(this.drag?.at ?? new Vector3(...handle.position));
    element.hidden = !at;
    if (at) element.style.translate = `${at.x}px ${at.y}px`;
    if (this.label.textContent !== handle.label) this.label.textContent = handle.label;
    element.ariaPressed = String(handle.selected ?? false);
    element.style.color = handle.colour ?? "";
    return at;
  }

  private move(event: PointerEvent) {
    const { drag, rig } = this;
    if (!drag || (!drag.hasMoved && Math.hypot(event.x - drag.last.x, event.y - drag.last.y) < CLICK_SLACK)) return;
    const normal = event.shiftKey ? rig.ahead() : new Vector3(0, 1, 0);
    const plane = new Plane().setFromNormalAndCoplanarPoint(normal, drag.at);
    const [from, to] = [drag.last, event].map((each) => rig.ray(each).intersectPlane(plane, new Vector3()));
    if (!from || !to) return;
    drag.at.add(to.sub(from).multiply(event.shiftKey ? new Vector3(0, 1, 0) : new Vector3(1, 0, 1)));
    drag.last = event;
    drag.hasMoved = true;
    this.place();
  }

  private giveUp() {
    this.drag = null;
    this.place();
  }

  private press(event: KeyboardEvent) {
    const nudge = NUDGES[event.key];
    if (nudge) this.handle.onDrop?.(new Vector3(...this.handle.position).add(new Vector3(...nudge)).toArray());
    else if (event.key === "Delete" || event.key === "Backspace") this.handle.onDelete?.();
    else if (event.key === "Escape" && this.drag) this.giveUp();
    else return;
    event.preventDefault();
  }
}

export class Handles {
  private knobs = new Map<string, Knob>();

  constructor(
    private readonly layer: HTMLElement,
    private readonly rig: Rig,
  ) {}

  get isDragging(): boolean {
    return [...this.knobs.values()].some((knob) => knob.isDragged);
  }

  set(handles: Handle[]): void {
    const old = this.knobs;
    this.knobs = new Map();
    for (const handle of handles) {
      const knob = old.get(handle.id) ?? new Knob(handle, this.rig);
      if (!old.delete(handle.id)) this.layer.append(knob.element);
      knob.handle = handle;
      this.knobs.set(handle.id, knob);
    }
    for (const knob of old.values()) knob.element.remove();
    this.place();
  }

  /** A name that would run into an earlier one is shown only while its handle is in hand. */
  place(): void {
    const named: Box2[] = [];
    for (const knob of this.knobs.values()) {
      const at = knob.place();
      if (!at) continue;
      const box = new Box2(at, new Vector2(at.x + 16 + knob.handle.label.length * LETTER, at.y + LINE));
      const isCrowded = named.some((other) => other.intersectsBox(box));
      knob.element.classList.toggle("view-crowded", isCrowded);
      if (!isCrowded) named.push(box);
    }
  }
}
