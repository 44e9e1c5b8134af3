/** Which of a 2D map's rectangles make one wall, and so have one height. */

import type { Ground } from "../protocol/view";

export type Floorplan = Extract<Ground, { type: "flat" }>;
export type Rectangle = Floorplan["bounds"];

export interface Wall {
  parts: Rectangle[];
  /** Whether none of its tiles has walls on all four sides. */
  isThin: boolean;
}

export function joinWalls({ bounds, tile_size, walls }: Floorplan): Wall[] {
  const inTiles = (rectangle: Rectangle) =>
    rectangle.map((side, place) => Math.round((side - (bounds[place % 2] ?? 0)) / tile_size)) as Rectangle;
  // One column more, so that no row's end is beside the next one's start.
  const [columns, rows] = [inTiles(bounds)[2] + 1, inTiles(bounds)[3]];
  const isSolid = new Uint8Array(columns * rows);
  for (const [left, top, right, bottom] of walls.map(inTiles)) {
    for (let row = top; row < bottom; row++) isSolid.fill(1, row * columns + left, row * columns + right);
  }

  const joined: Wall[] = [];
  /** From 1; 0 for a tile that has not been reached. */
  const owners = new Uint32Array(isSolid.length);
  for (const rectangle of walls) {
    const [left, top] = inTiles(rectangle);
    const start = top * columns + left;
    const known = joined[(owners[start] ?? 0) - 1];
    const wall = known ?? { parts: [], isThin: true };
    wall.parts.push(rectangle);
    if (known) continue;
    owners[start] = joined.push(wall);
    for (let waiting = [start], tile = waiting.pop(); tile !== undefined; tile = waiting.pop()) {
      const beside = [tile - 1, tile + 1, tile - columns, tile + columns].filter((other) => isSolid[other]);
      wall.isThin &&= beside.length < 4;
      for (const other of beside.filter((other) => owners[other] === 0)) {
        owners[other] = joined.length;
        waiting.push(other);
      }
    }
  }
  return joined;
}
