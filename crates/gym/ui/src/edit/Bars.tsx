/** The selected branch's tracks, as bars that are dragged to the tick. */

import { Plus } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button, Empty } from "../design/controls";
import { openMenu } from "../design/menu";
import { tickRate } from "../play/state";
import type { Edge, Word, WrittenTrack } from "../protocol/edit";
import { keysOf } from "../shell/commands";
import { report } from "../shell/connection";
import { latest } from "../shell/latest";
import { hasBody } from "./kinds";
import { selected, selectedTrack } from "./rows";
import { apply, newGesture, useAnswer } from "./state";
import { addTrack, selectTrack, trackMenu, trigger } from "./tracks";

/** Ticks. An end of `null` is none. */
type Window = { start: number; end: number | null };
type Grip = "start" | "end" | "both";

const COLOURS: Record<string, string> = { Cues: "blue", Combat: "pink", Flow: "violet", Drives: "teal", Body: "teal" };

export function BarTools() {
  const row = selected.value;
  if (!row || !hasBody(row.entry)) return null;
  return (
    <Button icon={Plus} onClick={() => addTrack(row).catch(report)}>
      Add a track to {row.title}
    </Button>
  );
}

export function Bars() {
  const row = selected.value;
  const answer = useAnswer(row && hasBody(row.entry) ? { type: "inspect", id: row.entry.id } : null);
  if (!row || !hasBody(row.entry)) return <Empty>Pick a node in the outline to see its tracks.</Empty>;
  const tracks = answer?.details?.tracks;
  if (!tracks) return null;
  if (tracks.length === 0) return <Empty>{row.title} has no tracks yet. A track is something that it does.</Empty>;

  const rate = tickRate.value;
  const last = Math.max(rate * 0.8, ...tracks.flatMap((track) => [track.start?.tick ?? 0, track.end?.tick ?? 0]));
  const step = [1, 2, 5, 10, 15, 30].find((step) => last / step <= 8) ?? rate * Math.ceil(last / 8 / rate);
  const span = Math.ceil((last * 1.2) / step) * step;
  return (
    <div class="bars" style={{ "--span": span, "--step": step }}>
      <div class="ruler" aria-hidden="true">
        <span class="faint">Ticks from entry</span>
        <div>
          {Array.from({ length: span / step }, (_, place) => (
            <span key={place} style={{ "--start": place * step }}>
              {place * step}
              {place > 0 && (place * step * 2) % rate === 0 && <small>{(place * step) / rate}s</small>}
            </span>
          ))}
        </div>
      </div>
      {tracks.map((track) => (
        <Lane
          key={track.id}
          track={track}
          all={tracks}
          span={span}
          word={answer.palette.words.find((word) => word.key === track.form?.word)}
        />
      ))}
    </div>
  );
}

function moved({ start, end }: Window, grip: Grip, by: number, span: number): Window {
  if (grip === "end") return { start, end: Math.max(start + 1, (end ?? span) + by) };
  const to = Math.max(0, grip === "start" && end !== null ? Math.min(start + by, end - 1) : start + by);
  return { start: to, end: grip === "both" && end !== null ? end + to - start : end };
}

function Lane({ track, all, span, word }: { track: WrittenTrack; all: WrittenTrack[]; span: number; word?: Word }) {
  const { id, label } = track;
  const written: Window = { start: track.start?.tick ?? 0, end: track.end?.tick ?? null };
  // The bar stays where it was put until the file's next version is shown.
  const [held, setHeld] = useState<{ window: Window; of: WrittenTrack | null } | null>(null);
  const { start, end } = held && (held.of === null || held.of === track) ? held.window : written;
  const gesture = useRef(0);
  const [send] = useState(() =>
    latest(async ({ start, end }: Window, track: WrittenTrack, gesture: number) => {
      const edge = (old: Edge | null, ticks: number | null) =>
        old && !old.is_literal ? { code: old.code } : ticks === null ? null : { ticks };
      try {
        await apply(
          "Change a window",
          { op: "set_window", id, start: edge(track.start, start), end: edge(track.end, end) },
          gesture,
        );
      } catch (error) {
        setHeld(null);
        throw error;
      }
    }),
  );
  const put = (window: Window) => {
    const isSame = window.start === written.start && window.end === written.end && !held;
    setHeld(isSame ? null : { window, of: track });
    if (!isSame) void send(window, track, gesture.current);
  };
  const canMove = (grip: Grip): boolean =>
    grip === "both"
      ? canMove("start") && canMove("end")
      : track.trigger !== "exit" && track[grip]?.is_literal !== false;

  const drag = (grip: Grip) => (down: PointerEvent & { currentTarget: HTMLElement }) => {
    down.stopPropagation();
    if (down.button !== 0) return;
    selectTrack(id);
    if (!canMove(grip)) return;
    const element = down.currentTarget;
    const perTick = (element.closest(".lane-time")?.clientWidth ?? span) / span;
    const by = (event: PointerEvent) => Math.round((event.x - down.x) / perTick);
    const at = (event: PointerEvent) => moved({ start, end }, grip, by(event), span);
    element.setPointerCapture(down.pointerId);
    element.onpointermove = (event) => setHeld({ window: by(event) ? at(event) : { start, end }, of: null });
    element.onpointerup = element.onpointercancel = (event) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      gesture.current = newGesture();
      if (event.type === "pointerup" && by(event) !== 0) put(at(event));
      else setHeld(null);
      gesture.current = 0;
    };
  };
  const nudge = (grip: Grip) => (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.defaultPrevented || !canMove(grip)) return;
    event.preventDefault();
    gesture.current ||= newGesture();
    put(moved({ start, end }, grip, by * (event.shiftKey ? 10 : 1), span));
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const item = trackMenu(track, all).find((item) => item.keys === keysOf(event));
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const next = { ArrowUp: previousElementSibling, ArrowDown: nextElementSibling }[keysOf(event)];
    if (item) item.run();
    else if (next) next.querySelector<HTMLElement>(".span")?.focus();
    else return;
    event.preventDefault();
  };
  const slider = (grip: Grip, name: string, now: number) =>
    ({
      role: "slider",
      tabIndex: 0,
      "aria-label": name,
      "aria-valuenow": now,
      "aria-valuemin": 0,
      "aria-valuemax": span,
      "aria-disabled": !canMove(grip),
      onPointerDown: drag(grip),
      onKeyDown: nudge(grip),
      onBlur: () => (gesture.current = 0),
    }) as const;

  const isExit = track.trigger === "exit";
  const isInstant = isExit || (word?.kind === "action" && track.trigger === "none" && end === null);
  const shape = isInstant ? "instant" : end === null ? "endless" : "";
  const bounds = {
    "--start": isExit ? span : start,
    "--end": end ?? span,
    "--colour": `var(--${COLOURS[word?.group ?? ""] ?? "text-soft"})`,
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a subgrid
    <div
      class={`lane ${selectedTrack.value === id ? "chosen" : ""}`}
      role="group"
      aria-label={label}
      style={bounds}
      onKeyDown={onKeyDown}
      onFocusIn={() => (selectedTrack.value = id)}
      onContextMenu={(event) => {
        selectTrack(id);
        openMenu(event, trackMenu(track, all));
      }}
    >
      <button type="button" class="lane-name ellipsis" tabIndex={-1} data-tip={label} onClick={() => selectTrack(id)}>
        {label}
      </button>
      <div class="lane-time">
        <div class={`span ${shape}`} {...slider("both", "Window", start)}>
          {!isInstant && <span class="grip start" {...slider("start", "Start", start)} />}
          {!isInstant && (
            <span class="ellipsis">
              {track.start || held
                ? `${edgeName(track.start, start)}–${end === null ? "" : edgeName(track.end, end)} `
                : ""}
              {trigger(track)}
            </span>
          )}
          {!isInstant && <span class="grip end" {...slider("end", "End", end ?? span)} />}
        </div>
        {isInstant && (
          <span class={`instant-name ${isExit ? "exit" : ""}`}>
            {isExit ? "on exit" : edgeName(track.start, start)}
          </span>
        )}
      </div>
    </div>
  );
}

function edgeName(edge: Edge | null, tick: number): string {
  return edge && !edge.is_literal ? edge.code : String(tick);
}
