/** The watching tools, as a designer uses them. */

import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import type { Exposed } from "../../src/exposed";
import { eventually } from "./gym";
import type { Tab } from "./tab";

declare const gym: Exposed;

/** A guard who paces, is startled by the player's bell, and flees from tick 181 on. */
export const POST = {
  "fight.toml": '[keys]\nRing = "K"\n\n[camera]\nview = "Top"\ndistance = 30\n',
  "post.fight": `input Ring
event Alarm(level: num)
extern query is_night() -> bool

var alarms = 0

actor Hero {
  controlled()
  body()
  when pressed(Ring): send Alarm(level: 2) to all
}

actor Guard {
  param nerve = 3 in 1..9
  var fear = 0
  var friend: Guard

  body()
  look(Box, "red")
  every 1s: fear += 1
  when fear == 8: log("{friend.fear}")

  ai Brain reactive {
    node Asleep while is_night() { wait() }
    node Startled on Alarm when fear < 99 { wait(0.5s) }
    node Flee while fear > nerve and not is_night() { move_to(vec(40, 0, 0), 3); wait() }
    bank Duty {
      node Left then Right { wait(0.5s) }
      node Right then Left { wait(0.5s) }
    }
  }
}

scenario Post {
  spawn Hero()
  spawn Guard(at: vec(3, 0, 0))
  on Alarm: alarms += 1

  bank Shift on Start {
    var rounds = 0

    node Early then Late { wait(1s) }
    node Late { rounds = 7; wait() }
  }
}

test "a guard starts on duty" (scenarios: false) {
  var guard = spawn Guard()
  expect active(guard.Brain.Duty) within 3t
}

test "a guard flees soon" (scenarios: false) {
  var guard = spawn Guard()
  wait(2.5s)
  expect guard.fear > guard.nerve
}
`,
};

export class Watcher {
  readonly page: Page;

  constructor(readonly tab: Tab) {
    this.page = tab.page;
  }

  /** Brings a panel to the front. */
  async panel(name: string): Promise<Locator> {
    await this.page.getByRole("tab", { name }).click();
    return this.page.getByRole("tabpanel", { name });
  }

  row(name: string): Locator {
    return this.page.getByRole("treeitem", { name, exact: true });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Picks from the list of actors and missions. */
  async watch(title: string): Promise<void> {
    await this.page.keyboard.press("Alt+S");
    await this.page.getByRole("combobox", { name: "Search actors and missions" }).fill(title);
    await this.page.keyboard.press("Enter");
    await this.button(title).waitFor();
  }

  /** Waits until just these rows of the outline are lit. */
  async sees(...names: string[]): Promise<void> {
    const lit = this.page.getByRole("treeitem").filter({ has: this.page.getByRole("img", { name: "Active" }) });
    await eventually(async () => assert.deepEqual(await lit.locator(".name").allTextContents(), names));
  }

  /** Waits until a tick is shown. */
  async isAt(tick: number): Promise<void> {
    await this.page.getByRole("timer").getByText(`tick ${tick}`, { exact: true }).waitFor();
  }

  async shownTick(): Promise<number> {
    return (await this.tab.frame()).tick - 1;
  }

  /** Plays up to a tick, and shows it. */
  async playTo(tick: number): Promise<void> {
    await this.tab.step(tick - (await this.shownTick()));
  }

  /** By the timeline's slider. */
  async rewind(tick: number): Promise<void> {
    await this.page.getByRole("slider", { name: "Tick", exact: true }).fill(String(tick));
    await this.isAt(tick);
  }

  /** Waits until a lane of the timeline has these nodes. */
  async hasLane(tree: string, nodes: string[], run: "played" | "old" = "played"): Promise<void> {
    const stays = this.page.getByRole("figure", { name: tree }).locator(`.${run} .stay`);
    const names = () => stays.evaluateAll((stays) => stays.map((stay) => stay.dataset.path?.split(".").at(-1)));
    await eventually(async () => assert.deepEqual(await names(), nodes));
  }

  /** Waits until an element has some text, and gives all of its text. */
  async reads(element: Locator, text: RegExp): Promise<string> {
    return eventually(async () => {
      const all = await element.innerText();
      assert.match(all, text);
      return all;
    });
  }

  ghosts() {
    return this.page.evaluate(() => gym.ghosts.value);
  }

  /** The first tick that has not been played. */
  end(): Promise<number> {
    return this.page.evaluate(() => gym.span.value.end);
  }

  /** Rings the bell on the next tick. */
  async ring(): Promise<void> {
    await this.page.locator(".view").focus();
    await this.page.keyboard.press("K");
    await this.tab.step(1);
  }
}
