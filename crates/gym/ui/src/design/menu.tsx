/** One menu at a time, under a button or at the pointer. */

import { signal } from "@preact/signals";
import { Check, type LucideIcon } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Keys } from "./controls";
import { float } from "./floating";

export interface MenuItem {
  title: string;
  run(): unknown;
  icon?: LucideIcon;
  keys?: string;
  checked?: boolean;
  disabled?: boolean;
}

const open = signal<{ items: (MenuItem | "-")[]; anchor: DOMRect; opener: Element | null } | null>(null);

/** Opens a menu under the button that was clicked, or at the pointer for a `contextmenu` event. `"-"` is a rule. */
export function openMenu(event: MouseEvent, items: (MenuItem | "-")[]): void {
  event.preventDefault();
  const button = event.type !== "contextmenu" && event.currentTarget instanceof Element ? event.currentTarget : null;
  const anchor = button?.getBoundingClientRect() ?? new DOMRect(event.clientX, event.clientY);
  open.value = { items, anchor, opener: document.activeElement };
}

function close() {
  const opener = open.value?.opener;
  open.value = null;
  if (opener instanceof HTMLElement) opener.focus();
}

export function Menus() {
  const element = useRef<HTMLDivElement>(null);
  const menu = open.value;
  const entries = () => [...(element.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];
  useLayoutEffect(() => {
    if (!menu || !element.current) return;
    float(element.current, menu.anchor, "start");
    (entries()[0] ?? element.current).focus();
    const dismiss = ({ target }: Event) => element.current?.contains(target as Node) || close();
    addEventListener("pointerdown", dismiss, true);
    return () => removeEventListener("pointerdown", dismiss, true);
  }, [menu]);
  if (!menu) return null;

  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const all = entries();
    if (by) all.at((all.indexOf(event.target as HTMLElement) + by) % all.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  };
  return (
    <div class="menu" role="menu" popover="manual" tabIndex={-1} ref={element} onKeyDown={onKeyDown}>
      {menu.items.map((item, place) => (item === "-" ? <hr key={place} /> : <Entry key={place} item={item} />))}
    </div>
  );
}

function Entry({ item }: { item: MenuItem }) {
  const Icon = item.checked ? Check : item.icon;
  const role =
    item.checked === undefined
      ? ({ role: "menuitem" } as const)
      : ({ role: "menuitemcheckbox", "aria-checked": item.checked } as const);
  return (
    <button
      type="button"
      class="row"
      {...role}
      disabled={item.disabled}
      onPointerMove={(event) => event.currentTarget.focus()}
      onClick={() => {
        close();
        item.run();
      }}
    >
      <span class="menu-icon">{Icon && <Icon />}</span>
      <span class="spacer">{item.title}</span>
      {item.keys && <Keys of={item.keys} />}
    </button>
  );
}
