/** Params as sliders, and variables and formulas as fields. */

import { Ellipsis, FileCode, Pencil, Ruler, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button, Empty, SearchBox, Section } from "../design/controls";
import { openMenu } from "../design/menu";
import { tickRate } from "../play/state";
import type { Entry, Written } from "../protocol/edit";
import { report } from "../shell/connection";
import { latest } from "../shell/latest";
import { branch, showInText } from "../shell/selection";
import { ask } from "./Dialog";
import { Check, TextInput, withUnit } from "./inputs";
import { remove, rename } from "./operations";
import { apply, newGesture, outline, settled } from "./state";

function menu(entry: Entry) {
  const { id, name, variable } = entry;
  const askName = () =>
    ask(
      `Rename ${name}`,
      "Every use of it is renamed too.",
      { name: { label: "Name", value: name } },
      (answers) => rename(entry, answers.name),
      "Rename",
    );
  const askLimits = () => {
    const [low, high] = ["Least", "Most"].map((label, end) => ({
      label,
      value: variable?.range?.[end]?.code,
      placeholder: "No limit",
    }));
    const limit = (text: string) => ({ code: withUnit(text, variable?.ty ?? "", variable?.value) });
    if (!low || !high) return;
    ask(
      `Limits of ${name}`,
      "The slider and the tuner stay between these.",
      { low, high },
      ({ low, high }) =>
        apply(`Limit ${name}`, { op: "set_range", id, range: low || high ? [limit(low), limit(high)] : null }),
      "Set",
    );
  };
  return [
    { title: "Rename", icon: Pencil, run: askName },
    ...(entry.kind === "param" ? [{ title: "Set limits", icon: Ruler, run: askLimits }] : []),
    { title: "Show in the text", icon: FileCode, run: () => showInText(entry.place) },
    { title: "Delete", icon: Trash2, run: () => remove(entry).catch(report) },
  ];
}

/** A `var`, a `param` or a `let`. */
export function Value({ entry }: { entry: Entry }) {
  const { id, name, variable, doc } = entry;
  const value = variable?.value;
  const set = (code: string) => apply(`Change ${name}`, { op: "set_value", id, value: { code } });
  const [low, high] = variable?.range ?? [];
  const [slid, setSlid] = useState<string | null>(null);
  return (
    <div class="declared">
      <span class="soft ellipsis" data-tip={doc ? `${name}: ${doc}` : name}>
        {name}
      </span>
      {!variable ? (
        <button type="button" class="formula ellipsis" data-tip={entry.summary} onClick={() => showInText(entry.place)}>
          {entry.summary}
        </button>
      ) : value?.code === "true" || value?.code === "false" ? (
        <Check label={value.code} value={value.code === "true"} onCommit={(on) => set(String(on))} />
      ) : (
        <TextInput
          label={name}
          class="code"
          value={slid ?? value?.code ?? ""}
          placeholder={variable.ty}
          onCommit={(text) => set(withUnit(text, variable.ty, value))}
        />
      )}
      <Button icon={Ellipsis} label={`More for ${name}`} onClick={(event) => openMenu(event, menu(entry))} />
      {value?.number !== undefined && low?.number !== undefined && high?.number !== undefined && (
        <Slider entry={entry} value={value} low={low} high={high} onSlide={setSlid} />
      )}
    </div>
  );
}

interface SliderProps {
  entry: Entry;
  value: Written;
  low: Written;
  high: Written;
  /** Hears the value that it shows while the file has not caught up, and then `null`. */
  onSlide(code: string | null): void;
}

function Slider({ entry, value, low, high, onSlide }: SliderProps) {
  const unit = value.unit ?? high.unit ?? "";
  const scale = { ms: 1000, t: tickRate.value }[unit] ?? 1;
  const [now = 0, min = 0, max = 0] = [value, low, high].map((each) =>
    Number(((each.number ?? 0) * scale).toPrecision(12)),
  );
  const isWhole = unit === "t" || (max - min >= 8 && Number.isInteger(min) && Number.isInteger(max));
  const fine = 10 ** Math.floor(Math.log10((max - min) / 50 || 1));
  const [held, setHeld] = useState<number | null>(null);
  const gesture = useRef(0);
  const [send] = useState(() =>
    latest((code: string, { id, name }: Entry, gesture: number) =>
      apply(`Change ${name}`, { op: "set_value", id, value: { code } }, gesture),
    ),
  );
  const last = useRef(0);
  const slide = async (to: number) => {
    const [code, turn] = [`${Number(to.toFixed(9))}${unit}`, ++last.current];
    gesture.current ||= newGesture();
    setHeld(to);
    onSlide(code);
    await send(code, entry, gesture.current);
    if (turn === last.current) await settled();
    if (turn !== last.current) return;
    setHeld(null);
    onSlide(null);
  };
  const shown = held ?? now;
  return (
    <input
      type="range"
      class="slider"
      aria-label={`Slide ${entry.name}`}
      min={min}
      max={max}
      step={isWhole && Number.isInteger(now) ? 1 : Math.min(fine, 1)}
      value={shown}
      style={{ "--share": `${(100 * (shown - min)) / (max - min || 1)}%` }}
      onInput={(event) => slide(event.currentTarget.valueAsNumber)}
      onPointerDown={() => (gesture.current = 0)}
      onBlur={() => (gesture.current = 0)}
    />
  );
}

/** Every param of the game, by what declares it. Those of the selected actor come first. */
export function Params() {
  const [query, setQuery] = useState("");
  const groups = new Map<string, Entry[]>();
  for (const top of outline.value ?? []) {
    const title = top.kind === "param" ? top.place.file : top.name;
    for (const param of [top, ...top.children].filter((entry) => entry.kind === "param")) {
      if (`${title} ${param.name}`.toLowerCase().includes(query))
        groups.set(title, [...(groups.get(title) ?? []), param]);
    }
  }
  const isSelected = ([title]: [string, unknown]) => Number(title === branch.value?.owner);
  return (
    <>
      <SearchBox
        type="search"
        aria-label="Search params"
        placeholder="Search"
        onInput={(event) => setQuery(event.currentTarget.value.trim().toLowerCase())}
      />
      {[...groups]
        .sort((a, b) => isSelected(b) - isSelected(a))
        .map(([title, params]) => (
          <Section key={title} title={title}>
            {params.map((param) => (
              <Value key={param.id} entry={param} />
            ))}
          </Section>
        ))}
      {groups.size === 0 && <Empty>{query ? "No param has that name." : "The game has no params yet."}</Empty>}
    </>
  );
}
