/** Watch's part of the top bar. */

import { Button } from "../design/controls";
import { openMenu } from "../design/menu";
import { status as playing } from "../play/state";
import { isAttached } from "../shell/attached";
import { CommandButton, menuItem } from "../shell/commands";
import { speeds, stepBack, stepOn } from "./commands";

export function Steps() {
  const { speed } = playing.value;
  return (
    <>
      <CommandButton command={stepBack} />
      <CommandButton command={stepOn} />
      {!isAttached && (
        <Button
          label="Speed"
          aria-label={`Speed: ${speed}×`}
          class={`button speed ${speed === 1 ? "" : "changed"}`}
          onClick={(event) => openMenu(event, speeds.map(menuItem))}
        >
          {speed}×
        </Button>
      )}
    </>
  );
}
