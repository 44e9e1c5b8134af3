/** How far each point of a 2D map is from a wall. Lights cast their shadows by it, and sight cones end by it. */

import { DataTexture, LinearFilter, RedFormat, Vector4 } from "three";
import type { Level } from "../protocol/view";

/** Metres, beyond which it does not tell one distance from another. */
export const FIELD_REACH = 3;
const MOST_PIXELS_ACROSS = 1024;

export class WallField {
  /** The least x and z, and the width and length. */
  readonly area = new Vector4(-1e6, -1e6, 2e6, 2e6);
  /** From 0, deep in a wall, to 255, far from any. */
  private readonly values: Uint8Array = Uint8Array.of(255);
  private readonly columns: number = 1;
  private readonly rows: number = 1;
  readonly texture: DataTexture;

  /** Any other level than a 2D map has no walls here. */
  constructor(level?: Level) {
    if (level?.ground.type === "flat") {
      const { bounds, tile_size, walls } = level.ground;
      const [left, top, width, length] = [bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1]];
      // A whole number of pixels to a tile keeps the walls' edges where they are.
      const perTile = Math.min((MOST_PIXELS_ACROSS * tile_size) / Math.max(width, length), 12);
      const perMetre = (Math.floor(perTile) || perTile) / tile_size;
      this.area.set(left, top, width, length);
      this.columns = Math.max(1, Math.round(width * perMetre));
      this.rows = Math.max(1, Math.round(length * perMetre));
      const pen = new OffscreenCanvas(this.columns, this.rows).getContext("2d", { willReadFrequently: true });
      if (pen) {
        pen.scale(perMetre, perMetre);
        pen.translate(-left, -top);
        for (const [x, z, right, bottom] of walls) pen.fillRect(x, z, right - x, bottom - z);
        for (const outline of level.walls) {
          pen.beginPath();
          for (const [x, z] of outline) pen.lineTo(x, z);
          pen.fill();
        }
        this.values = measure(pen.getImageData(0, 0, this.columns, this.rows), perMetre);
      }
    }
    this.texture = new DataTexture(this.values, this.columns, this.rows, RedFormat);
    this.texture.magFilter = this.texture.minFilter = LinearFilter;
    this.texture.needsUpdate = true;
  }

  /** Metres that a level ray goes before it meets a wall, up to `range`. `dx` and `dz` are of length 1. */
  cast(x: number, z: number, dx: number, dz: number, range: number): number {
    const { area, columns, rows } = this;
    if (this.values.length === 1) return range;
    for (let gone = 0; gone < range; ) {
      const column = Math.floor(((x + dx * gone - area.x) / area.z) * columns);
      const row = Math.floor(((z + dz * gone - area.y) / area.w) * rows);
      const value = column >= 0 && column < columns ? (this.values[row * columns + column] ?? 0) : 0;
      if (value < 128) return gone;
      gone += Math.max((value / 127.5 - 1) * FIELD_REACH * 0.8, 0.05);
    }
    return range;
  }
}

function measure({ data, width, height }: ImageData, perMetre: number): Uint8Array {
  const isWall = (pixel: number) => (data[4 * pixel + 3] ?? 0) > 127;
  const outside = distances(width, height, isWall);
  const inside = distances(width, height, (pixel) => !isWall(pixel));
  const values = new Uint8ClampedArray(width * height);
  for (let pixel = 0; pixel < values.length; pixel++) {
    const pixels = isWall(pixel) ? 0.5 - (inside[pixel] ?? 0) : (outside[pixel] ?? 0) - 0.5;
    values[pixel] = 127.5 * (1 + pixels / perMetre / FIELD_REACH);
  }
  return new Uint8Array(values.buffer);
}

/** Pixels to the nearest goal, by one sweep from the first corner and one from the last. */
function distances(width: number, height: number, isGoal: (pixel: number) => boolean): Float32Array {
  const far = 1e6;
  const found = new Float32Array(width * height).map((_, pixel) => (isGoal(pixel) ? 0 : far));
  for (const way of [1, -1]) {
    for (let count = 0, pixel = way > 0 ? 0 : found.length - 1; count < found.length; count++, pixel += way) {
      const [column, above] = [count % width, pixel - way * width];
      const behind =
        column > 0 ? Math.min((found[pixel - way] ?? far) + 1, (found[above - way] ?? far) + Math.SQRT2) : far;
      const ahead = column < width - 1 ? (found[above + way] ?? far) + Math.SQRT2 : far;
      found[pixel] = Math.min(found[pixel] ?? far, behind, ahead, (found[above] ?? far) + 1);
    }
  }
  return found;
}
