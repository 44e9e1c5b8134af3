/** All that can be done by name. A command is in the palette, and may have keys and a button. */

import type { LucideIcon } from "lucide-preact";
import { Button, type ButtonProps, isMac } from "../design/controls";
import type { MenuItem } from "../design/menu";
import { isAttached } from "./attached";
import { report } from "./connection";

export interface Command {
  title: string;
  /** If it throws or rejects, the reason becomes a toast. */
  run(): unknown;
  /** Such as `Play`; shown in the palette. */
  group?: string;
  icon?: LucideIcon;
  /** Such as `Mod+Shift+Z`, `F2` or `.`; the first is shown. `Mod` is Ctrl, or ⌘ on a Mac. */
  keys?: string[];
  /** Whether it needs a game that the Gym runs itself. With an attached one it is not shown. */
  sandbox?: boolean;
  /** These may read signals. */
  enabled?(): boolean;
  checked?(): boolean;
}

const commands: Command[] = [];
const sources: (() => Command[])[] = [];

export function addCommand(command: Command): Command {
  const taken = commands.find((other) => other.keys?.some((keys) => command.keys?.includes(keys)));
  if (taken && !(taken.enabled && command.enabled))
    console.error(`"${command.title}" has the keys of "${taken.title}"`);
  commands.push(command);
  return command;
}

/** For the palette's entries that come and go, such as one for each node. They are listed once something is typed. */
export function addCommandSource(source: () => Command[]): void {
  sources.push(source);
}

export function enabledCommands(withSources: boolean): Command[] {
  return [...commands, ...(withSources ? sources.flatMap((source) => source()) : [])].filter(isEnabled);
}

function isEnabled(command: Command): boolean {
  return isOffered(command) && (command.enabled?.() ?? true);
}

export function isOffered(command: Command): boolean {
  return !(isAttached && command.sandbox);
}

export async function runCommand(command: Command): Promise<void> {
  try {
    if (isEnabled(command)) await command.run();
  } catch (error) {
    report(error);
  }
}

export function menuItem(command: Command): MenuItem {
  const { title, icon, keys } = command;
  const run = () => runCommand(command);
  return { title, icon, run, keys: keys?.[0], checked: command.checked?.(), disabled: !isEnabled(command) };
}

export function CommandButton({ command, ...rest }: { command: Command } & ButtonProps) {
  if (!isOffered(command)) return null;
  return (
    <Button
      icon={command.icon}
      label={command.title}
      keys={command.keys?.[0]}
      pressed={command.checked?.()}
      disabled={!isEnabled(command)}
      onClick={() => runCommand(command)}
      {...rest}
    />
  );
}

/** The keys with a modifier that a text field uses itself. */
const TEXT_KEYS = /^(Mod|Alt)\+(Shift\+)?([ACVXYZ]|Arrow.*|Backspace|Delete|Home|End)$/;

/** Runs the command that has a key, unless the key has been used, or is being typed into a field. */
export function onKeyDown(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.defaultPrevented || event.isComposing || target.closest("dialog")) return;
  const keys = keysOf(event);
  const isTyping = target.matches("textarea, select, [contenteditable], input:not([type=range], [type=checkbox])");
  if (isTyping && (!/^(Mod\+|Alt\+|(Shift\+)?F\d)/.test(keys) || TEXT_KEYS.test(keys))) return;
  if (target.matches("button, input") && (keys === "Enter" || keys === "Space")) return;
  const command = commands.find((command) => command.keys?.includes(keys) && isEnabled(command));
  if (!command) return;
  event.preventDefault();
  void runCommand(command);
}

/** A key press, as a binding names it. */
export function keysOf(event: KeyboardEvent): string {
  // On a Mac, Alt makes another character of a letter or a digit.
  const plain = isMac && event.altKey ? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] : undefined;
  const key = plain ?? (event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key);
  // A sign says for itself whether it takes Shift.
  const isSign = /^[^A-Z]$/.test(key);
  const mod = isMac ? event.metaKey : event.ctrlKey;
  return [mod && "Mod", event.altKey && "Alt", event.shiftKey && !isSign && "Shift", key].filter(Boolean).join("+");
}
