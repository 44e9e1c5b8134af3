/** A copy of a game, run by a Rust program of its own: `crates/fighttree/examples/attach.rs`. */

import { spawn } from "node:child_process";
import { dirname, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { FIGHT, PAGE, Server } from "./server";

const PROGRAM = join(dirname(FIGHT), "examples", `attach${extname(FIGHT)}`);

export class Host extends Server {
  private lines?: AsyncIterator<string, undefined>;

  override async start(): Promise<void> {
    this.run();
    await this.attach();
  }

  /** Starts it without the Gym. */
  run(): void {
    const child = spawn(PROGRAM, [this.folder], {
      env: { ...process.env, ...PAGE },
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.child = child;
    this.lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  }

  async attach(): Promise<void> {
    this.address = await this.do("attach");
  }

  /** Has it obey some commands, and gives what it printed after the last. */
  async do(...commands: string[]): Promise<string> {
    let said = "";
    for (const command of commands) {
      this.child?.stdin?.write(`${command}\n`);
      const line = await this.lines?.next();
      if (line?.value === undefined) throw new Error(`the host ended at \`${command}\``);
      said = line.value;
    }
    return said;
  }

  /** Has its `main` return. */
  end(): void {
    this.child?.stdin?.end();
  }
}
