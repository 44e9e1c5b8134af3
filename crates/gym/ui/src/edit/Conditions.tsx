/** A `when` or a `while`, as one card for each of the conditions that must all hold. */

import { Code, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../design/controls";
import type { Condition, EditValue, Palette, Term } from "../protocol/edit";
import { report } from "../shell/connection";
import { Comparison, typeOf } from "./Comparison";
import { TextInput } from "./inputs";
import { asks, pickWord } from "./Picker";
import { apply } from "./state";
import { WordForm } from "./WordForm";

interface Props {
  /** Of the branch or the track. */
  id: string;
  of: Condition;
  terms: Term[];
  palette: Palette;
}

export function pickCondition(id: string, onPick: (value: EditValue) => Promise<unknown>): Promise<void> {
  return pickWord(id, { title: "Add a condition", verb: "Add", fits: asks, onPick });
}

export function AddCondition({ id, of, terms }: Omit<Props, "palette">) {
  const add = (value: EditValue) => apply("Add a condition", { op: "set_term", id, of, index: terms.length, value });
  return <Button icon={Plus} label="Add a condition" onClick={() => pickCondition(id, add).catch(report)} />;
}

export function Conditions(props: Props) {
  return (
    <>
      {props.terms.map((term, index) => (
        <Card key={`${index} ${term.form?.word}`} {...props} term={term} index={index} />
      ))}
    </>
  );
}

function Card({ id, of, palette, term, index }: Props & { term: Term; index: number }) {
  const [wantsCode, setWantsCode] = useState(false);
  const { form, comparison, subject, is_negated } = term;
  const word = palette.words.find((word) => word.key === form?.word);
  const set = (value: EditValue | null) =>
    apply(value ? "Change a condition" : "Remove a condition", { op: "set_term", id, of, index, value });
  const setAs = (isNegated: boolean, op?: string, right?: EditValue | null) => {
    const left = { code: subject };
    const plain: EditValue = op && right ? { comparison: [left, op, right] } : left;
    return set(isNegated ? { not: plain } : plain);
  };
  const [op, compared] = comparison ?? [];
  const right = compared && { code: compared.code };
  const isCode = wantsCode || (!word && !comparison);
  return (
    <fieldset class="card" aria-label={word?.name ?? subject}>
      <header>
        <Button label="Turn it round" pressed={is_negated} onClick={() => setAs(!is_negated, op, right).catch(report)}>
          not
        </Button>
        <span class="word ellipsis spacer" data-tip={word?.doc.replace(/(?<!\n)\n(?!\n)/g, " ") || subject}>
          {word?.name ?? (comparison ? subject : "expression")}
        </span>
        {(word || comparison) && (
          <Button
            icon={Code}
            label="Edit as an expression"
            pressed={wantsCode}
            onClick={() => setWantsCode(!wantsCode)}
          />
        )}
        <Button icon={X} label="Remove the condition" onClick={() => set(null).catch(report)} />
      </header>
      {isCode && (
        <TextInput
          label="Condition"
          class="code"
          isMultiline
          value={term.code}
          onCommit={(code) => set(code ? { code } : null)}
        />
      )}
      {!isCode && word && form && (
        <WordForm
          word={word}
          given={form.arguments}
          palette={palette}
          onCommit={(name, value) =>
            apply(`Change ${name}`, { op: "set_argument", id, term: [of, index], name, value })
          }
        />
      )}
      {!isCode && op && compared && (
        <Comparison
          ty={typeOf(word)}
          op={op}
          value={compared}
          palette={palette}
          onOp={(op) => setAs(is_negated, op, right)}
          onValue={(value) => setAs(is_negated, op, value ?? { code: "" })}
        />
      )}
    </fieldset>
  );
}
