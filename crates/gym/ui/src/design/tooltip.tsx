/** Any element with `data-tip`, and perhaps `data-tip-keys`, has a tooltip. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Keys } from "./controls";
import { float } from "./floating";

const DELAY_MS = 450;

export function Tooltips() {
  const [owner, setOwner] = useState<HTMLElement | null>(null);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let timer = 0;
    const follow = ({ type, target }: Event) => {
      clearTimeout(timer);
      setOwner(null);
      if (!(target instanceof Element)) return;
      const isWanted = type === "pointerover" || (type === "focusin" && target.matches(":focus-visible"));
      const next = isWanted ? target.closest<HTMLElement>("[data-tip]") : null;
      if (next) timer = window.setTimeout(() => setOwner(next.isConnected ? next : null), DELAY_MS);
    };
    const listening = new AbortController();
    for (const type of ["pointerover", "pointerout", "pointerdown", "focusin", "keydown", "wheel"]) {
      addEventListener(type, follow, { capture: true, passive: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => {
    if (owner && element.current) float(element.current, owner.getBoundingClientRect(), "centre");
  }, [owner]);
  if (!owner?.dataset.tip) return null;
  return (
    <div class="tooltip" role="tooltip" popover="manual" ref={element}>
      {owner.dataset.tip}
      {owner.dataset.tipKeys && <Keys of={owner.dataset.tipKeys} />}
    </div>
  );
}
