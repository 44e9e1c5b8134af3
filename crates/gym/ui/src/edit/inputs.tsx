/** Controls for one value. Which one is shown follows from the value's type alone. */

import { SquareFunction } from "lucide-preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../design/controls";
import { toast } from "../design/toast";
import { level } from "../play/state";
import type { EditValue, Palette, Written } from "../protocol/edit";
import { report } from "../shell/connection";

interface TextProps {
  label: string;
  value: string;
  /** If it rejects, the typed text stays and is marked. */
  onCommit(text: string): unknown;
  placeholder?: string;
  class?: string;
  /** Then Enter starts a line, and Ctrl+Enter commits. */
  isMultiline?: boolean;
  suggestions?: string[];
}

/** Commits on Enter and on leaving, and goes back on Escape. It never overwrites a change made while it was typed in. */
export function TextInput({ label, value, onCommit, suggestions, ...rest }: TextProps) {
  const [draft, setDraft] = useState<{ text: string; from: string; state: "typed" | "sent" | "refused" } | null>(null);
  const sent = useRef<typeof draft>(null);
  const list = useId();
  // What has been sent is shown until the file's value has caught up.
  const shown = draft && (draft.state !== "sent" || draft.from === value) ? draft : null;
  const send = async (text: string) => {
    const next = { text, from: value, state: "sent" as const };
    setDraft(next);
    try {
      await onCommit(text);
      setTimeout(() => setDraft((now) => (now === next ? null : now)), 1000);
    } catch (error) {
      setDraft({ ...next, state: "refused" });
      report(error);
    }
  };
  const commit = (text: string) => {
    if (text === value) return setDraft(null);
    if ((shown && shown.state !== "typed") || (shown && sent.current === shown)) return;
    sent.current = shown;
    if (!shown || shown.from === value) return void send(text);
    setDraft(null);
    const action = { title: `Use “${text.slice(0, 16)}”`, run: () => send(text) };
    toast(`${label} was changed to \`${value}\` elsewhere while you typed.`, { kind: "error", action });
  };
  const isMultiline = rest.isMultiline || value.includes("\n");
  type Element = { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const common = {
    class: `input ${rest.class ?? ""}`,
    "aria-label": label,
    "aria-invalid": shown?.state === "refused",
    placeholder: rest.placeholder,
    spellcheck: false,
    value: shown?.text ?? value,
    onInput: (event: Element) =>
      setDraft({
        text: event.currentTarget.value,
        from: shown?.state === "typed" ? shown.from : value,
        state: "typed",
      }),
    onBlur: (event: Element) => commit(event.currentTarget.value),
    onKeyDown(event: KeyboardEvent & Element) {
      if (event.key === "Enter" && (!isMultiline || event.ctrlKey || event.metaKey)) {
        commit(event.currentTarget.value);
        if (isMultiline) event.preventDefault();
      } else if (event.key === "Escape" && shown) {
        event.preventDefault();
        setDraft(null);
      }
    },
  };
  if (isMultiline) return <textarea {...common} />;
  return (
    <>
      <input {...common} autocomplete="off" list={suggestions?.length ? list : undefined} />
      {suggestions?.length ? (
        <datalist id={list}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      ) : null}
    </>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** Each is its own title, or a value and a title. */
  choices: (string | [string, string])[];
  /** What no choice is called, if that is allowed. */
  none?: string;
  onCommit(value: string): unknown;
}

/** With more choices than this, they are only listed once the control is used. */
const MANY = 200;

export function Choice({ label, value, choices, none, onCommit }: ChoiceProps) {
  const [isUsed, setUsed] = useState(false);
  const pairs = (isUsed || choices.length <= MANY ? choices : []).map((it) => (typeof it === "string" ? [it, it] : it));
  if (!pairs.some(([own]) => own === value) && (value || none === undefined))
    pairs.unshift([value, value || "Choose…"]);
  if (none !== undefined) pairs.unshift(["", none]);
  return (
    <select
      class={`input ${value ? "" : "unset"}`}
      aria-label={label}
      value={value}
      onFocus={() => setUsed(true)}
      onPointerEnter={() => setUsed(true)}
      onChange={async ({ currentTarget: select }) => {
        try {
          await onCommit(select.value);
        } catch (error) {
          select.value = value;
          report(error);
        }
      }}
    >
      {pairs.map(([own, title]) => (
        <option key={own} value={own}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function Check(props: { label: string; tip?: string; value: boolean; onCommit(value: boolean): unknown }) {
  const toggle = async ({ currentTarget: box }: { currentTarget: HTMLInputElement }) => {
    try {
      await props.onCommit(box.checked);
    } catch (error) {
      box.checked = props.value;
      report(error);
    }
  };
  return (
    <label class="check" data-tip={props.tip}>
      <input type="checkbox" checked={props.value} onChange={toggle} />
      {props.label}
    </label>
  );
}

/** The texts that name something in the level, with what the level has. */
const LEVEL_NAMES: Record<string, () => string[] | undefined> = {
  marker_name: () => level.value?.markers.map((marker) => marker.name),
  marker_group: () => level.value?.markers.map((marker) => marker.group),
  zone_name: () => level.value?.zones.map((zone) => zone.name),
  rail_name: () => level.value?.rails.map((rail) => rail.name),
};

const UNITS: Record<string, string> = { time: "s", angle: "deg" };
const WANTED: Record<string, string> = {
  num: "a number",
  time: "seconds",
  angle: "degrees",
  vec: "vec(x, y, z)",
  place: "an actor or a vec",
  bool: "a condition",
  any: "a value",
};
const NUMBERS = ["num", "time", "angle"];

/** A bare number that is typed for a time or an angle has the unit of the one before it. */
export function withUnit(text: string, ty: string, old?: Written | null): string {
  const code = text.trim().replace(/^(-?)\./, "$10.");
  return /^-?\d+(\.\d+)?$/.test(code) ? code + (old?.unit ?? UNITS[ty] ?? "") : code;
}

/** The words that give a value of some type, and need no argument. */
function valuesOf(ty: string, palette: Palette): string[] {
  const isActor = (each: string) => each === "actor" || palette.choices.type?.includes(each);
  const fits = (gives: string) =>
    gives === ty ||
    (NUMBERS.includes(gives) && NUMBERS.includes(ty)) ||
    ((ty === "place" || ty === "receiver" || isActor(ty)) && isActor(gives)) ||
    (ty === "place" && gives === "vec");
  const words = palette.words.filter((word) => word.kind === "variable" || word.kind === "query");
  const bare = words.filter((word) => word.gives && fits(word.gives) && word.parameters.every((it) => it.default));
  return [...(ty === "receiver" ? ["all"] : []), ...bare.map((word) => word.name)];
}

interface ValueProps {
  label: string;
  ty: string;
  value: Written | null | undefined;
  /** What it is when it is left out; without this it must be given. */
  fallback?: string | null;
  palette: Palette;
  /** The second is the same value as a form shows it. */
  onCommit(value: EditValue | null, shown: Written | null): unknown;
}

export function ValueInput({ label, ty, value, fallback, palette, onCommit }: ValueProps) {
  const [wantsCode, setWantsCode] = useState(false);
  const [choices, code] = [palette.choices[ty], value?.code ?? ""];
  const commit = (code: string) => (code ? onCommit({ code }, { code }) : onCommit(null, null));
  if (ty === "lua" || ty === "code") {
    return <TextInput label={label} class="code" isMultiline value={code} onCommit={commit} />;
  }
  if (choices && (ty === "branch" || ty === "variable")) {
    return <Choice label={label} value={code} choices={choices} onCommit={commit} />;
  }

  const isText = ty === "text" || ty in LEVEL_NAMES;
  const canBePlain = !value || (isText ? value.text !== undefined : choices?.includes(code));
  const isPlain = (isText || choices) && canBePlain && !wantsCode;
  const commitText = (text: string) =>
    text || !fallback ? onCommit({ message: text }, { code: JSON.stringify(text), text }) : onCommit(null, null);
  return (
    <span class="value">
      {!isPlain ? (
        <TextInput
          label={label}
          class="code"
          value={code}
          placeholder={fallback ?? WANTED[ty] ?? ty}
          suggestions={valuesOf(ty, palette)}
          onCommit={(text) => commit(withUnit(text, ty, value))}
        />
      ) : choices ? (
        <Choice label={label} value={code} choices={choices} none={fallback ?? undefined} onCommit={commit} />
      ) : (
        <TextInput
          label={label}
          value={value?.text ?? ""}
          placeholder={fallback?.replace(/^"|"$/g, "") ?? "text"}
          suggestions={[...new Set(LEVEL_NAMES[ty]?.())].filter(Boolean)}
          onCommit={commitText}
        />
      )}
      {(isText || choices) && (
        <Button
          icon={SquareFunction}
          label="Work it out with an expression"
          tabIndex={-1}
          pressed={!isPlain}
          disabled={!canBePlain}
          onClick={() => setWantsCode(!wantsCode)}
        />
      )}
    </span>
  );
}
