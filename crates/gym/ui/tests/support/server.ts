/** A copy of a game, and `fight gym` serving it. */

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const ROOT = resolve(import.meta.dirname, "../../../../..");

/** `cargo xtask test` names the program, and so tests the page that is built into it. Otherwise `dist` is served. */
export const FIGHT = process.env.FIGHT ?? join(ROOT, "target/debug/fight");
export const PAGE = process.env.FIGHT ? {} : { FIGHT_GYM_PAGE: join(ROOT, "crates/gym/ui/dist") };

export interface GameOptions {
  /** A folder of `examples/` to start from. */
  example?: string;
  /** Files to add, by their paths within the game. */
  files?: Record<string, string | Uint8Array>;
  /** For `fight gym`, such as `["--seed", "3"]`. */
  flags?: string[];
}

export class Server {
  /** Holds `folder`, and is removed with it. */
  readonly scratch = mkdtempSync(join(tmpdir(), "gym-"));
  readonly folder: string;
  address = "";
  protected child?: ChildProcess;

  constructor(private readonly options: GameOptions) {
    this.folder = join(this.scratch, options.example ?? "game");
    mkdirSync(this.folder);
    if (options.example) cpSync(join(ROOT, "examples", options.example), this.folder, { recursive: true });
    for (const [path, content] of Object.entries(options.files ?? {})) this.write(path, content);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), "utf8");
  }

  /** As an outside editor would. */
  write(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  /** Starts it, or starts it again after `kill`, at a new address. */
  async start(): Promise<void> {
    const words = ["gym", this.folder, "--port", "0", "--no-open", ...(this.options.flags ?? [])];
    const child = spawn(FIGHT, words, { env: { ...process.env, ...PAGE } });
    this.child = child;
    let said = "";
    child.stderr.on("data", (text) => {
      said += text;
      if (String(text).includes("panicked")) console.error(String(text));
    });
    this.address = await new Promise((resolve, reject) => {
      createInterface(child.stdout).once("line", resolve);
      child.once("error", reject).once("close", (code) => reject(new Error(`fight gym ended with ${code}:\n${said}`)));
    });
  }

  /** Without warning. */
  async kill(): Promise<void> {
    if (this.child?.kill("SIGKILL")) await once(this.child, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.scratch, { recursive: true, force: true });
  }
}
