/** One tab of the Gym, as a test drives it. */

import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Exposed } from "../../src/exposed";
import type { Request } from "../../src/protocol/play";
import type { Body, Frame } from "../../src/protocol/view";
import type { Point, Quality } from "../../src/view";
import type { Server } from "./server";

declare const gym: Exposed;

/** Only a test that fails waits this long. */
export const PATIENCE_MS = 60_000;

/** Has a page be patient, and keeps its errors. */
export function watch(page: Page, errors: string[]): void {
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
}

export class Tab {
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {}

  static async open(page: Page, server: Server, quality: Quality): Promise<Tab> {
    const tab = new Tab(page, server);
    watch(page, tab.errors);
    // The TypeScript loader wraps named functions in `__name`, also those that are sent to the page.
    await page.addInitScript(
      `window.__name = (f) => f; if (window === top) localStorage["gym.quality"] ??= '"${quality}"'`,
    );
    await tab.load();
    return tab;
  }

  /** Goes to the server's address, and waits for the game or its errors. */
  async load(): Promise<void> {
    await this.page.goto(this.server.address);
    await this.page.waitForFunction(
      () => gym.game.value?.rules === null || (gym.frame.value && !gym.status.value.stepping),
    );
    await this.page.evaluate(() => document.fonts.ready.then(() => {}));
  }

  /** The running game, as last shown. */
  async frame(): Promise<Frame> {
    const frame = await this.page.evaluate(() => gym.frame.value);
    assert.ok(frame, "the game has not started");
    return frame;
  }

  /** The first actor of a type. */
  async body(kind: string): Promise<Body> {
    const body = (await this.frame()).bodies.find((body) => body.kind === kind);
    assert.ok(body, `there is no ${kind}`);
    return body;
  }

  level() {
    return this.page.evaluate(() => gym.level.value);
  }

  status() {
    return this.page.evaluate(() => gym.status.value);
  }

  /** The texts that the game has logged. */
  log(): Promise<string[]> {
    return this.page.evaluate(() => gym.log.value.map((line) => line.text));
  }

  /** Asks the server directly, for what a test only needs done. */
  async ask(request: Request): Promise<void> {
    await this.page.evaluate((request) => gym.play.ask(request), request);
  }

  /** Runs so many ticks at once, or up to a breakpoint, and leaves the game paused. */
  async step(ticks: number): Promise<Frame> {
    await this.page.evaluate(async (ticks) => {
      await gym.play.ask({ type: "step", ticks });
      await new Promise<void>((done) => {
        const stop = gym.play.on("frame", ({ status }) => {
          if (status.stepping) return;
          stop();
          done();
        });
      });
      await new Promise(requestAnimationFrame);
    }, ticks);
    return this.frame();
  }

  /** Waits until what has been asked for is on the screen. */
  async drawn(): Promise<void> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Makes an actor the subject, wherever it is. */
  async select({ id, kind }: Body): Promise<void> {
    await this.page.evaluate((actor) => Object.assign(gym.subject, { value: actor }) && undefined, {
      type: "actor",
      id,
      kind,
    });
  }

  /** Runs a command from the palette. */
  async command(title: string): Promise<void> {
    await this.page.keyboard.press("F1");
    await this.page.getByRole("combobox", { name: "Search commands" }).fill(title);
    await this.page.getByRole("dialog", { name: "Commands" }).getByText(title, { exact: true }).first().click();
  }

  /** Where a point of the world is, for `page.mouse`. */
  async locate(point: Point): Promise<{ x: number; y: number }> {
    const at = await this.page.evaluate((point) => gym.view.locate(point), point);
    assert.ok(at, `${point} is out of sight`);
    return at;
  }

  /** Clicks on the first actor of a type, which must be in sight. */
  async pick(kind: string): Promise<void> {
    const { x, y } = await this.locate((await this.body(kind)).centre);
    await this.page.mouse.click(x, y);
  }
}
