/** The view, and what the editor shows over it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Slot } from "../shell/slots";
import { Problems } from "./Reports";
import { game, view } from "./state";

export function Stage() {
  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    stage.current?.append(view.element);
    view.element.focus();
  }, []);
  return (
    <section class="stage" aria-label="View" ref={stage}>
      <div class="stage-tools">
        <Slot name="view.tools" />
      </div>
      {game.value?.rules === null && (
        <div class="stage-card wide" role="alert">
          <h2>The game starts when its errors are mended</h2>
          <Problems />
        </div>
      )}
    </section>
  );
}
