/** Things that live in the module's memory. */

import { ask } from "./module.js";

const collector = new FinalizationRegistry<number>((handle) => ask({ free: handle }));

/** It holds memory in the WebAssembly module, until it is disposed of or collected as garbage. */
export abstract class Resource {
  /** @internal */
  readonly handle: number;

  /** @internal */
  protected constructor(handle: number) {
    this.handle = handle;
    collector.register(this, handle, this);
  }

  /** Frees its memory now. Any later use is an error, though what was made from it goes on. */
  dispose(): void {
    if (collector.unregister(this)) ask({ free: this.handle });
  }
}
