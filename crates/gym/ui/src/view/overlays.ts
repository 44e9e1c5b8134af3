/** What the trees know and the player does not: paths, sight, noise and reach. */

import { Color, MathUtils, Vector3 } from "three";
import type { Body, Level, Moment, WalkMesh } from "../protocol/view";
import { colourFor, colourOf } from "./colour";
import { arc, type Marks } from "./marks";
import { facing, feetOf, sizeOf } from "./pose";
import type { Overlay } from "./view";
import type { WallField } from "./wall-field";

/** Seconds that a noise is shown. */
const NOISE_TIME = 0.8;

const PATH = new Color("#5fd9a0");
const MESH = new Color("#5fd0d9");
const SIGHT = new Color("#ffe08a");
const NOISE = new Color("#b89cff");
const HIT = new Color("#ff6a6a");
const PLACE = new Color("#74b2ff");
const PICKED = new Color("#ffb454");
const WHITE = new Color("white");

export function drawBody(marks: Marks, body: Body, shown: ReadonlySet<Overlay>, walls: WallField): void {
  const [feet, heading] = [feetOf(body), facing(body)];
  const end = body.path.at(-1);
  if (shown.has("paths") && end) {
    marks.line([feet, ...body.path.map((corner) => new Vector3(...corner))], PATH, 0.8);
    marks.line(arc(new Vector3(...end), 4 * marks.width), PATH, 0.9);
  }
  if (shown.has("sight") && body.eyes) {
    const { range, angle } = body.eyes;
    const rim = arc(feet, (way) => walls.cast(feet.x, feet.z, way.x, way.z, Math.min(range, 1000)), heading, angle);
    marks.fan(feet, rim, SIGHT, 0.26, 0.06);
    marks.loop(angle < 360 ? [feet, ...rim] : rim, SIGHT, 0.4, marks.width * 0.6);
  }
  if (shown.has("hits") && body.radius > 0) {
    for (const up of [0, body.height]) marks.line(arc(feet.clone().setY(feet.y + up), body.radius), MESH, 0.9);
  }
  // A blow is always seen, since a plain shape has no arm to strike with.
  for (const { range, angle } of shown.has("hits") || !body.model ? body.blows : []) {
    const centre = shown.has("hits") ? feet : new Vector3(...body.centre);
    const rim = arc(centre, range, heading, angle);
    marks.fan(centre, rim, shown.has("hits") ? HIT : WHITE, shown.has("hits") ? 0.45 : 0, 0.45);
    marks.line(rim, shown.has("hits") ? HIT : WHITE, 0.9);
  }
}

export function drawPicked(marks: Marks, body: Body): void {
  const size = sizeOf(body);
  marks.line(arc(feetOf(body), Math.hypot(size.x, size.z) / 2 + 3 * marks.width), PICKED, 1, marks.width * 1.3);
}

export function drawNoises(marks: Marks, moments: Moment[], now: number): void {
  for (const { time, shows } of moments) {
    if (shows.type !== "noise" || now - time > NOISE_TIME) continue;
    const [at, left] = [new Vector3(...shows.at), 1 - (now - time) / NOISE_TIME];
    const rim = arc(at, shows.loudness);
    marks.fan(at, rim, NOISE, 0, 0.16 * left);
    marks.line(rim, NOISE, left);
    marks.line(arc(at, shows.loudness * MathUtils.smoothstep(1 - left, -0.1, 0.6)), NOISE, 0.5 * left);
  }
}

/** Zones are part of the game, and always show faintly. */
export function drawPlaces(marks: Marks, level: Level, isShown: boolean, daylight: number): void {
  for (const { name, outline } of level.zones) {
    const [corners, colour] = [outline.map(([x, z]) => new Vector3(x, 0, z)), colourOf(colourFor(name))];
    marks.fill(corners, colour, isShown ? 0.16 : 0.07 * daylight);
    marks.loop(corners, colour, isShown ? 0.9 : 0.45 * daylight);
  }
  if (!isShown) return;
  for (const { position } of level.markers) marks.line(arc(new Vector3(...position), 3 * marks.width), PLACE, 1);
  for (const { curve } of level.rails) {
    marks.line(
      curve.map((point) => new Vector3(...point)),
      PLACE,
      0.9,
    );
  }
}

export function drawWalkMesh(marks: Marks, mesh: WalkMesh): void {
  for (const polygon of mesh) {
    const corners = polygon.map((corner) => new Vector3(...corner));
    if (corners[0]) marks.fan(corners[0], corners.slice(1), MESH, 0.13, 0.13);
    marks.loop(corners, MESH, 0.35, marks.width * 0.5);
  }
}
