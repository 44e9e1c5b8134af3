/** A level as meshes. */

import {
  Box3,
  BoxGeometry,
  BufferGeometry,
  Color,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Quaternion,
  type Ray,
  Raycaster,
  Shape,
  ShapeUtils,
  Vector2,
  Vector3,
} from "three";
import type { Level, Scenery } from "../protocol/view";
import { chance, colourOf } from "./colour";
import { type Floorplan, joinWalls, type Rectangle } from "./floorplan";
import type { Shading } from "./shading";

/** Metres from which a wall has windows. */
const BUILDING = 3.5;
/** Metres; the height of a thin wall among buildings. */
const FENCE = 2;
/** Metres; the height and the thickness of the wall around a 2D map. */
const KERB = 0.5;

interface Box {
  centre: Vector3;
  size: Vector3;
  rotation?: Quaternion;
  /** Times the material's colour. */
  shade: number;
}

export class Terrain {
  readonly object = new Group();
  readonly floorColour: Color;
  /** Around the ground, or on an open plane around the markers. */
  readonly bounds = new Box3();
  /** The endless floor; under a level of triangles it is only a grid to judge movement by. */
  private readonly plane: Mesh;
  private readonly solids: Mesh<BufferGeometry, MeshLambertMaterial>[] = [];

  constructor(
    readonly level: Level,
    private readonly scenery: Scenery,
    private readonly shading: Shading,
  ) {
    const { ground } = level;
    this.floorColour = colourOf(scenery.floor, "#4a5160");
    const isBackdrop = ground.type === "mesh";
    const floor = new MeshLambertMaterial({ color: this.floorColour, depthWrite: !isBackdrop });
    const geometry = new PlaneGeometry(1, 1, 24, 24).rotateX(-Math.PI / 2);
    this.plane = new Mesh(geometry, shading.apply(floor, isBackdrop ? "backdrop" : "floor"));
    this.plane.receiveShadow = !isBackdrop;
    this.plane.renderOrder = isBackdrop ? -2 : 0;
    this.object.add(this.plane);

    if (ground.type === "flat") this.addFloorplan(ground);
    else if (ground.type === "mesh") this.addMesh(ground.vertices.flat(), ground.triangles.flat());
    else this.bounds.setFromPoints([new Vector3(), ...level.markers.map(({ position }) => new Vector3(...position))]);
    this.addOutlines();
    const random = chance("blocks");
    const blocks = level.blocks.map(({ centre, size, rotation }) => ({
      centre: new Vector3(...centre),
      size: new Vector3(...size),
      rotation: new Quaternion(...rotation),
      shade: 0.65 + 0.55 * random(),
    }));
    this.addBoxes(blocks, this.material("rock"));
  }

  private material(...patterns: ("wall" | "building" | "terrain" | "rock")[]) {
    const color = colourOf(this.scenery.walls, "#8791a5");
    return this.shading.apply(new MeshLambertMaterial({ color, flatShading: patterns[0] === "terrain" }), ...patterns);
  }

  /** How a wall is raised. One that is thin stays low, since it is no building. */
  private raise(seed: string, isThin: boolean) {
    const [[lowest, highest], share] = [this.scenery.wall_height, chance(seed)()];
    const height = isThin && lowest >= BUILDING ? FENCE : MathUtils.lerp(lowest, highest, share);
    return { height, shade: highest > lowest ? 0.75 + 0.5 * share : 1, isBuilding: height >= BUILDING };
  }

  private addFloorplan(plan: Floorplan) {
    const [left, top, right, bottom] = plan.bounds;
    this.bounds.set(new Vector3(left, 0, top), new Vector3(right, 0, bottom));
    const around: Rectangle[] = [
      [left - KERB, top - KERB, right + KERB, top],
      [left - KERB, bottom, right + KERB, bottom + KERB],
      [left - KERB, top, left, bottom],
      [right, top, right + KERB, bottom],
    ];
    const [walls, buildings] = [around.map((kerb) => standing(kerb, KERB, 0.7)), [] as Box[]];
    for (const { parts, isThin } of joinWalls(plan)) {
      const { height, shade, isBuilding } = this.raise(`${parts[0]}`, isThin);
      for (const part of parts) (isBuilding ? buildings : walls).push(standing(part, height, shade));
    }
    this.addBoxes(walls, this.material("wall"));
    this.addBoxes(buildings, this.material("wall", "building"));
  }

  private addMesh(vertices: number[], corners: number[]) {
    const geometry = new BufferGeometry().setIndex(corners);
    geometry.setAttribute("position", new Float32BufferAttribute(vertices, 3)).computeVertexNormals();
    this.bounds.setFromArray(vertices);
    this.plane.position.y = this.bounds.min.y;
    this.addSolid(new Mesh(geometry, this.material("terrain")));
  }

  private addOutlines() {
    const [wall, building] = [this.material("wall"), this.material("wall", "building")];
    for (const outline of this.level.walls) {
      const corners = outline.map(([x, z]) => new Vector2(x, -z));
      const shape = new Shape(corners);
      const isThin = (2 * Math.abs(ShapeUtils.area(corners))) / shape.getLength() < 1.2;
      const { height, isBuilding } = this.raise(outline.join(), isThin);
      const geometry = new ExtrudeGeometry(shape, { depth: height, bevelEnabled: false }).rotateX(-Math.PI / 2);
      this.addSolid(new Mesh(geometry, isBuilding ? building : wall));
    }
  }

  private addBoxes(boxes: Box[], material: MeshLambertMaterial) {
    if (boxes.length === 0) return;
    const mesh = new InstancedMesh(new BoxGeometry(), material, boxes.length);
    boxes.forEach(({ centre, size, rotation, shade }, place) => {
      mesh.setMatrixAt(place, new Matrix4().compose(centre, rotation ?? new Quaternion(), size));
      mesh.setColorAt(place, new Color().setScalar(shade));
    });
    this.addSolid(mesh);
  }

  private addSolid(mesh: Mesh<BufferGeometry, MeshLambertMaterial>) {
    mesh.castShadow = mesh.receiveShadow = true;
    // Before the floor, whose hidden parts then cost nothing.
    mesh.renderOrder = -1;
    this.solids.push(mesh);
    this.object.add(mesh);
  }

  /** Keeps the endless floor under the camera. */
  follow(focus: Vector3, reach: number, looksDown: boolean): void {
    this.plane.position.set(focus.x, this.plane.position.y, focus.z);
    this.plane.scale.setScalar(2 * reach);
    this.plane.visible = this.level.ground.type !== "mesh" || looksDown;
  }

  /** Where a ray first meets a level of triangles. The walls of a 2D map are only drawn, and do not count. */
  hit(ray: Ray): Vector3 | undefined {
    if (this.level.ground.type !== "mesh") return undefined;
    return new Raycaster(ray.origin, ray.direction).intersectObjects(this.solids)[0]?.point;
  }

  dispose(): void {
    for (const mesh of [this.plane, ...this.solids]) {
      mesh.geometry.dispose();
      for (const material of [mesh.material].flat()) material.dispose();
      if (mesh instanceof InstancedMesh) mesh.dispose();
    }
  }
}

function standing([left, top, right, bottom]: Rectangle, height: number, shade: number): Box {
  const centre = new Vector3((left + right) / 2, height / 2, (top + bottom) / 2);
  return { centre, size: new Vector3(right - left, height, bottom - top), shade };
}
