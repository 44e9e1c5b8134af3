/** The command palette. */

import { signal } from "@preact/signals";
import { Check, Search } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Empty, Keys } from "../design/controls";
import { search } from "../design/search";
import { addCommand, type Command, enabledCommands, runCommand } from "./commands";

const MOST_SHOWN = 100;
/** What it lists while it is open. */
const offer = signal<{ label: string; placeholder: string; list(query: string): Command[] } | null>(null);

export const openPalette = addCommand({
  title: "Search commands",
  icon: Search,
  keys: ["Mod+K", "F1"],
  run: () => {
    const list = (query: string) => enabledCommands(query !== "").filter((command) => command !== openPalette);
    offer.value = { label: "Search commands", placeholder: "What do you want to do?", list };
  },
});

/** Opens the palette with just these. */
export function chooseFrom(label: string, commands: Command[]): void {
  offer.value = { label, placeholder: label, list: () => commands };
}

export function Palette() {
  return offer.value && <OpenPalette key={offer.value.label} {...offer.value} />;
}

function OpenPalette({ label, placeholder, list }: NonNullable<typeof offer.value>) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState("");
  const [place, setPlace] = useState(0);
  const found = search(list(query), query, ({ title, group }) => `${title} ${group ?? ""}`).slice(0, MOST_SHOWN);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    dialog.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [place, query]);

  const close = (command?: Command) => {
    // Closing gives the focus back, from where the command may move it on.
    dialog.current?.close();
    offer.value = null;
    if (command) void runCommand(command);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) setPlace((place + by + found.length) % found.length || 0);
    else if (event.key === "Enter") close(found[place]);
    else return;
    event.preventDefault();
  };
  return (
    <dialog
      class="dialog palette"
      aria-label="Commands"
      ref={dialog}
      onCancel={() => close()}
      onKeyDown={onKeyDown}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <Search />
        <input
          role="combobox"
          aria-label={label}
          aria-expanded="true"
          aria-controls="palette-list"
          aria-activedescendant={`palette-${place}`}
          placeholder={placeholder}
          spellcheck={false}
          value={query}
          onInput={(event) => {
            setQuery(event.currentTarget.value);
            setPlace(0);
          }}
        />
      </header>
      <div id="palette-list" role="listbox">
        {found.map((command, index) => {
          const Icon = command.checked?.() ? Check : command.icon;
          return (
            <button
              key={index}
              id={`palette-${index}`}
              type="button"
              class="row"
              role="option"
              tabIndex={-1}
              aria-selected={index === place}
              onPointerMove={() => setPlace(index)}
              onClick={() => close(command)}
            >
              <span class="menu-icon">{Icon && <Icon />}</span>
              <span class="ellipsis">{command.title}</span>
              <span class="faint spacer ellipsis">{command.group}</span>
              {command.keys?.[0] && <Keys of={command.keys[0]} />}
            </button>
          );
        })}
        {found.length === 0 && <Empty>Nothing has that name.</Empty>}
      </div>
    </dialog>
  );
}
