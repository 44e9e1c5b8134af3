/** Plays the game in real time, between the person's hands and the view. */

import { signal } from "@preact/signals";
import { downloadRecording } from "../design/files";
import { toast } from "../design/toast";
import type { Frame, Rules } from "../protocol/view";
import { Input, type Quality, View } from "../view";
import { address, cargo } from "./cargo";
import type { Module } from "./module";

/** Seconds. A game that has fallen further behind than this slows down, and does not rush to catch up. */
const MOST_BEHIND = 0.1;
/** The best picture gives way to the fast one when frames that took over `SLOW_FRAME` seconds lead by `PATIENCE`. */
const SLOW_FRAME = 0.04;
const PATIENCE = 20;

export type Phase = "waiting" | "playing" | "paused" | "over";

export class Player {
  readonly phase = signal<Phase>("waiting");
  /** It changes sixty times a second: read it through a `computed`. */
  readonly frame = signal<Frame | null>(null);
  /** Whether the person has the seat, and not the bot. */
  readonly isTaken = signal(true);
  readonly isCameraFree = signal(false);
  readonly rules: Rules;
  readonly view = new View({
    address,
    warn: (message) => toast(message, { kind: "error" }),
    onCamera: (isFree) => {
      this.isCameraFree.value = isFree;
    },
  });

  private readonly input: Input;
  /** The request for the screen's next frame. */
  private next = 0;
  /** The part of a tick that has gone by and not been played. */
  private owed = 0;
  private slowFrames = 0;

  /** Without a `quality` the picture is the best that the computer keeps up with. */
  constructor(
    private readonly module: Module,
    private readonly quality?: Quality,
  ) {
    const { game, sounds } = cargo();
    this.rules = module.ask({ type: "open", base64: game, sounds }).rules;
    this.view.setOverlays([]);
    this.view.setQuality(quality ?? "best");
    this.view.setScenery(this.rules.scenery);
    this.view.sounds.setFiles(this.rules.sounds);
    this.input = new Input(this.view, {
      touch: () => this.play(true),
      button: (input, down) => module.ask({ type: "button", input, down }),
      stick: (input, x, z) => module.ask({ type: "stick", input, x, z }),
    });
    this.input.setControls(this.rules.controls);
    this.step(0);
  }

  /** Goes on, with the person or the bot in the seat. */
  play(taken = this.isTaken.value): void {
    if (this.phase.value === "over") return;
    if (taken !== this.isTaken.value) {
      this.module.ask({ type: "seat", taken });
      this.isTaken.value = taken;
      this.input.setSeated(taken);
    }
    if (this.phase.value === "playing") return;
    this.phase.value = "playing";
    this.next = requestAnimationFrame((now) => this.run(now, now));
  }

  pause(): void {
    if (this.phase.value === "playing") this.stop("paused");
  }

  /** The game waits at its start again. */
  restart(): void {
    this.stop("waiting");
    this.module.ask({ type: "restart" });
    this.isTaken.value = true;
    this.input.setSeated(true);
    this.view.restart();
    this.step(0);
  }

  /** Runs so many ticks at once, and shows the last. */
  step(ticks: number): void {
    const { level, frame, moments, log, is_over } = this.module.ask({ type: "step", ticks }).shown;
    for (const line of log) console.log("%s", line);
    if (is_over) this.stop("over");
    if (level) this.view.setLevel(level);
    this.frame.value = frame;
    this.view.show(frame, moments, this.phase.value === "playing" ? 1 : 0);
  }

  download(): void {
    downloadRecording(cargo().name, this.module.ask({ type: "record" }).base64);
  }

  /** What `fight replay --hashes` writes for this run's recording. */
  hashes(): string {
    return this.module.ask({ type: "hashes" }).text;
  }

  private stop(phase: Phase) {
    cancelAnimationFrame(this.next);
    this.phase.value = phase;
  }

  private run(now: number, before: number) {
    const seconds = (now - before) / 1000;
    this.owed += Math.min(seconds, MOST_BEHIND) * this.rules.tick_rate;
    const ticks = Math.floor(this.owed);
    this.owed -= ticks;
    if (ticks > 0) this.step(ticks);
    if (this.slowFrames < PATIENCE && !this.quality) {
      this.slowFrames = Math.max(0, this.slowFrames + (seconds > SLOW_FRAME ? 1 : -1));
      if (this.slowFrames === PATIENCE) this.view.setQuality("fast");
    }
    if (this.phase.value === "playing") this.next = requestAnimationFrame((later) => this.run(later, now));
  }
}
