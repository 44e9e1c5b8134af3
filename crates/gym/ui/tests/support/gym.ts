/** What a browser test starts from: `const gym = await open(t, { example: "hunter" })`. */

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import type { Exposed } from "../../src/play";
import type { Request } from "../../src/protocol/play";
import type { Body, Frame } from "../../src/protocol/view";
import type { Point, Quality } from "../../src/view";
import { launch } from "./browser";
import { type GameOptions, Server } from "./server";

declare const gym: Exposed;

/** Only a test that fails waits this long. */
const PATIENCE_MS = 60_000;

export interface Options extends GameOptions {
  /** WebGL in software is slow, so it is `"off"` unless the test looks at the picture. */
  quality?: Quality;
  size?: { width: number; height: number };
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

/** Serves a copy of a game until the test ends. */
export async function serve(t: TestContext, options: GameOptions): Promise<Server> {
  const server = new Server(options);
  t.after(() => server.remove());
  await server.start();
  return server;
}

/** Serves a game and opens it. Unless `--bot` is given it is paused after one tick, with the person in the seat. */
export async function open(t: TestContext, options: Options): Promise<Tab> {
  return openTab(t, await serve(t, options), options);
}

/** One more tab. The test fails if anything is left in its `errors`. */
export async function openTab(t: TestContext, server: Server, options: Options = {}): Promise<Tab> {
  browser ??= launch();
  const page = await (await browser).newPage({ viewport: options.size ?? { width: 1280, height: 720 } });
  const tab = new Tab(page, server);
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => tab.errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && tab.errors.push(message.text()));
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(tab.errors, [], "the page's console has errors");
  });
  // The TypeScript loader wraps named functions in `__name`, also those that are sent to the page.
  await page.addInitScript(`window.__name = (f) => f; localStorage["gym.quality"] ??= '"${options.quality ?? "off"}"'`);
  await tab.load();
  return tab;
}

/** Tries until `check` neither throws nor gives `false`, and gives what it gave. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(40)) {
    try {
      const result = await check();
      assert.notEqual(result, false, `this never held: ${check}`);
      return result;
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export class Tab {
  readonly errors: string[] = [];

  constructor(
    readonly page: Page,
    readonly server: Server,
  ) {}

  /** Goes to the server's address, and waits for the game or its errors. */
  async load(): Promise<void> {
    await this.page.goto(this.server.address);
    await this.page.waitForFunction(() => gym.game.value?.rules === null || gym.frame.value?.tick);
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
