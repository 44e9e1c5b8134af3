/** Variables, params and stand-ins as they are now. Those that can be set are fields. */

import { useState } from "preact/hooks";
import { Section } from "../design/controls";
import type { Variable } from "../protocol/watch";
import { subject } from "../shell/selection";
import { lastName, variables, watch } from "./state";

type Setter = (name: string, value: string) => void;

export function Variables() {
  const [{ subject: own, game, stand_ins }, who] = [variables.value, subject.value];
  const of = (actor: number | null): Setter => {
    return (variable, value) => watch.send({ type: "set", actor, variable, value });
  };
  const standIn: Setter = (query, value) => watch.send({ type: "stand_in", query, value });
  const [isVar, isParam] = [(it: Variable) => !it.is_param, (it: Variable) => it.is_param];
  return (
    <>
      <List title="Variables" variables={own.filter(isVar)} set={of(who?.type === "actor" ? who.id : null)} />
      <List title="Shared variables" variables={game.filter(isVar)} set={of(null)} />
      <List title="Stand-ins" variables={stand_ins} set={standIn} />
      <List title="Params now" variables={[...own, ...game].filter(isParam)} />
    </>
  );
}

function List({ title, variables, set }: { title: string; variables: Variable[]; set?: Setter }) {
  if (variables.length === 0) return null;
  return (
    <Section title={title}>
      {variables.map((variable) => {
        const { name, path, value, can_be_set } = variable;
        return (
          <div class="variable" key={`${path}.${name}`}>
            <span class="soft ellipsis" data-tip={path ? `${path}.${name}` : name}>
              {name} <span class="faint">{lastName(path)}</span>
            </span>
            {set && can_be_set ? (
              <Input variable={variable} set={set} />
            ) : (
              <output class="ellipsis" aria-label={name} aria-live="off">
                {value}
              </output>
            )}
          </div>
        );
      })}
    </Section>
  );
}

function Input({ variable: { name, value, choices }, set }: { variable: Variable; set: Setter }) {
  // A value that the game changes must not take the place of what is being typed.
  const [draft, setDraft] = useState<{ text: string; isTyped: boolean } | null>(null);
  if (choices.length > 0) {
    return (
      <select class="input" aria-label={name} value={value} onChange={(event) => set(name, event.currentTarget.value)}>
        {value === "" && <option value="">not set</option>}
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  const commit = () => {
    if (draft?.isTyped) set(name, draft.text);
    setDraft(null);
  };
  return (
    <input
      class="input"
      aria-label={name}
      placeholder="not set"
      spellcheck={false}
      value={draft?.text ?? value}
      onFocus={() => setDraft({ text: value, isTyped: false })}
      onInput={(event) => setDraft({ text: event.currentTarget.value, isTyped: true })}
      onBlur={commit}
      onKeyDown={({ key }) => (key === "Enter" ? commit() : key === "Escape" && setDraft(null))}
    />
  );
}
