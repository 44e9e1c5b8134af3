/** A file in the text editor: what is typed, what is on the disk, and what to do when they part ways. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { report } from "../shell/connection";
import { beforeChange, edit, files, inTurn, newGesture } from "./state";

/** How long typing must pause before it is saved, and before what follows is a new step to undo. */
const SAVE_MS = 250;
const STEP_MS = 1200;

interface Version {
  text: string;
  version: number;
}

export class Buffer {
  /** `null` until it has been read. */
  readonly text = signal<string | null>(null);
  /** What the disk holds, if that has changed under what is typed. */
  readonly conflict = signal<Version | null>(null);
  private readonly saved = signal<Version>({ text: "", version: -1 });
  readonly isDirty = computed(() => this.text.value !== null && this.text.value !== this.saved.value.text);
  private timer = 0;
  private gesture = { id: 0, at: -Infinity };

  constructor(readonly file: string) {
    const version = computed(() => files.value?.versions[file] ?? 0);
    effect(() => {
      if (version.value !== this.saved.peek().version) untracked(() => inTurn(() => this.read()).catch(report));
    });
  }

  type(text: string): void {
    const now = performance.now();
    this.gesture = { id: now - this.gesture.at > STEP_MS ? newGesture() : this.gesture.id, at: now };
    this.text.value = text;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.save(), SAVE_MS);
  }

  save(): void {
    if (this.isDirty.peek()) inTurn(() => this.write()).catch(report);
  }

  /** Settles a conflict. What is written over theirs can be undone. */
  keep(whose: "mine" | "theirs"): void {
    const theirs = this.conflict.value;
    if (!theirs) return;
    this.conflict.value = null;
    this.saved.value = theirs;
    this.gesture = { id: newGesture(), at: -Infinity };
    if (whose === "theirs") this.text.value = theirs.text;
    this.save();
  }

  private async write() {
    const [{ file }, text] = [this, this.text.value];
    if (text === null || !this.isDirty.value || this.conflict.value) return;
    const step = { label: `Type in ${file}`, gesture: this.gesture.id };
    const { version } = await edit.ask({ type: "write", file, version: this.saved.value.version, step, text });
    if (version === null) await this.read();
    else this.saved.value = { text, version };
  }

  private async read() {
    const { text, version } = await edit.ask({ type: "text", file: this.file });
    const isOverwritten = this.isDirty.value && text !== this.saved.value.text && text !== this.text.value;
    this.conflict.value = isOverwritten ? { text, version } : null;
    if (isOverwritten) return;
    if (!this.isDirty.value) this.text.value = text;
    this.saved.value = { text, version };
    this.save();
  }
}

export const buffers = signal<Buffer[]>([]);

export function bufferOf(file: string): Buffer {
  const known = buffers.peek().find((buffer) => buffer.file === file);
  const buffer = known ?? new Buffer(file);
  if (!known) buffers.value = [...buffers.peek(), buffer];
  return buffer;
}

export function saveAll(): void {
  for (const buffer of buffers.peek()) buffer.save();
}

beforeChange.add(saveAll);
addEventListener("blur", saveAll);
addEventListener("beforeunload", (event) => {
  saveAll();
  if (buffers.value.some((buffer) => buffer.isDirty.value)) event.preventDefault();
});
