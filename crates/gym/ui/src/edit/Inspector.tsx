/** The forms for what is selected in the outline. */

import { Ellipsis, Plus } from "lucide-preact";
import { Button, Field, Section } from "../design/controls";
import { openMenu } from "../design/menu";
import { game } from "../play/state";
import type { Clause, Details, Entry, Palette } from "../protocol/edit";
import { menuItem } from "../shell/commands";
import { report } from "../shell/connection";
import { showInText } from "../shell/selection";
import { addFormula, addParam, addVariable, bind } from "./adding";
import { AddCondition, Conditions } from "./Conditions";
import { Check, Choice, TextInput } from "./inputs";
import { canHold, hasBody, KINDS } from "./kinds";
import { rename, rowMenu } from "./operations";
import { Problems } from "./Problems";
import { type EntryRow, selected, selectedTrack } from "./rows";
import { SendersAndHearers } from "./SendersAndHearers";
import { apply, change, useAnswer } from "./state";
import { TrackForm } from "./TrackForm";
import { addTrack, selectTrack, timing } from "./tracks";
import { Value } from "./Values";
import { WordForm } from "./WordForm";

export function Inspector() {
  const row = selected.value;
  const answer = useAnswer(row && { type: "inspect", id: row.entry.id });
  if (!row) return null;
  const { entry } = row;
  const track = answer?.details?.tracks.find((track) => track.id === selectedTrack.value);
  if (track && answer?.details) return <TrackForm key={track.id} row={row} track={track} all={answer.details.tracks} />;
  return (
    <div class="forms" key={entry.id}>
      <Head entry={entry} />
      {entry.variable && (
        <Section title="Value">
          <Value entry={entry} />
        </Section>
      )}
      {entry.kind === "input" && <InputKeys entry={entry} />}
      {entry.kind === "event" && <Uses name={entry.name} />}
      {answer?.details && <Header entry={entry} details={answer.details} palette={answer.palette} />}
      {answer?.details && hasBody(entry) && <Body row={row} details={answer.details} />}
    </div>
  );
}

function Head({ entry }: { entry: Entry }) {
  const { id, kind, name, place } = entry;
  const { title, icon: Icon } = KINDS[kind];
  return (
    <section class={`section head ${kind}`} aria-label={title}>
      <header>
        <Icon />
        {kind === "use" ? (
          <h2 class="spacer">{name}</h2>
        ) : (
          <TextInput label="Name" class="title" value={name} onCommit={(name) => rename(entry, name.trim())} />
        )}
        <Button icon={Ellipsis} label="More" onClick={(event) => openMenu(event, rowMenu())} />
      </header>
      <p class="faint ellipsis">
        {title} in{" "}
        <button type="button" class="link" onClick={() => showInText(place)}>
          {place.file}:{place.line}
        </button>
      </p>
      {kind !== "use" && (
        <TextInput
          label="Note"
          class="note"
          isMultiline
          placeholder="Add a note"
          value={entry.doc ?? ""}
          onCommit={(doc) => apply(`Describe ${name}`, { op: "set_doc", id, doc })}
        />
      )}
      <Problems id={id} />
    </section>
  );
}

const ORDERS: [string, string][] = [
  ["best", "Highest weight first"],
  ["random", "Drawn by weight"],
];

function Header({ entry, details, palette }: { entry: Entry; details: Details; palette: Palette }) {
  const [{ id, kind }, { header, form }] = [entry, details];
  const set = (clause: Clause, code: string | null) =>
    apply(`Change ${entry.name}`, { op: "set_clause", id, clause, value: code === null ? null : { code } });
  const choice = (
    label: string,
    clause: "base" | "for" | "on" | "then" | "else",
    ty: string,
    none: string | undefined,
    tip: string,
  ) => (
    <Field label={label} tip={tip}>
      <Choice
        label={label}
        value={header[clause] ?? ""}
        choices={palette.choices[ty] ?? []}
        none={none}
        onCommit={(code) => set(clause, code || null)}
      />
    </Field>
  );
  const flag = (label: string, clause: "reactive" | "interrupts", tip: string) => (
    <Check label={label} tip={tip} value={header[clause]} onCommit={(on) => set(clause, on ? "" : null)} />
  );
  const isTried = kind === "bank" || kind === "node";
  const part = palette.words.find((word) => word.key === form?.word);
  const order = header.best ? "best" : header.random ? "random" : "";
  return (
    <>
      {part && form && part.parameters.length > 0 && (
        <Section title="Arguments">
          <WordForm
            word={part}
            given={form.arguments}
            palette={palette}
            onCommit={(name, value) => apply(`Change ${name}`, { op: "set_argument", id, term: null, name, value })}
          />
        </Section>
      )}
      {kind === "actor" && (
        <div class="section">{choice("Based on", "base", "type", "Nothing", "It has all that its base has.")}</div>
      )}
      {kind === "bot" && (
        <div class="section">{choice("Plays", "for", "type", undefined, "The actor whose inputs it works.")}</div>
      )}
      {isTried && (
        <>
          <Section title="Starts when" actions={<AddCondition id={id} of="when" terms={details.when} />}>
            {choice("On event", "on", "event", "None needed", "It is only tried on a tick when this event comes.")}
            <Conditions id={id} of="when" terms={details.when} palette={palette} />
          </Section>
          <Section title="Lasts while" actions={<AddCondition id={id} of="while" terms={details.while} />}>
            <Conditions id={id} of="while" terms={details.while} palette={palette} />
          </Section>
        </>
      )}
      {(isTried || ["ai", "motion", "bot"].includes(kind)) && (
        <Section title="Flow">
          {kind !== "node" && (
            <Field label="Order" tip="The order in which its branches are tried.">
              <Choice
                label="Order"
                value={order}
                choices={ORDERS}
                none="From the top down"
                onCommit={(next) => set((next || order) as Clause, next ? "" : null)}
              />
            </Field>
          )}
          {isTried && (
            <>
              {choice("When done", "then", "branch", "Look again", "Where to go when it has run its course.")}
              {choice(
                "If broken off",
                "else",
                "branch",
                "Look again",
                "Where to go when a track fails, or its while stops holding.",
              )}
              <Field
                label="Weight"
                tip="For a bank that goes by weight. A branch whose weight is not above 0 is passed over."
              >
                <TextInput
                  label="Weight"
                  class="code"
                  placeholder="1"
                  value={header.weight ?? ""}
                  onCommit={(code) => set("weight", code.trim() || null)}
                />
              </Field>
            </>
          )}
          {kind === "node"
            ? flag("Interrupts", "interrupts", "Puts what was running aside, and takes it up again afterwards.")
            : flag("Reactive", "reactive", "A branch that outranks the running one takes over as soon as it can.")}
        </Section>
      )}
    </>
  );
}

function Body({ row, details }: { row: EntryRow; details: Details }) {
  const { entry } = row;
  const values = entry.children.filter((child) => ["param", "var", "let", "action"].includes(child.kind));
  const adding = [addVariable, ...(canHold(entry, "param") ? [addParam] : []), addFormula];
  return (
    <>
      <Section
        title="Tracks"
        actions={<Button icon={Plus} label="Add a track" onClick={() => addTrack(row).catch(report)} />}
      >
        {details.tracks.map((track) => (
          <button key={track.id} type="button" class="item" onClick={() => selectTrack(track.id)}>
            <span class="ellipsis">{track.label}</span>
            <span class="faint ellipsis">{timing(track)}</span>
          </button>
        ))}
      </Section>
      <Section
        title="Values"
        actions={<Button icon={Plus} label="Add a value" onClick={(event) => openMenu(event, adding.map(menuItem))} />}
      >
        {values.map((value) => (
          <Value key={value.id} entry={value} />
        ))}
      </Section>
    </>
  );
}

function InputKeys({ entry: { name } }: { entry: Entry }) {
  const control = game.value?.rules?.controls.find((control) => control.input === name);
  const sets = (up: string[]) => up.map((key) => ({ W: "WASD", Up: "Arrows" })[key] ?? key);
  const keys = control?.type === "stick" ? sets(control.ways[0]) : (control?.keys ?? []);
  return (
    <Section title="Keyboard">
      <Field label="Keys" tip="Such as J, Space or MouseLeft; for a stick, WASD or Arrows.">
        <TextInput
          label="Keys"
          value={keys.join(", ")}
          onCommit={(keys) => change(`Bind ${name}`, { config: [bind(name, keys)] })}
        />
      </Field>
    </Section>
  );
}

function Uses({ name }: { name: string }) {
  const event = useAnswer({ type: "events" })?.events.find((event) => event.name === name);
  return event ? <SendersAndHearers event={event} /> : null;
}
