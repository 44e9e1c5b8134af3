/** The small parts that every panel is made of. Their looks, and a few plain classes, are in `controls.css`. */

import { type LucideIcon, Search } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";

export const isMac = /Mac|iPhone|iPad/.test(navigator.platform);

export type ButtonProps = Omit<ComponentProps<"button">, "command" | "icon" | "label" | "role"> & {
  icon?: LucideIcon;
  /** Its tooltip, and the name of a button that has only an icon. */
  label?: string;
  /** A key binding, for the tooltip. */
  keys?: string;
  kind?: "quiet" | "plain" | "primary" | "danger";
  pressed?: boolean;
};

export function Button({ icon: Icon, label, keys, kind = "quiet", pressed, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind} ${children ? "" : "icon-only"}`}
      aria-label={children ? undefined : label}
      aria-pressed={pressed}
      data-tip={label}
      data-tip-keys={keys}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

/** A label beside one control. */
export function Field(props: { label: string; tip?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="soft ellipsis" data-tip={props.tip}>
        {props.label}
      </span>
      {props.children}
    </label>
  );
}

/** The field over a list that narrows it. */
export function SearchBox(props: ComponentProps<"input">) {
  return (
    <label class="search">
      <Search />
      <input spellcheck={false} {...props} />
    </label>
  );
}

/** A titled part of a panel. `actions` stand beside the title. */
export function Section(props: { title: string; actions?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="section" aria-label={props.title}>
      <header>
        <h3 class="ellipsis">{props.title}</h3>
        {props.actions}
      </header>
      {props.children}
    </section>
  );
}

/** What a panel says while it has nothing to show. */
export function Empty(props: { children: ComponentChildren }) {
  return <p class="empty">{props.children}</p>;
}

const KEY_SIGNS: Record<string, string> = {
  Mod: isMac ? "⌘" : "Ctrl",
  Alt: isMac ? "⌥" : "Alt",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
};

/** A key binding such as `Mod+Shift+Z`. */
export function Keys(props: { of: string }) {
  return (
    <span class="keys" aria-hidden="true">
      {props.of.split("+").map((key) => (
        <kbd key={key}>{KEY_SIGNS[key] ?? key}</kbd>
      ))}
    </span>
  );
}

/** A message of the compiler's or the server's, with its `code` set as such. */
export function Sentence(props: { text: string }) {
  return <>{props.text.split("`").map((part, place) => (place % 2 ? <code key={place}>{part}</code> : part))}</>;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
