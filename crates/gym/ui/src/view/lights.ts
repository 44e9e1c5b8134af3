/** Which lights a frame has, and how bright it is where. */

import { Color, Vector3 } from "three";
import type { Frame } from "../protocol/view";
import { brightest, colourOf } from "./colour";

export interface Lamp {
  position: Vector3;
  radius: number;
  brightness: number;
  colour: Color;
  /** The body that it shines from. */
  carrier: number | null;
}

export class Lights {
  readonly lamps: Lamp[] = [];
  /** From 0 to 1. It is full unless the game has light that is everywhere, which is then all that there is. */
  readonly daylight: number = 1;
  readonly tint = new Color(1, 1, 1);

  constructor({ lights, bodies }: Frame) {
    const everywhere = lights.filter(({ at, carrier }) => at === null && carrier === null);
    if (everywhere.length > 0) {
      const sum = new Color(0, 0, 0);
      for (const { colour, brightness } of everywhere) sum.add(brightest(colourOf(colour)).multiplyScalar(brightness));
      // The eye opens in the dark.
      this.daylight = Math.min(1, Math.max(sum.r, sum.g, sum.b)) ** 0.65;
      this.tint.lerp(brightest(sum), 0.65);
    }
    const centres = new Map(bodies.map((body) => [body.id, body.centre]));
    for (const { at, carrier, radius, brightness, colour } of lights) {
      const place = at ?? centres.get(carrier ?? 0);
      if (!place || brightness <= 0 || radius <= 0) continue;
      const position = new Vector3(...place);
      // A place is mostly on the floor, from where a light would only graze it.
      if (at) position.y += Math.min(radius / 4, 1);
      this.lamps.push({ position, radius, brightness, colour: brightest(colourOf(colour)), carrier });
    }
  }

  /** Roughly how well a point can be seen, from 0 to 1. */
  at(point: Vector3): number {
    const from = (lamp: Lamp) => lamp.brightness * Math.max(0, 1 - lamp.position.distanceTo(point) / lamp.radius);
    return Math.min(1, this.daylight ** 2 + this.lamps.reduce((sum, lamp) => sum + from(lamp), 0));
  }
}
