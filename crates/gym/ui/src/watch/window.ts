/** Which ticks the timeline shows, and what the server says of them. */

import { computed, effect, signal } from "@preact/signals";
import { ArrowLeftToLine, ArrowRightToLine, Maximize2, ZoomIn, ZoomOut } from "lucide-preact";
import { tickRate } from "../play/state";
import type { Chart } from "../protocol/watch";
import { watchCommand } from "./commands";
import { playhead, seek, span, status } from "./state";

export interface Ticks {
  from: number;
  length: number;
}

const FIRST_SECONDS = 20;
const LEAST_TICKS = 12;
const ZOOM_STEP = 2;

const chosen = signal<Ticks | null>(null);
export const shown = computed(() => chosen.value ?? { from: 0, length: FIRST_SECONDS * tickRate.value });
/** It lags a little behind `shown`. */
export const chart = signal<Chart>({ lanes: [], pins: [] });

/** The first tick in which neither the run nor its ghost has anything to show. */
const reach = () => Math.max(span.peek().horizon, status.peek().ghost?.to ?? 0);

export function show(from: number, length: number): void {
  const fitting = Math.max(LEAST_TICKS, Math.min(length, Math.max(2 * reach(), FIRST_SECONDS * tickRate.peek())));
  chosen.value = { from: Math.max(span.peek().first, Math.min(from, reach() - fitting / 10)), length: fitting };
}

/** The tick `about` keeps its place. */
export function zoom(factor: number, about = playhead.peek()): void {
  const { from, length } = shown.peek();
  show(from, length * factor);
  show(about - ((about - from) / length) * shown.peek().length, shown.peek().length);
}

// It turns a page when the playhead leaves it, which is calmer than sliding.
effect(() => {
  const [tick, { from, length }] = [playhead.value, shown.peek()];
  if (tick + 1 <= from) show(tick - length * 0.6, length);
  else if (tick >= from + length) show(tick - length * 0.4, length);
});

export const zoomIn = watchCommand({
  title: "Zoom the timeline in",
  icon: ZoomIn,
  keys: ["+", "="],
  run: () => zoom(1 / ZOOM_STEP),
});
export const zoomOut = watchCommand({
  title: "Zoom the timeline out",
  icon: ZoomOut,
  keys: ["-"],
  run: () => zoom(ZOOM_STEP),
});
export const showAll = watchCommand({
  title: "Show the whole run",
  icon: Maximize2,
  run: () => show(0, (reach() - span.value.first) * 1.04),
});

/** The ticks at which a lane changes or has a pin. With none that way, it is on to the next page. */
function turningPoints(): number[] {
  const [{ lanes, pins }, { from, length }] = [chart.value, shown.value];
  const starts = lanes.flatMap((lane) => lane.stays.map((stay) => stay.from));
  return [from - 1, from + length + 1, ...starts, ...pins.map((pin) => pin.mark.tick)].sort((a, b) => a - b);
}

watchCommand({
  title: "Go to the previous change",
  icon: ArrowLeftToLine,
  keys: [";"],
  run: () => seek(turningPoints().findLast((tick) => tick < playhead.value) ?? 0),
});
watchCommand({
  title: "Go to the next change",
  icon: ArrowRightToLine,
  keys: ["'"],
  run: () => seek(turningPoints().find((tick) => tick > playhead.value) ?? Infinity),
});
