/** What a game shows on the screen itself. */

import type { Frame, Moment } from "../protocol/view";
import { chance, colourFor, colourOf } from "./colour";
import { add, list, setText } from "./dom";

/** Seconds that an effect on the whole screen lasts, and that a message takes to fade. */
const FLASH_TIME = 0.3;
const FADE_TIME = 0.3;

export class Hud {
  private readonly flash: HTMLElement;
  private readonly lines: HTMLElement;
  private readonly bars: HTMLElement;
  private readonly messages: HTMLElement;
  private readonly outcome: HTMLElement;

  constructor(parent: HTMLElement) {
    const hud = Object.assign(add(parent, "hud"), { role: "group", ariaLabel: "HUD" });
    this.flash = add(hud, "flash");
    this.lines = add(hud, "lines");
    this.bars = add(hud, "bars");
    this.messages = Object.assign(add(hud, "messages"), { ariaLive: "polite" });
    this.outcome = add(hud, "outcome");
  }

  show({ hud, outcome, time: now }: Frame, moments: Moment[]): void {
    const lines = hud.filter((item) => item.type === "line");
    list(this.lines, lines, [], ({ text }, element) => setText(element, text));
    const bars = hud.filter((item) => item.type === "bar");
    list(this.bars, bars, ["label", "fill"], ({ label, share, colour }, element, [name]) => {
      setText(name, label);
      Object.assign(element, { role: "meter", ariaLabel: label, ariaValueNow: String(Math.round(100 * share)) });
      element.style.setProperty("--share", `${(100 * share).toFixed(1)}%`);
      element.style.setProperty("--colour", colourOf(colour).getStyle());
    });

    const bySlot = new Map<string, { text: string; left: number }>();
    let flash = { name: "", strength: 0 };
    for (const { time, shows } of moments) {
      if (shows.type === "hud_message") bySlot.set(shows.slot, { text: shows.text, left: time + shows.duration - now });
      if (shows.type === "effect" && !shows.at) {
        flash = { name: shows.name, strength: Math.min(shows.size, 1) * (1 - (now - time) / FLASH_TIME) };
      }
    }
    const messages = [...bySlot.values()].filter(({ left }) => left > 0);
    list(this.messages, messages, [], ({ text, left }, element) => {
      setText(element, text);
      element.style.opacity = String(Math.min(1, left / FADE_TIME));
    });

    this.flash.hidden = flash.strength <= 0;
    if (flash.strength > 0) {
      this.flash.style.opacity = String(flash.strength);
      this.flash.style.color = colourFor(flash.name);
      this.flash.style.backgroundPositionY = `${Math.round(400 * chance(now.toFixed(1))())}px`;
    }
    setText(this.outcome, outcome === null ? "" : outcome === "Won" ? "You won" : "You lost");
    this.outcome.dataset.outcome = outcome ?? "";
  }
}
