const MARGIN = 6;

/** Shows a popover under `anchor`, or over it if there is no room, and keeps it on the screen. */
export function float(popover: HTMLElement, anchor: DOMRect, align: "start" | "centre"): void {
  popover.showPopover();
  const { width, height } = popover.getBoundingClientRect();
  const left = align === "start" ? anchor.left : anchor.left + (anchor.width - width) / 2;
  const fitsUnder = anchor.bottom + height + 2 * MARGIN <= innerHeight;
  popover.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`;
  popover.style.top = `${fitsUnder ? anchor.bottom + MARGIN : Math.max(MARGIN, anchor.top - height - MARGIN)}px`;
}
