/** The run over time: a lane for each of the subject's trees, and one of events, faults and edits. */

import { computed, signal } from "@preact/signals";
import { Ellipsis } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../design/controls";
import { openMenu } from "../design/menu";
import { tickRate } from "../play/state";
import type { Pin, Stay } from "../protocol/watch";
import { isAttached, STAGE } from "../shell/attached";
import { CommandButton, isOffered, menuItem } from "../shell/commands";
import { subject } from "../shell/selection";
import { breakOnFaults, clearBreaks, dismissGhost } from "./commands";
import { usePolling } from "./polling";
import { chooseRecording, download, listRecordings } from "./recordings";
import { edition, lastName, path, playhead, seek, selectPath, span, status, watch } from "./state";
import { chart, show, showAll, shown, zoom, zoomIn, zoomOut } from "./window";

/** What is narrower than this many pixels is merged with its neighbours. */
const GRAIN = 6;
const LEAST_LABEL_GAP = 72;
/** Pixels from which a stay has room for its name. */
const LEAST_NAMED = 30;
const HUES = ["blue", "violet", "teal", "pink"];

/** Pixels. */
const width = signal(600);
const ghost = computed(() => status.value.ghost);
const differsAt = computed(() => ghost.value?.differs_at ?? null);
const hasGhost = computed(() => ghost.value !== null);
const keptFrom = computed(() => span.value.kept_from);
/** Stands still while the ticks that are being played are out of sight. */
const endInSight = computed(() => Math.min(span.value.end, Math.ceil(shown.value.from + shown.value.length)));

/** Where a tick begins, in pixels, or the nearer edge. */
function x(tick: number): number {
  const { from, length } = shown.value;
  return Math.max(-GRAIN, Math.min(((tick - from) / length) * width.value, width.value + GRAIN));
}

const at = (tick: number) => ({ left: `${x(tick + 0.5)}px` });

export function TimelineTools() {
  const more = () => [
    ...(isAttached ? [] : [...[listRecordings, chooseRecording, download].map(menuItem), "-" as const]),
    ...[breakOnFaults, clearBreaks, dismissGhost].filter(isOffered).map(menuItem),
  ];
  return (
    <>
      <CommandButton command={zoomOut} />
      <CommandButton command={zoomIn} />
      <CommandButton command={showAll} />
      <Button
        icon={Ellipsis}
        label={isAttached ? "Breakpoints" : "Recordings and breakpoints"}
        onClick={(event) => openMenu(event, more())}
      />
    </>
  );
}

export function Timeline() {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => (width.value = entry?.contentRect.width || width.peek()));
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);
  usePolling(
    () => {
      const [{ from, length }, columns] = [shown.value, Math.ceil(width.value / GRAIN)];
      const request = { subject: subject.value, from: Math.floor(from), to: Math.ceil(from + length), columns };
      return { request, changes: [edition.value, endInSight.value, hasGhost.value] };
    },
    async ({ request }) => (chart.value = (await watch.ask({ type: "chart", ...request })).chart),
  );

  const tickAt = ({ clientX }: MouseEvent) => {
    const [{ from, length }, left] = [shown.value, area.current?.getBoundingClientRect().left ?? 0];
    return from + (Math.max(0, Math.min(clientX - left, width.value - 1)) / width.value) * length;
  };
  const onPointerDown = (down: PointerEvent & { currentTarget: HTMLElement }) => {
    if (down.button !== 0) return;
    const { tick, path } = (down.target as HTMLElement).dataset;
    if (path) selectPath(path);
    seek(tick ? Number(tick) : tickAt(down));
    if (!tick) down.currentTarget.setPointerCapture(down.pointerId);
  };
  const onPointerMove = (move: PointerEvent & { currentTarget: HTMLElement }) => {
    if (move.currentTarget.hasPointerCapture(move.pointerId)) seek(tickAt(move));
  };
  const onWheel = (event: WheelEvent) => {
    const [{ from, length }, { deltaX, deltaY, shiftKey }] = [shown.value, event];
    event.preventDefault();
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY))
      show(from + ((deltaX || deltaY) / width.value) * length, length);
    else zoom(1.002 ** deltaY, tickAt(event));
  };

  const { lanes, pins } = chart.value;
  return (
    <div class={`timeline ${hasGhost.value ? "haunted" : ""}`}>
      <div class="timeline-rows">
        <div class="timeline-names">
          <span class="ruler" />
          <span>Events</span>
          {lanes.map(({ path }) => (
            <span key={path} class="tree ellipsis" data-tip={path}>
              {lastName(path)}
            </span>
          ))}
        </div>
        <div class="timeline-area" ref={area} {...{ onPointerDown, onPointerMove, onWheel }}>
          <Ruler />
          <div class="pins">
            {pins.map((pin) => (
              <PinMark key={`${pin.mark.kind} ${pin.mark.tick}`} pin={pin} />
            ))}
          </div>
          {lanes.map(({ path, stays, old_stays }) => (
            <figure key={path} class="tree" aria-label={path}>
              <Played>
                {stays.map((stay, place) => (
                  <StayBar key={place} stay={stay} />
                ))}
              </Played>
              <div class="old">
                {old_stays.map((stay, place) => (
                  <StayBar key={place} stay={stay} isOld />
                ))}
              </div>
            </figure>
          ))}
          {!subject.value && <p class="faint">Click an actor in {STAGE} to see what its trees did, and when.</p>}
          <Marks />
          <Playhead />
        </div>
      </div>
      <Scrubber />
    </div>
  );
}

/** Cuts the stays that have not ended off at the last tick, without drawing them again. */
function Played({ children }: { children: preact.ComponentChildren }) {
  return (
    <div class="played" style={{ width: `${Math.max(0, x(endInSight.value))}px` }}>
      {children}
    </div>
  );
}

function StayBar({ stay: { from, to, path: node, count }, isOld }: { stay: Stay; isOld?: boolean }) {
  // One that began out of sight hides its start, but not its name's margin.
  const [left, right] = [Math.max(-2, x(from)), x(to ?? (isOld ? (ghost.value?.to ?? from) : Infinity))];
  const hue = HUES[[...node].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 997, 0) % HUES.length];
  const isSelected = `${node}.`.startsWith(`${path.value}.`);
  const ticks = to === null ? `from tick ${from}` : to - from > 1 ? `ticks ${from} to ${to - 1}` : `tick ${from}`;
  return (
    <span
      class={`stay ${isSelected ? "selected" : ""}`}
      style={{ left: `${left}px`, width: `${Math.max(2, right - left - 1)}px`, "--hue": `var(--${hue})` }}
      data-path={node}
      data-tip={`${isOld ? "The old run: " : ""}${node}${count > 1 ? ` and ${count - 1} more` : ""}\n${ticks}`}
    >
      {!isOld && right - left > LEAST_NAMED && lastName(node)}
    </span>
  );
}

function PinMark({ pin: { mark, count } }: { pin: Pin }) {
  const text = `Tick ${mark.tick}: ${mark.text}${count > 1 ? `\nand ${count - 1} more` : ""}`;
  return (
    <span
      class={`pin ${mark.kind}`}
      role="img"
      aria-label={text}
      data-tip={text}
      data-tick={mark.tick}
      style={at(mark.tick)}
    />
  );
}

/** In minutes and seconds, or in ticks where a second is too long. */
function Ruler() {
  const [{ from, length }, rate] = [shown.value, tickRate.value];
  const seconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600].map((each) => each * rate);
  const gaps = [...[1, 2, 5, 10, 20].filter((ticks) => ticks < rate), ...seconds];
  const least = (length * LEAST_LABEL_GAP) / width.value;
  const gap = gaps.find((gap) => gap >= least) ?? Math.ceil(least / (3600 * rate)) * 3600 * rate;
  const ticks = Array.from({ length: Math.ceil(length / gap) }, (_, place) => (Math.ceil(from / gap) + place) * gap);
  const label = (tick: number) =>
    gap < rate ? tick : `${Math.floor(tick / rate / 60)}:${String((tick / rate) % 60).padStart(2, "0")}`;
  return (
    <div class="ruler" aria-hidden="true">
      {ticks.map((tick) => (
        <span key={tick} style={{ left: `${x(tick)}px` }}>
          {x(tick) < width.value - LEAST_LABEL_GAP / 2 && label(tick)}
        </span>
      ))}
    </div>
  );
}

function Marks() {
  const [tick, forgotten] = [differsAt.value, x(keptFrom.value)];
  return (
    <>
      {forgotten > 0 && (
        <div
          class="forgotten"
          style={{ width: `${forgotten}px` }}
          data-tip={isAttached ? "This has not been kept." : "Too long ago to list, but it can be shown."}
        />
      )}
      {tick !== null && (
        <div class="difference" style={at(tick)}>
          <span data-tick={tick}>differs</span>
        </div>
      )}
    </>
  );
}

function Playhead() {
  const left = x(playhead.value + 0.5);
  return (
    <>
      <div class="unplayed" style={{ left: `${x(endInSight.value)}px` }} />
      <div class="playhead" style={{ translate: `${left}px` }} />
    </>
  );
}

/** The whole run at once, and the way to scrub by keys. */
function Scrubber() {
  const { first, end } = span.value;
  const last = Math.max(first, end - 1);
  return (
    <label class="scrubber">
      <span class="faint">{isAttached ? "Kept ticks" : "Whole run"}</span>
      <input
        type="range"
        class="slider"
        style={{ "--share": `${(100 * (playhead.value - first)) / (last - first || 1)}%` }}
        aria-label="Tick"
        min={first}
        max={last}
        value={playhead.value}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="faint">{last}</span>
    </label>
  );
}
