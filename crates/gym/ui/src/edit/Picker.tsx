/** The palette: every word that fits, with its doc and a form for its arguments. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Empty, SearchBox } from "../design/controls";
import { search } from "../design/search";
import type { Details, EditValue, Palette, Word, Written } from "../protocol/edit";
import { Comparison, typeOf } from "./Comparison";
import { Dialog, openDialog } from "./Dialog";
import { edit } from "./state";
import { Doc, WordForm } from "./WordForm";

const KIND_TITLES: Record<Word["kind"], string> = {
  variable: "value",
  query: "question",
  set: "set",
  action: "instant",
  track: "lasting",
  part: "part",
};

interface Purpose {
  title: string;
  verb: string;
  fits(word: Word): boolean;
  /** More fields, under the word's own. */
  extra?(word: Word, details: Details | null): ComponentChildren;
  onPick(value: EditValue, word: Word, data: FormData): Promise<unknown>;
}

export const acts = (word: Word) => word.kind === "action" || word.kind === "track";
export const asks = (word: Word) => word.kind === "query" || word.kind === "variable";

/** Opens the palette of the item `id`. A word that gives no yes or no is picked with what it is compared to. */
export async function pickWord(id: string, purpose: Purpose): Promise<void> {
  const { palette, details } = await edit.ask({ type: "inspect", id });
  openDialog(<Picker palette={palette} details={details} {...purpose} />);
}

function Picker({
  palette,
  details,
  title,
  verb,
  fits,
  extra,
  onPick,
}: Purpose & { palette: Palette; details: Details | null }) {
  const [query, setQuery] = useState("");
  const [key, setKey] = useState<string | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const fitting = palette.words.filter(fits);
  const groups = [...new Set(fitting.map((word) => word.group))];
  const found = query
    ? search(fitting, query, (word) => `${word.name.padEnd(200)} ${word.group} ${word.doc}`)
    : groups.flatMap((group) => fitting.filter((word) => word.group === group));
  const word = found.find((word) => word.key === key) ?? found.find((word) => word.name === query) ?? found[0];
  useLayoutEffect(
    () => list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" }),
    [word],
  );

  // The form is read in the same event as its last field is committed, so what it holds is no state.
  const filled = useRef(blank(word));
  if (filled.current.word !== word) filled.current = blank(word);
  const [, redraw] = useState({});
  const { values, shown, comparison } = filled.current;
  const isCompared = word && asks(word) && word.gives !== "bool";

  const submit = async (data: FormData) => {
    if (!word) return;
    const value: EditValue = { word: { key: word.key, arguments: values } };
    if (isCompared && !comparison.value && word.gives) throw new Error(`say what \`${word.name}\` is compared with`);
    await onPick(comparison.value ? { comparison: [value, comparison.op, comparison.value] } : value, word, data);
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isUnfilled = isCompared || word?.parameters.some((it) => !it.default && !values[it.name]);
    if (by && word) setKey(found.at((found.indexOf(word) + by) % found.length)?.key ?? null);
    else if (event.key === "Enter" && isUnfilled)
      event.currentTarget.form?.querySelector<HTMLElement>(".about .input")?.focus();
    else return;
    event.preventDefault();
  };
  return (
    <Dialog title={title} class="picker" verb={verb} isReady={word !== undefined} onSubmit={submit}>
      <div class="words">
        <SearchBox
          role="combobox"
          aria-label="Search words"
          aria-expanded="true"
          aria-controls="words"
          aria-activedescendant={word && `word-${found.indexOf(word)}`}
          placeholder="Search names and docs"
          onInput={(event) => {
            setQuery(event.currentTarget.value.trim());
            setKey(null);
          }}
          onKeyDown={onKeyDown}
        />
        <div id="words" role="listbox" tabIndex={-1} ref={list}>
          {found.map((each, place) => [
            !query && each.group !== found[place - 1]?.group && <h3 key={`${each.group} `}>{each.group}</h3>,
            <button
              key={each.key}
              id={`word-${place}`}
              type="button"
              class="row"
              role="option"
              tabIndex={-1}
              aria-label={each.name}
              aria-selected={each === word}
              onClick={() => setKey(each.key)}
            >
              <span class={`dot ${each.kind}`} />
              {each.name}
              <span class="faint ellipsis">
                {each.parameters
                  .filter((it) => !it.default)
                  .map((it) => it.name)
                  .join(", ")}
              </span>
            </button>,
          ])}
        </div>
      </div>
      <div class="about" key={word?.key}>
        {word ? (
          <>
            <header>
              <h3>{word.name}</h3>
              <span class="badge">{word.gives ?? KIND_TITLES[word.kind]}</span>
              <span class="faint">{word.group}</span>
            </header>
            <Doc text={word.doc} />
            <WordForm
              word={word}
              given={shown}
              palette={palette}
              onCommit={(name, value, written) => {
                if (value && written) [values[name], shown[name]] = [value, written];
                else for (const given of [values, shown]) delete given[name];
                redraw({});
              }}
            />
            {isCompared && (
              <Comparison
                ty={typeOf(word)}
                op={comparison.op}
                value={comparison.shown}
                palette={palette}
                onOp={(op) => redraw({ ...Object.assign(comparison, { op }) })}
                onValue={(value, shown) => redraw({ ...Object.assign(comparison, { value, shown }) })}
              />
            )}
            {extra?.(word, details)}
          </>
        ) : (
          <Empty>No word fits that.</Empty>
        )}
      </div>
    </Dialog>
  );
}

function blank(word: Word | undefined) {
  const op = word && ["num", "time", "angle"].includes(typeOf(word)) ? ">" : "==";
  return {
    word,
    values: {} as Record<string, EditValue>,
    shown: {} as Record<string, Written>,
    comparison: { op, value: null as EditValue | null, shown: null as Written | null },
  };
}
