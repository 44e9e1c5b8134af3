/** Each input's keys, and its place on a gamepad. */

import { Keys } from "../design/controls";
import type { Control } from "../protocol/view";
import { PAD_BUTTONS } from "../view";

const ARROWS: Record<string, string> = { Up: "↑", Left: "←", Down: "↓", Right: "→" };

export function ControlTable({ controls }: { controls: Control[] }) {
  const onPad = (control: Control) => {
    const place = controls.filter((other) => other.type === control.type).indexOf(control);
    return control.type === "stick" ? ["Left stick", "Right stick"][place] : PAD_BUTTONS[place]?.[0];
  };
  if (controls.length === 0) return null;
  return (
    <table>
      {controls
        .toSorted((a, b) => b.type.localeCompare(a.type))
        .map((control) => {
          const keys = control.type === "stick" ? control.ways.flatMap((way) => way.slice(0, 1)) : control.keys;
          return (
            <tr key={control.input}>
              <th>{control.input}</th>
              <td>{keys.length > 0 && <Keys of={keys.map((key) => ARROWS[key] ?? key).join("+")} />}</td>
              <td class="faint" data-tip="On a gamepad">
                {onPad(control)}
              </td>
            </tr>
          );
        })}
    </table>
  );
}
