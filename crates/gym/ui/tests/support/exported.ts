/** A game that `fight export` has made a page of, and that page in Chromium. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { Player } from "../../src/player/player";
import type { Frame } from "../../src/protocol/view";
import { newPage, type Options } from "./gym";
import { FIGHT, Server } from "./server";
import { watch } from "./tab";

declare const player: Player;

export class Exported {
  readonly errors: string[] = [];

  private constructor(
    readonly page: Page,
    /** Holds `site`, and is the current folder of `fight`. */
    readonly scratch: string,
  ) {}

  /** The game's own folder is gone by the time that the page opens: on a static host, or with `fromDisk` as a file. */
  static async open(t: TestContext, options: Options & { fromDisk?: boolean }): Promise<Exported> {
    const copy = new Server(options);
    const exported = new Exported(await newPage(options), copy.scratch);
    const { page, errors } = exported;
    t.after(async () => {
      await page.context().close();
      await copy.remove();
      assert.deepEqual(errors, [], "the page's console has errors");
    });
    exported.fight("export", copy.folder, "--web", "site", ...(options.flags ?? []));
    rmSync(copy.folder, { recursive: true });
    watch(page, errors);
    const site = join(copy.scratch, "site");
    const address = options.fromDisk ? pathToFileURL(join(site, "index.html")) : await host(t, site);
    await page.goto(`${address}?picture=${options.quality ?? "off"}`);
    await page.getByRole("button", { name: "Start" }).waitFor();
    return exported;
  }

  /** Gives its standard output, and throws unless it succeeds. */
  fight(...words: string[]): string {
    return execFileSync(FIGHT, words, { cwd: this.scratch, encoding: "utf8", stdio: "pipe" });
  }

  click(name: string): Promise<void> {
    return this.page.getByRole("button", { name }).click();
  }

  async frame(): Promise<Frame> {
    const frame = await this.page.evaluate(() => player.frame.value);
    assert.ok(frame);
    return frame;
  }

  /** Waits while the game plays so many ticks in real time. */
  async played(ticks: number): Promise<Frame> {
    const end = (await this.frame()).tick + ticks;
    await this.page.waitForFunction((end) => (player.frame.value?.tick ?? 0) >= end, end);
    return this.frame();
  }

  /** Runs so many ticks at once. */
  async step(ticks: number): Promise<Frame> {
    await this.page.evaluate((ticks) => player.step(ticks), ticks);
    return this.frame();
  }

  /** Downloads the recording, and has `fight` replay it to the page's own hash on every tick. Gives what it logged. */
  async replay(): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click("Download the recording")]);
    await download.saveAs(join(this.scratch, download.suggestedFilename()));
    const logs = this.fight("replay", download.suggestedFilename(), "--hashes", "hashes.txt");
    const native = readFileSync(join(this.scratch, "hashes.txt"), "utf8").trimEnd().split("\n");
    const own = (await this.page.evaluate(() => player.hashes())).trimEnd().split("\n");
    const { tick } = await this.frame();
    assert.deepEqual([native.length, own.length], [tick, tick]);
    assert.equal(
      own.findIndex((line, tick) => line !== native[tick]),
      -1,
      "this is the first tick whose hash differs",
    );
    return logs;
  }
}

/** Serves a folder under a path of its own, as the plainest host would: it gives no file a type. */
async function host(t: TestContext, folder: string): Promise<string> {
  const server = createServer(({ url = "" }, response) => {
    const name = url.startsWith("/games/mine/") ? basename(url.split("?")[0] ?? "") : "";
    readFile(join(folder, name)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/mine/index.html`;
}
