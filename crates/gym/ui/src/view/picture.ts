/** All that is drawn with WebGL. */

import { Scene, type Vector2, WebGLRenderer } from "three";
import type { Body, Frame, Moment, WalkMesh } from "../protocol/view";
import { drawEffects, drawHalos, drawRush, drawShots } from "./effects";
import { Figures } from "./figures";
import type { Lights } from "./lights";
import { Marks } from "./marks";
import type { Models } from "./models";
import { drawBody, drawNoises, drawPicked, drawPlaces, drawWalkMesh } from "./overlays";
import type { Rig } from "./rig";
import type { Shading } from "./shading";
import { Sky } from "./sky";
import { Sprites } from "./sprites";
import type { Terrain } from "./terrain";
import type { Overlay } from "./view";
import { WallField } from "./wall-field";

/** One picture's worth. */
export interface Sight {
  frame: Frame;
  ghosts: Body[];
  /** Those that have begun. */
  moments: Moment[];
  lights: Lights;
  terrain: Terrain;
  sky: string;
  overlays: ReadonlySet<Overlay>;
  walkMesh: WalkMesh;
  picked: number | null;
}

export class Picture {
  readonly figures: Figures;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly sky = new Sky(this.scene);
  private readonly ghosts: Figures;
  private readonly sprites = new Sprites();
  private readonly marks = new Marks();
  /** Those of the level, which are drawn anew only when what they follow from has changed. */
  private readonly lasting = new Marks();
  private lastingFrom: unknown[] = [];
  private terrain?: Terrain;
  private walls = new WallField();

  /** Throws if the browser has no WebGL. */
  constructor(
    private readonly isBest: boolean,
    private readonly shading: Shading,
    models: Models,
  ) {
    this.renderer = new WebGLRenderer({ antialias: isBest, powerPreference: "high-performance" });
    this.renderer.shadowMap.enabled = isBest;
    this.figures = new Figures(shading, models);
    this.ghosts = new Figures(shading);
    this.scene.add(...[this.figures, this.ghosts, this.sprites, this.marks, this.lasting].map((part) => part.object));
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.domElement;
  }

  draw(sight: Sight, rig: Rig): void {
    const { frame, lights, terrain, overlays, picked } = sight;
    const { marks, sprites } = this;
    this.fit(rig.size);
    if (terrain !== this.terrain) this.enter(terrain);
    terrain.follow(rig.focus, rig.camera.far, rig.looksDown);
    this.sky.update(sight.sky, lights, rig);

    const watched = frame.bodies.find((body) => body.id === frame.camera.target);
    const seen = frame.bodies.filter((body) => body !== watched || !rig.isInsideTarget);
    this.figures.update(seen, lights, [frame.seated, picked]);
    this.ghosts.update(sight.ghosts, lights, []);

    // Lines keep to about two pixels, in steps, so that the lasting ones are seldom drawn anew.
    marks.width = 2 ** (Math.round(2 * Math.log2(2 * rig.metresPerPixel)) / 2);
    const canvas = { sprites, marks, lights };
    sprites.clear();
    drawHalos(canvas, lights.lamps, lights.daylight);
    drawEffects(canvas, sight.moments, frame.time);
    drawShots(canvas, frame.shots, marks.width);
    drawRush(canvas, seen, watched, 30 + rig.distance / 2);
    for (const body of frame.bodies) {
      drawBody(marks, body, overlays, this.walls);
      if (body.id === picked) drawPicked(marks, body);
    }
    if (overlays.has("noise")) drawNoises(marks, sight.moments, frame.time);
    marks.commit();
    this.drawLasting(sight);

    // By day a lamp only tints what it falls on.
    this.shading.setLamps(lights.lamps, rig.focus, 9 - 4 * lights.daylight);
    this.renderer.render(this.scene, rig.camera);
  }

  private fit(size: Vector2) {
    const sharpness = this.isBest ? Math.min(devicePixelRatio, 2) : 0.5;
    const [width, height] = [Math.ceil(size.x * sharpness), Math.ceil(size.y * sharpness)];
    if (width !== this.canvas.width || height !== this.canvas.height) this.renderer.setSize(width, height, false);
  }

  private enter(terrain: Terrain) {
    this.terrain?.object.removeFromParent();
    this.terrain = terrain;
    this.walls = new WallField(terrain.level);
    this.shading.setLevel(this.walls, terrain.floorColour);
    this.scene.add(terrain.object);
  }

  private drawLasting({ terrain, overlays, walkMesh, lights }: Sight) {
    const daylight = Math.round(lights.daylight * 10) / 10;
    const from = [terrain, overlays, walkMesh, daylight, this.marks.width];
    if (from.every((part, place) => part === this.lastingFrom[place])) return;
    this.lastingFrom = from;
    this.lasting.width = this.marks.width;
    if (overlays.has("mesh")) drawWalkMesh(this.lasting, walkMesh);
    drawPlaces(this.lasting, terrain.level, overlays.has("places"), daylight);
    this.lasting.commit();
  }

  dispose(): void {
    this.canvas.remove();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}
