/** The `player` crate, as WebAssembly. */

import { fromBase64 } from "../design/files";
import type { Answer, Request } from "../protocol/player";

interface Exports {
  memory: WebAssembly.Memory;
  room(bytes: number): number;
  answer(): number;
}

export class Module {
  private constructor(private readonly exports: Exports) {}

  /** `base64` is of the module, compressed with zlib. */
  static async load(base64: string): Promise<Module> {
    const bytes = new Response(fromBase64(base64).stream().pipeThrough(new DecompressionStream("deflate")));
    const { instance } = await WebAssembly.instantiate(await bytes.arrayBuffer());
    return new Module(instance.exports as unknown as Exports);
  }

  /** Gives the answer of the request's name, and throws a refusal. */
  ask<Asked extends Request>(request: Asked): Extract<Answer, { type: Asked["type"] }> {
    const text = new TextEncoder().encode(JSON.stringify(request));
    this.bytesAt(this.exports.room(text.length)).set(text);
    const bytes = this.bytesAt(this.exports.answer());
    const answer: Answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
    if (answer.type === "refused") throw new Error(answer.cause);
    return answer as Extract<Answer, { type: Asked["type"] }>;
  }

  /** Any call may grow the memory, and so end the views of it. A pointer comes as a signed number. */
  private bytesAt(pointer: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, pointer >>> 0);
  }
}
