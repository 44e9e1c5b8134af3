/** What a word's value is compared with. */

import type { EditValue, Palette, Word, Written } from "../protocol/edit";
import { Choice, ValueInput } from "./inputs";

const OPERATORS: [string, string][] = [
  ["==", "is"],
  ["!=", "is not"],
  [">", "is above"],
  [">=", "is at least"],
  ["<", "is below"],
  ["<=", "is at most"],
];

export const typeOf = (word: Word | undefined) => word?.gives ?? "any";

interface Props {
  ty: string;
  op: string;
  value: Written | null;
  palette: Palette;
  onOp(op: string): unknown;
  onValue(value: EditValue | null, shown: Written | null): unknown;
}

export function Comparison({ ty, op, value, palette, onOp, onValue }: Props) {
  const choices = ["num", "time", "angle", "any"].includes(ty) ? OPERATORS : OPERATORS.slice(0, 2);
  return (
    <div class="field">
      <Choice label="Comparison" value={op} choices={choices} onCommit={onOp} />
      <ValueInput label="Compared with" ty={ty} value={value} palette={palette} onCommit={onValue} />
    </div>
  );
}
