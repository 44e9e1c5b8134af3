/** A word's arguments as a form, made from its declaration. */

import { Sentence } from "../design/controls";
import type { EditValue, Form, Palette, Word, Written } from "../protocol/edit";
import { ValueInput } from "./inputs";

interface Props {
  word: Word;
  given: Form["arguments"];
  palette: Palette;
  onCommit(name: string, value: EditValue | null, shown: Written | null): unknown;
}

export function WordForm({ word, given, palette, onCommit }: Props) {
  // What is given to a variable has that variable's type.
  const variable = palette.words.find((each) => each.kind === "variable" && each.name === given.variable?.code);
  // A lone letter, as in `sees(x)`, says less than its type.
  const hasOneLetter = word.parameters.filter(({ name }) => name.length === 1).length === 1;
  const titleOf = (name: string, ty: string) => (hasOneLetter && name.length === 1 ? ty : name).replaceAll("_", " ");
  return (
    <>
      {word.parameters.map(({ name, ty, default: fallback, is_live }) => (
        <div key={name} class={`field ${ty === "lua" || ty === "code" ? "wide" : ""}`}>
          <span
            class={`ellipsis ${given[name] || !fallback ? "soft" : "faint"}`}
            data-tip={`${name}: ${ty}${is_live ? ", read on every tick" : ""}`}
          >
            {titleOf(name, ty)}
          </span>
          <ValueInput
            label={name}
            ty={ty === "any" ? (variable?.gives ?? ty) : ty}
            value={given[name]}
            fallback={fallback}
            palette={palette}
            onCommit={(value, shown) => onCommit(name, value, shown)}
          />
        </div>
      ))}
    </>
  );
}

/** A doc comment, whose line breaks are only those of its source. */
export function Doc({ text }: { text: string }) {
  return (
    <div class="doc">
      {text.split(/\n{2,}/).map((paragraph, place) => (
        <p key={place}>
          <Sentence text={paragraph} />
        </p>
      ))}
    </div>
  );
}
