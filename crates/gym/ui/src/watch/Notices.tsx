/** What is not plain about the run, over the view: where it comes from, why it has paused, and its ghost. */

import {
  CircleCheck,
  CircleDot,
  CircleX,
  FileVideo,
  FlaskConical,
  Ghost,
  Hourglass,
  type LucideIcon,
  OctagonAlert,
  TriangleAlert,
  X,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, capitalised, Sentence } from "../design/controls";
import { PlaceLink } from "../play/Reports";
import type { GhostStatus, Mark, Source } from "../protocol/watch";
import { CommandButton, runCommand } from "../shell/commands";
import { dismissGhost, goToDifference, watchCommand } from "./commands";
import { seek, status, watch } from "./state";

const backToGame = watchCommand({
  title: "Back to the game",
  icon: X,
  enabled: () => status.value.source.type !== "game",
  run: () => watch.ask({ type: "close" }),
});

export function Notices() {
  const { source, opening, stop, ghost, losses } = status.value;
  return (
    <>
      {opening !== null && <Notice icon={Hourglass} name="Opening" title={`Opening ${opening}…`} />}
      {losses.length > 0 && <Losses key={losses.join()} losses={losses} />}
      {stop && (stop.kind === "entered" || stop.kind === "fault") && <Stop mark={stop} />}
      {ghost && <GhostNotice ghost={ghost} />}
      {source.type === "recording" && <RecordingNotice {...source} />}
      {source.type === "test" && <TestNotice {...source} />}
    </>
  );
}

interface NoticeProps {
  icon: LucideIcon;
  name: string;
  title: ComponentChildren;
  tone?: "error" | "warning" | "live" | "ghost";
  /** Under the title. */
  more?: string;
  children?: ComponentChildren;
}

function Notice({ icon: Icon, name, title, tone, more, children }: NoticeProps) {
  return (
    <section class={`notice ${tone ?? ""}`} aria-label={name} aria-live="polite">
      <Icon />
      <p class="spacer">
        {title}
        <span class="soft">{more && <Sentence text={more} />}</span>
      </p>
      {children}
    </section>
  );
}

function TickLink({ tick, onClick = () => seek(tick) }: { tick: number; onClick?(): unknown }) {
  return (
    <button type="button" class="link" onClick={onClick}>
      tick {tick}
    </button>
  );
}

function Stop({ mark: { kind, text, place } }: { mark: Mark }) {
  const isFault = kind === "fault";
  return (
    <Notice
      icon={isFault ? OctagonAlert : CircleDot}
      name="Paused"
      tone="error"
      title={<Sentence text={isFault ? "Paused by a fault" : `Paused: ${text}`} />}
      more={isFault ? capitalised(text) : undefined}
    >
      {place && <PlaceLink place={place} />}
    </Notice>
  );
}

function Losses({ losses }: { losses: string[] }) {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  const more = losses.map(capitalised).join("\n");
  return (
    <Notice icon={TriangleAlert} name="Not kept" tone="warning" title="The running game could not keep all" more={more}>
      <Button icon={X} label="Dismiss this" onClick={() => setRead(true)} />
    </Notice>
  );
}

function GhostNotice({ ghost: { differs_at, is_comparing, to, ways } }: { ghost: GhostStatus }) {
  const title =
    differs_at !== null ? (
      <>
        The ghost is the old run. It first differs at{" "}
        <TickLink tick={differs_at} onClick={() => runCommand(goToDifference)} />
      </>
    ) : (
      `The ghost is the old run. ${is_comparing ? "Comparing…" : `They are the same up to its end, at tick ${to - 1}`}`
    );
  return (
    <Notice icon={Ghost} name="Ghost" tone="ghost" title={title} more={ways[0]}>
      <CommandButton command={dismissGhost} icon={X} />
    </Notice>
  );
}

function RecordingNotice({ name, has_own_files, drift }: Extract<Source, { type: "recording" }>) {
  const files = has_own_files ? "It runs the files that it was made with, until you edit the game." : undefined;
  return (
    <Notice
      icon={FileVideo}
      name="Recording"
      tone={drift ? "warning" : undefined}
      title={name}
      more={drift ? `${capitalised(drift.text)}.` : files}
    >
      {drift && <TickLink tick={drift.tick} />}
      <CommandButton command={backToGame} />
    </Notice>
  );
}

function TestNotice({ name, verdict }: Extract<Source, { type: "test" }>) {
  const hasFailed = verdict?.kind === "failed";
  const outcome = verdict ? (
    <>
      {hasFailed ? "fails" : "passes"} at <TickLink tick={verdict.tick} />
    </>
  ) : (
    "has not ended"
  );
  return (
    <Notice
      icon={hasFailed ? CircleX : verdict ? CircleCheck : FlaskConical}
      name="Test"
      tone={hasFailed ? "error" : verdict ? "live" : undefined}
      title={
        <>
          “{name}” {outcome}
        </>
      }
      more={hasFailed ? verdict.text : undefined}
    >
      {verdict?.place && <PlaceLink place={verdict.place} />}
      <CommandButton command={backToGame} />
    </Notice>
  );
}
