import * as THREE from "three";
import type { Body, Frame, Level } from "../protocol/view";
import { CLICK_SLACK, type Handle, Handles } from "./handles";
import { sizeOf } from "./pose";
import { Rig } from "./rig";

export type Point = [number, number, number];
export type Overlay = "paths" | "mesh" | "sight" | "noise" | "hits" | "nodes" | "places";

/** With `"off"` nothing is drawn, though labels, handles, picking and the HUD all work. */
export type Quality = "best" | "fast" | "off";

/** What is under a click. */
export interface Pick {
  body: Body | null;
  /** On the level, or else at the height of what the camera looks at. */
  point: Point | null;
  event: MouseEvent;
}

export class View {
  readonly element = document.createElement("div");
  private readonly rig = new Rig(this.element);
  private readonly handles = new Handles(this.element, this.rig);
  private readonly pickers: ((pick: Pick) => boolean)[] = [];
  private readonly scene = new THREE.Scene();
  private readonly walls = new THREE.Group();
  private readonly bodies = new THREE.Group();
  private readonly box = new THREE.BoxGeometry();
  private readonly material = new THREE.MeshNormalMaterial();
  private renderer?: THREE.WebGLRenderer;
  private frame?: Frame;
  private ghosts: Body[] = [];

  constructor() {
    this.element.className = "view";
    this.element.tabIndex = 0;
    this.scene.add(this.walls, this.bodies);
    new ResizeObserver(() => this.draw()).observe(this.element);
    this.element.onpointerdown = (down) => {
      this.element.onclick = (event) => {
        if (event.target !== this.element || Math.hypot(event.x - down.x, event.y - down.y) > CLICK_SLACK) return;
        const ray = this.rig.ray(event);
        const isHit = (body: Body) =>
          ray.distanceToPoint(new THREE.Vector3(...body.centre)) < sizeOf(body).length() / 2;
        const point = ray.intersectPlane(new THREE.Plane(new THREE.Vector3(0, 1, 0)), new THREE.Vector3());
        const pick = { body: this.frame?.bodies.find(isHit) ?? null, point: point?.toArray() ?? null, event };
        this.pickers.some((picker) => picker(pick));
      };
    };
  }

  setQuality(quality: Quality): void {
    if (quality === "off" || this.renderer) return;
    this.renderer = new THREE.WebGLRenderer();
    this.element.prepend(this.renderer.domElement);
  }

  setLevel({ ground }: Level): void {
    this.walls.clear();
    for (const [left, top, right, bottom] of ground.type === "flat" ? ground.walls : []) {
      const wall = new THREE.Mesh(this.box, this.material);
      wall.position.set((left + right) / 2, 1, (top + bottom) / 2);
      wall.scale.set(right - left, 2, bottom - top);
      this.walls.add(wall);
    }
  }

  show(frame: Frame): void {
    this.frame = frame;
    this.draw();
  }

  /** A second set of bodies, drawn faintly: another run at the tick that is shown. */
  setGhosts(bodies: Body[]): void {
    this.ghosts = bodies;
    this.draw();
  }

  /** Takes the place of the last handles. */
  setHandles(handles: Handle[]): void {
    this.handles.set(handles);
  }

  /** Hears clicks, before those who asked earlier. It returns whether it has used one. The result stops it. */
  onPick(picker: (pick: Pick) => boolean): () => void {
    this.pickers.unshift(picker);
    return () => this.pickers.splice(0, Infinity, ...this.pickers.filter((other) => other !== picker));
  }

  /** Sets the camera free, and has it look at these points. */
  lookAt(points: Point[]): void {
    this.rig.frame(points.map((point) => new THREE.Vector3(...point)));
    this.draw();
  }

  /** What the camera looks at. */
  get focus(): Point {
    return this.rig.focus.toArray();
  }

  /** Where a point is in the browser's window; `null` if it is out of sight. */
  locate(point: Point): { x: number; y: number } | null {
    const [at, { left, top }] = [this.rig.project(new THREE.Vector3(...point)), this.element.getBoundingClientRect()];
    return at && { x: left + at.x, y: top + at.y };
  }

  private draw() {
    const { frame, rig, element } = this;
    if (!frame) return;
    this.bodies.clear();
    for (const body of [...frame.bodies, ...this.ghosts]) {
      const mesh = new THREE.Mesh(this.box, this.material);
      mesh.position.set(...body.centre);
      mesh.quaternion.set(...body.rotation);
      mesh.scale.copy(sizeOf(body));
      this.bodies.add(mesh);
    }
    const target = frame.bodies.find((body) => body.id === frame.camera.target);
    rig.resize(element.clientWidth, element.clientHeight);
    rig.cut();
    rig.follow(frame.camera, target, new THREE.Box3(), 0);
    rig.aim(new THREE.Vector2());
    this.handles.place();
    this.renderer?.setSize(element.clientWidth, element.clientHeight, false);
    this.renderer?.render(this.scene, rig.camera);
  }
}
