/** What a browser test starts from: `const gym = await open(t, { example: "hunter" })`. */

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import type { Quality } from "../../src/view";
import { launch } from "./browser";
import { type GameOptions, Server } from "./server";
import { PATIENCE_MS, Tab } from "./tab";

export type { Tab };

export interface Options extends GameOptions {
  /** WebGL in software is slow, so it is `"off"` unless the test looks at the picture. */
  quality?: Quality;
  size?: { width: number; height: number };
}

let browser: Promise<Browser> | undefined;
const tabs = new Map<Server, Tab[]>();
after(async () => (await browser)?.close());

/** Serves a copy of a game until the test ends. */
export function serve(t: TestContext, options: GameOptions): Promise<Server> {
  return keep(t, new Server(options));
}

/** Starts a server, and removes it when the test ends. */
export async function keep<S extends Server>(t: TestContext, server: S): Promise<S> {
  tabs.set(server, []);
  // The tabs go first, or they would report whatever they were still fetching.
  t.after(async () => {
    const own = tabs.get(server) ?? [];
    await Promise.all(own.map((tab) => tab.page.context().close()));
    await server.remove();
    assert.deepEqual(
      own.flatMap((tab) => tab.errors),
      [],
      "the page's console has errors",
    );
  });
  await server.start();
  return server;
}

/** Serves a game and opens it. Unless `--bot` is given it is paused after two ticks, with the person in the seat. */
export async function open(t: TestContext, options: Options): Promise<Tab> {
  return openTab(await serve(t, options), options);
}

export async function newPage({ size }: Options): Promise<Page> {
  browser ??= launch();
  return (await browser).newPage({ viewport: size ?? { width: 1280, height: 720 } });
}

/** One more tab. The test fails if anything is left in its `errors`. */
export async function openTab(server: Server, options: Options = {}): Promise<Tab> {
  const tab = await Tab.open(await newPage(options), server, options.quality ?? "off");
  tabs.get(server)?.push(tab);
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
