/** The inspector's form for one track. */

import { ChevronLeft, Ellipsis, Replace } from "lucide-preact";
import { Button, Field, Section } from "../design/controls";
import { openMenu } from "../design/menu";
import type { Edge, EditValue, Palette, Trigger, TriggerKind, WrittenTrack } from "../protocol/edit";
import { report } from "../shell/connection";
import { AddCondition, Conditions, pickCondition } from "./Conditions";
import { Choice, TextInput, ValueInput } from "./inputs";
import { acts, pickWord } from "./Picker";
import { Problems } from "./Problems";
import { type EntryRow, selectedTrack } from "./rows";
import { apply, useAnswer } from "./state";
import { trackMenu } from "./tracks";
import { Doc, WordForm } from "./WordForm";

const TRIGGERS: [TriggerKind, string][] = [
  ["none", "Once"],
  ["every_tick", "On every tick"],
  ["every", "Every so often"],
  ["when", "When something comes true"],
  ["while", "While something holds"],
  ["on", "On an event"],
  ["exit", "When the branch is left"],
];

export function TrackForm({ row, track, all }: { row: EntryRow; track: WrittenTrack; all: WrittenTrack[] }) {
  const { id, form } = track;
  const palette = useAnswer({ type: "inspect", id })?.palette;
  const word = palette?.words.find((word) => word.key === form?.word);
  const replace = () =>
    pickWord(id, {
      title: "Replace the action",
      verb: "Replace",
      fits: acts,
      onPick: (action) => apply("Replace an action", { op: "set_action", id, action }),
    });
  return (
    <div class="forms">
      <section class="section head" aria-label="Track">
        <header>
          <Button icon={ChevronLeft} label={`Back to ${row.title}`} onClick={() => (selectedTrack.value = null)} />
          <h2 class="spacer ellipsis">
            <span class="faint">{row.title} / </span>
            {word?.name}
          </h2>
          <Button icon={Replace} label="Replace the action" onClick={() => replace().catch(report)} />
          <Button icon={Ellipsis} label="More" onClick={(event) => openMenu(event, trackMenu(track, all))} />
        </header>
        {word && <Doc text={word.doc} />}
        <Problems id={row.entry.id} />
      </section>
      {palette && word && form && word.parameters.length > 0 && (
        <Section title="Arguments">
          <WordForm
            key={word.key}
            word={word}
            given={form.arguments}
            palette={palette}
            onCommit={(name, value) => apply(`Change ${name}`, { op: "set_argument", id, term: null, name, value })}
          />
        </Section>
      )}
      {palette && <Timing track={track} palette={palette} />}
    </div>
  );
}

function Timing({ track, palette }: { track: WrittenTrack; palette: Palette }) {
  const { id, trigger, condition } = track;
  const kept = (edge: Edge | null) => edge && { code: edge.code };
  const typed = (text: string): EditValue | null =>
    /^\d{1,9}$/.test(text.trim()) ? { ticks: Number(text) } : text.trim() ? { code: text } : null;
  const edge = (label: string, end: "start" | "end", placeholder: string) => {
    const own = track[end];
    const set = (text: string) =>
      apply("Change a window", {
        op: "set_window",
        id,
        start: kept(track.start),
        end: kept(track.end),
        [end]: typed(text),
      });
    return (
      <Field label={label} tip="A tick, counted from when the branch is entered; or a time such as 0.25s; or a param.">
        <span class="value">
          <TextInput
            label={label}
            class="code"
            placeholder={placeholder}
            value={(own?.is_literal ? own.tick?.toString() : own?.code) ?? ""}
            onCommit={set}
          />
          <span class="faint unit">{own?.is_literal && !own.code.endsWith("t") && own.code}</span>
        </span>
      </Field>
    );
  };
  const set = (trigger: Trigger | null) => apply("Change a trigger", { op: "set_trigger", id, trigger });
  const choose = async (kind: string) => {
    if (kind === "when" || kind === "while") {
      const setTo = (value: EditValue) => set(kind === "when" ? { when: value } : { while: value });
      const code = condition.map((term) => term.code).join(" and ");
      return code && trigger !== "on" ? setTo({ code }) : pickCondition(id, setTo);
    }
    const others: Record<string, Trigger> = {
      every_tick: "every_tick",
      every: { every: { number: 1 } },
      on: { on: "Start" },
      exit: "exit",
    };
    return set(others[kind] ?? null);
  };
  const of = trigger === "while" ? "while" : "when";
  return (
    <>
      <Section title="Timing">
        {trigger !== "exit" && edge("From tick", "start", "The start")}
        {trigger !== "exit" && edge("Up to tick", "end", "No end")}
        <Field label="Runs">
          <Choice label="Runs" value={trigger} choices={TRIGGERS} onCommit={choose} />
        </Field>
        {trigger === "every" && (
          <Field label="Period">
            <ValueInput
              label="Period"
              ty="time"
              value={track.period}
              palette={palette}
              onCommit={(every) => set(every && { every })}
            />
          </Field>
        )}
        {trigger === "on" && (
          <Field label="Event">
            <Choice
              label="Event"
              value={track.event ?? ""}
              choices={palette.choices.event ?? []}
              onCommit={(on) => set({ on })}
            />
          </Field>
        )}
      </Section>
      {["when", "while", "on"].includes(trigger) && (
        <Section
          title={trigger === "while" ? "While" : "When"}
          actions={<AddCondition id={id} of={of} terms={condition} />}
        >
          <Conditions id={id} of={of} terms={condition} palette={palette} />
        </Section>
      )}
    </>
  );
}
