/** Effects, shots, glows and shakes. Each follows from the game's time alone, so it pauses and slows with the game. */

import { Color, MathUtils, Vector2, Vector3 } from "three";
import type { Body, Moment, Shot } from "../protocol/view";
import { brightest, chance, colourFor, colourOf } from "./colour";
import type { Lamp, Lights } from "./lights";
import { arc, type Marks } from "./marks";
import { facing, sizeOf } from "./pose";
import type { Sprites } from "./sprites";

/** Seconds that an effect lasts. */
export const EFFECT_TIME = 1.4;

const [WHITE, FIRE, EMBER, SOOT, DUST] = ["white", "#ff7a1f", "#ffd27a", "#26242a", "#9c948a"].map(
  (css) => new Color(css),
) as [Color, Color, Color, Color, Color];

export interface Canvas {
  sprites: Sprites;
  marks: Marks;
  lights: Lights;
}

/** One effect at one instant. */
class Burst {
  private readonly random: () => number;

  constructor(
    private readonly canvas: Canvas,
    private readonly at: Vector3,
    private readonly size: number,
    private readonly age: number,
    seed: string,
  ) {
    this.random = chance(seed);
  }

  /** From 1 down to 0 over so many seconds. */
  private left(seconds: number) {
    return Math.max(0, 1 - this.age / seconds);
  }

  /** Any direction that is not far below level. */
  private way() {
    const [angle, up] = [2 * Math.PI * this.random(), 1.2 * this.random() - 0.2];
    return new Vector3(Math.sin(angle), up, Math.cos(angle)).setLength(0.35 + 0.65 * this.random());
  }

  flash(colour: Color, seconds: number) {
    const [left, position] = [this.left(seconds), this.at.clone().setY(this.at.y + 0.4 * this.size)];
    if (left === 0) return;
    this.canvas.sprites.glow(position, this.size * (2.2 - left), colour, 2.5 * left);
    this.canvas.lights.lamps.push({ position, radius: 4 * this.size, brightness: 2 * left, colour, carrier: null });
  }

  sparks(count: number, colour: Color, seconds: number) {
    for (let spark = 0; spark < count; spark++) {
      const [velocity, left] = [
        this.way().multiplyScalar(9 * this.size),
        this.left(seconds * (0.5 + this.random() / 2)),
      ];
      const at = this.at.clone().addScaledVector(velocity, this.age * (1 - this.age / seconds / 2));
      at.y -= 3 * this.age ** 2;
      const tail = velocity.multiplyScalar(-0.05 * left);
      if (left > 0) this.canvas.sprites.glow(at, 0.16 * Math.sqrt(this.size), colour, 4 * left, tail);
    }
  }

  cloud(count: number, colour: Color, seconds: number, burns = false) {
    const left = this.left(seconds);
    const shade = colour.clone().multiplyScalar(burns ? 1 : 0.3 + 0.7 * this.canvas.lights.daylight);
    for (let puff = 0; puff < count; puff++) {
      const at = this.at.clone().addScaledVector(this.way(), this.size * 1.3 * (1 - left ** 4));
      const radius = this.size * (0.45 + 0.45 * this.random()) * (1.3 - 0.8 * left);
      at.y += this.age * this.size * 0.5;
      if (left === 0) continue;
      if (burns) this.canvas.sprites.glow(at, 1.6 * radius, shade, 2.2 * left);
      else this.canvas.sprites.puff(at, radius, shade, 0.5 * left);
    }
  }

  ring(colour: Color, seconds: number) {
    const left = this.left(seconds);
    const rim = arc(this.at, this.size * (1 - left ** 3));
    this.canvas.marks.fan(this.at, rim, colour, 0, 0.25 * left);
    this.canvas.marks.line(rim, colour, left);
  }

  wisps(colour: Color) {
    for (let wisp = 0; wisp < 24; wisp++) {
      const at = this.way()
        .multiplyScalar(0.7 * this.size)
        .applyAxisAngle(new Vector3(0, 1, 0), 3 * this.age)
        .add(this.at);
      at.y += this.age * this.size * (1 + 2 * this.random());
      this.canvas.sprites.glow(at, 0.25 * this.size, colour, 2 * this.left(EFFECT_TIME));
    }
  }
}

/** The first whose pattern is in an effect's name draws it. */
const KINDS: [RegExp, (burst: Burst, own: Color) => void][] = [
  [
    /explo|blast|boom|fire/,
    (burst) => {
      burst.cloud(10, SOOT, EFFECT_TIME);
      burst.cloud(10, FIRE, 0.6, true);
      burst.flash(EMBER, 0.3);
      burst.sparks(22, EMBER, 0.9);
    },
  ],
  [
    /spark|impact|hit/,
    (burst) => {
      burst.flash(EMBER, 0.1);
      burst.sparks(12, EMBER, 0.4);
    },
  ],
  [
    /rubble|debris|break/,
    (burst) => {
      burst.cloud(7, DUST, 1);
      burst.sparks(8, EMBER, 0.5);
    },
  ],
  [/dust|smoke|steam/, (burst) => burst.cloud(10, DUST, 1.1)],
  [/wave|ring|beacon|pulse/, (burst) => burst.ring(WHITE, 0.9)],
  [
    /rise|heal|magic/,
    (burst, own) => {
      burst.flash(own, 1);
      burst.wisps(own);
    },
  ],
  [
    /(?:)/,
    (burst, own) => {
      burst.flash(own, 0.4);
      burst.sparks(8, own, 0.4);
    },
  ],
];

export function drawEffects(canvas: Canvas, moments: Moment[], now: number): void {
  for (const { time, shows } of moments) {
    if (shows.type !== "effect" || !shows.at || now - time > EFFECT_TIME) continue;
    const burst = new Burst(canvas, new Vector3(...shows.at), shows.size, now - time, `${time} ${shows.at}`);
    const draw = KINDS.find(([pattern]) => pattern.test(shows.name.toLowerCase()))?.[1];
    draw?.(burst, brightest(colourOf(colourFor(shows.name))));
  }
}

/** `least` is the smallest radius that can be seen from where the camera is. */
export function drawShots({ sprites }: Canvas, shots: Shot[], least: number): void {
  for (const shot of shots) {
    const [at, radius] = [new Vector3(...shot.position), Math.max(shot.radius, least)];
    const tail = new Vector3(...shot.velocity).multiplyScalar(-0.04).clampLength(0, 14 * radius);
    sprites.glow(at, 2.8 * radius, brightest(colourOf(shot.colour, "#ffd27a")), 1.8, tail);
    sprites.glow(at, radius, WHITE, 2, tail.multiplyScalar(0.7));
  }
}

/** A halo around each lamp, the plainer the darker it is. */
export function drawHalos({ sprites }: Canvas, lamps: Lamp[], daylight: number): void {
  for (const { position, radius, brightness, colour, carrier } of lamps) {
    const strength = Math.min(brightness, 1.5) * MathUtils.lerp(0.32, 0.14, daylight);
    sprites.glow(position, Math.min(radius * 0.35, 1 + radius * 0.12), colour, strength);
    if (carrier === null)
      sprites.glow(position, Math.min(0.4 + radius * 0.1, 0.9), colour, 3 * Math.min(brightness, 1));
  }
}

/** Exhaust behind each rider, and specks in the air around the one that is watched, by which its speed is felt. */
export function drawRush({ sprites }: Canvas, bodies: Body[], watched: Body | undefined, reach: number): void {
  for (const body of bodies.filter((body) => body.riding && body.shape !== "Hidden" && !body.model)) {
    const [size, back] = [sizeOf(body), facing(body).multiplyScalar(-Math.min(Math.hypot(...body.velocity), 1))];
    const at = new Vector3(...body.centre).addScaledVector(back, size.z * 0.4);
    const colour = brightest(colourOf(body.colour, colourFor(body.kind))).lerp(WHITE, 0.3);
    sprites.glow(at, size.x * 0.16, colour, 2 * back.length(), back.multiplyScalar(size.z * 0.4));
  }
  if (!watched?.riding) return;
  const [random, centre] = [chance("specks"), new Vector3(...watched.centre)];
  const tail = new Vector3(...watched.velocity).multiplyScalar(0.06);
  for (let speck = 0; speck < 160; speck++) {
    const wrap = (around: number) => MathUtils.euclideanModulo(2 * reach * random() - around, 2 * reach) - reach;
    const offset = new Vector3(wrap(centre.x), wrap(centre.y), wrap(centre.z));
    const strength = 0.8 * Math.max(0, 1 - offset.length() / reach);
    sprites.glow(offset.add(centre), reach / 400, WHITE, strength, tail);
  }
}

/** How far the camera is thrown off, in shares of the screen. */
export function shakeAt(moments: Moment[], now: number): Vector2 {
  let amount = 0;
  for (const { time, shows } of moments) {
    if (shows.type === "shake" && now - time < shows.duration)
      amount += shows.amount * (1 - (now - time) / shows.duration);
  }
  const swing = (rate: number) => Math.sin(now * rate) + Math.sin(now * rate * 1.7) / 2;
  return new Vector2(swing(61), swing(47)).multiplyScalar(Math.min(amount, 2) * 0.035);
}
