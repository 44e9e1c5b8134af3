/** The editor's controls, as a designer uses them. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { eventually, type Tab } from "./gym";

/** A small game with a comment and a blank line wherever an edit could lose one. */
export const DOJO = {
  "fight.toml": '[keys]\nKick = "K" # the only move\n\n[camera]\nview = "Top"\ndistance = 30\n',
  "dojo.fight": `input Kick

/// The player.
actor Hero {
  param pace = 2 in 1..4 // Metres a second.

  controlled()
  body()

  motion Moves {
    bank Attacks {
      // Slow, but it reaches.
      node Sweep when pressed(Kick) then Idle {
        at 0s..0.5s: animation("sweep")
        at 0.1s..0.2s: collision(reach: 2, damage: 3) // Low.
      }
    }

    node Idle {
      animation("idle")
      opportunity(Attacks)
    }
  }
}

actor Bus {
  var health = 20

  body(radius: 0.5, mass: 9000)
  on Damaged: {
    health -= event.amount
    log("hit for {event.amount}")
  }
  when health <= 0: destroy(kind: "bus")
}

scenario Street {
  spawn Hero()
  spawn Bus(at: vec(0, 0, 1.5))
}
`,
};

export class Editor {
  readonly page: Page;

  constructor(readonly tab: Tab) {
    this.page = tab.page;
  }

  row(name: string): Locator {
    return this.page.getByRole("treeitem", { name, exact: true });
  }

  get inspector(): Locator {
    return this.page.getByRole("tabpanel", { name: "Inspector" });
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  /** Waits until the inspector shows a row. */
  async shows(name: string): Promise<void> {
    const title = this.inspector.getByRole("textbox", { name: "Name", exact: true });
    await eventually(async () => (await title.inputValue()) === name);
  }

  async select(name: string): Promise<void> {
    await this.row(name).locator(".name").click();
    await this.shows(name);
  }

  async menu(title: string): Promise<void> {
    await this.page.getByRole("menuitem", { name: title, exact: true }).click();
  }

  async onRow(name: string, title: string): Promise<void> {
    await this.row(name).click({ button: "right" });
    await this.menu(title);
  }

  /** Types in fields, or chooses in lists, by their labels. */
  async fill(within: Locator, fields: Record<string, string>): Promise<void> {
    for (const [name, value] of Object.entries(fields)) {
      const roles = (["textbox", "combobox", "spinbutton"] as const).map((role) =>
        within.getByRole(role, { name, exact: true }),
      );
      const control = roles.reduce((all, one) => all.or(one));
      if (await control.evaluate((element) => element.tagName === "SELECT")) await control.selectOption(value);
      else await control.fill(value).then(() => control.blur());
    }
  }

  /** Fills in the dialog that is open, and confirms it. */
  async answer(fields: Record<string, string>): Promise<void> {
    await this.fill(this.dialog, fields);
    await this.dialog.locator("[type=submit]").click();
    await this.dialog.waitFor({ state: "detached" });
  }

  /** By the outline's + button. */
  async add(what: string, fields: Record<string, string>): Promise<void> {
    await this.page.getByRole("button", { name: "Add", exact: true }).click();
    await this.menu(`Add ${what}`);
    await this.answer(fields);
  }

  /** In the palette that is open. */
  async pick(word: string, fields: Record<string, string> = {}): Promise<void> {
    await this.dialog.getByRole("combobox", { name: "Search words" }).fill(word);
    await this.dialog.getByRole("listbox").getByRole("option", { name: word, exact: true }).first().click();
    await this.answer(fields);
  }

  async addCondition(word: string, fields: Record<string, string> = {}, section = "Starts when"): Promise<void> {
    await this.inspector
      .getByRole("region", { name: section })
      .getByRole("button", { name: "Add a condition" })
      .click();
    await this.pick(word, fields);
  }

  async addTrack(to: string, word: string, fields: Record<string, string> = {}): Promise<void> {
    await this.page.getByRole("tab", { name: "Tracks" }).click();
    await this.page.getByRole("button", { name: `Add a track to ${to}` }).click();
    await this.pick(word, fields);
  }

  lane(action: string): Locator {
    return this.page.getByRole("tabpanel", { name: "Tracks" }).getByRole("group", { name: action });
  }

  /** Drags a track's bar, or one of its ends, by some ticks. */
  async drag(action: string, grip: "Window" | "Start" | "End", ticks: number): Promise<void> {
    const handle = this.lane(action).getByRole("slider", { name: grip });
    await handle.hover();
    const [from, lane] = [await handle.boundingBox(), await this.lane(action).locator(".lane-time").boundingBox()];
    assert.ok(from && lane);
    const perTick = lane.width / Number(await handle.getAttribute("aria-valuemax"));
    await this.page.mouse.down();
    await this.page.mouse.move(from.x + from.width / 2 + ticks * perTick, from.y + from.height / 2, { steps: 3 });
    await this.page.mouse.up();
  }

  /** Opens the text editor on a file, and gives its text's element. */
  async text(file: string): Promise<Locator> {
    await this.tab.command(file);
    const text = this.page.getByRole("textbox", { name: `Text of ${file}` });
    await text.click();
    return text;
  }

  /** Presses a key in the game, and lets some ticks pass. */
  async play(key: string, ticks: number): Promise<void> {
    await this.page.locator(".view").focus();
    await this.page.keyboard.down(key);
    await this.tab.step(1);
    await this.page.keyboard.up(key);
    await this.tab.step(ticks - 1);
  }

  /** Waits until a file has some text. */
  async wrote(file: string, text: string): Promise<void> {
    await eventually(() =>
      assert.ok(this.tab.server.read(file).includes(text), `${text}\nis not in\n${this.tab.server.read(file)}`),
    );
  }

  /** The bytes of every file of the game, as Latin-1. */
  bytes(): Record<string, string> {
    const { folder } = this.tab.server;
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && !file.name.startsWith("."),
    );
    return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(folder, name), "latin1")]));
  }

  async undo(): Promise<void> {
    await this.page.getByRole("button", { name: /^Undo/ }).click();
  }

  /**
   * Checks that something done makes just these replacements in the files, and that one undo restores their bytes.
   * Each replacement is a file, a text that occurs once in it, and the new text.
   */
  async changes(act: () => Promise<unknown>, ...replacements: [string, string, string][]): Promise<void> {
    const before = this.bytes();
    const after = { ...before };
    for (const [file, old, next] of replacements) {
      assert.equal((after[file] ?? "").split(old).length, old ? 2 : 0, `${old} occurs once in ${file}`);
      after[file] = (after[file] ?? "").replace(old, () => next);
    }
    await act();
    await eventually(() => assert.deepEqual(this.bytes(), after));
    await this.settled();
    await this.undo();
    await eventually(() => assert.deepEqual(this.bytes(), before));
    await this.settled();
  }

  /** Waits until the page shows the files as they are. */
  async settled(): Promise<void> {
    await this.tab.step(0);
    await this.page.locator(".history[aria-busy=false]").waitFor();
  }
}
