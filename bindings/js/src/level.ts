/** Where a game with the standard vocabulary is played. */

import { ask } from "./module.js";
import { Resource } from "./resource.js";
import type { Vec } from "./values.js";

/** A place on the ground. */
export type Point = readonly [x: number, z: number];

/** A level as plain data. With neither `meshes` nor `tiles` it is an open plane at y = 0. */
export interface LevelPlan {
  /** Who casts rays and moves bodies: the built-in physics, as by default, or the host's `cast` and `moveBodies`. */
  readonly physics?: "builtIn" | "host";
  /** Floors and walls. A triangle is three positions in `vertices`, counter-clockwise from its front. */
  readonly meshes?: readonly {
    readonly vertices: readonly Vec[];
    readonly triangles: readonly (readonly [number, number, number])[];
  }[];
  /** On those: the steepest floor in degrees, and the highest step and the least headroom in metres. */
  readonly walkable?: { readonly slope: number; readonly step: number; readonly height: number };
  /** A flat level instead. `solid` says which tiles are walls, row by row from the corner at `origin`. */
  readonly tiles?: {
    readonly origin: Point;
    readonly tileSize: number;
    readonly columns: number;
    readonly solid: readonly boolean[];
  };
  /** The outlines of further walls on those tiles. */
  readonly walls?: readonly (readonly Point[])[];
  readonly markers?: readonly { readonly name?: string; readonly group?: string; readonly position: Vec }[];
  readonly zones?: readonly { readonly name: string; readonly outline: readonly Point[] }[];
  readonly rails?: readonly { readonly name: string; readonly points: readonly Vec[] }[];
}

/** A level that is ready for paths to be found in it. Any number of games can share one. */
export class Level extends Resource {
  constructor(plan: LevelPlan) {
    super(ask({ level: plan }));
  }
}
