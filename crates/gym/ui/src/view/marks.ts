/** Lines and tints that lie level, as on a map. They are all drawn at once. */

import {
  BufferGeometry,
  type Color,
  DoubleSide,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  ShapeUtils,
  Vector2,
  Vector3,
} from "three";

/** Metres above what it is drawn on. */
const LIFT = 0.04;

export class Marks {
  readonly object = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      vertexColors: true,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      polygonOffset: true,
      polygonOffsetFactor: -2,
      polygonOffsetUnits: -2,
    }),
  );
  /** Metres across a line. */
  width = 0.1;
  private positions: number[] = [];
  private colours: number[] = [];

  constructor() {
    this.object.frustumCulled = false;
    this.object.renderOrder = 4;
  }

  /** Shows what has been drawn since the last call, and that alone. */
  commit(): void {
    this.object.geometry.dispose();
    this.object.geometry = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.positions, 3))
      .setAttribute("color", new Float32BufferAttribute(this.colours, 4));
    this.object.visible = this.positions.length > 0;
    this.positions = [];
    this.colours = [];
  }

  line(points: Vector3[], colour: Color, opacity: number, width = this.width): void {
    points.forEach((to, place) => {
      const from = points[place - 1];
      if (!from) return;
      const side = new Vector3(to.z - from.z, 0, from.x - to.x).setLength(width / 2);
      const [a, b, c, d] = [from.clone().add(side), from.clone().sub(side), to.clone().sub(side), to.clone().add(side)];
      for (const corner of [a, b, c, a, c, d]) this.corner(corner, colour, opacity);
    });
  }

  loop(points: Vector3[], colour: Color, opacity: number, width = this.width): void {
    this.line([...points, ...points.slice(0, 1)], colour, opacity, width);
  }

  /** Any simple polygon. */
  fill(outline: Vector3[], colour: Color, opacity: number): void {
    const flat = outline.map(({ x, z }) => new Vector2(x, z));
    for (const place of ShapeUtils.triangulateShape(flat, []).flat()) {
      const corner = outline[place];
      if (corner) this.corner(corner, colour, opacity);
    }
  }

  /** From a centre out to a rim, with one opacity at each. */
  fan(centre: Vector3, rim: Vector3[], colour: Color, inner: number, outer: number): void {
    rim.forEach((to, place) => {
      const from = rim[place - 1];
      if (!from) return;
      this.corner(centre, colour, inner);
      this.corner(from, colour, outer);
      this.corner(to, colour, outer);
    });
  }

  private corner({ x, y, z }: Vector3, { r, g, b }: Color, opacity: number) {
    this.positions.push(x, y + LIFT, z);
    this.colours.push(r, g, b, opacity);
  }
}

/** Points along an arc of `degrees` around a heading, each as far out as `reach` says for its direction. */
export function arc(centre: Vector3, reach: number | ((way: Vector3) => number), heading?: Vector3, degrees = 360) {
  const [middle, whole] = [heading ? Math.atan2(heading.x, heading.z) : 0, (Math.min(degrees, 360) * Math.PI) / 180];
  const steps = Math.max(2, Math.ceil(whole * (typeof reach === "number" ? 8 : 40)));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = middle + whole * (step / steps - 0.5);
    const way = new Vector3(Math.sin(angle), 0, Math.cos(angle));
    return way.multiplyScalar(typeof reach === "number" ? reach : reach(way)).add(centre);
  });
}
