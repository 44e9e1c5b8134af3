/** The camera: where the game wants it, or where the designer has put it. */

import { Box3, MathUtils, OrthographicCamera, PerspectiveCamera, type Ray, Raycaster, Vector2, Vector3 } from "three";
import type { Frame } from "../protocol/view";
import { facing } from "./pose";
import type { Point } from "./view";

const { clamp, damp, degToRad, euclideanModulo } = MathUtils;
const STEEPEST = degToRad(89.9);
const PITCH = { Chase: degToRad(17), Overhead: degToRad(56), Top: STEEPEST, FirstPerson: 0 };

export class Rig {
  /** What it looks at. */
  readonly focus = new Vector3();
  /** Pixels. */
  readonly size = new Vector2(1, 1);
  /** Metres from the focus. */
  distance = 12;
  /** While free, it is the designer's and not the game's. */
  isFree = false;
  /** Radians about y; at 0 it looks along -z. */
  private yaw = 0;
  /** Radians down from level. */
  private pitch = PITCH.Overhead;
  private fieldOfView = 60;
  private zoom = 1;
  private isFlat = false;
  /** Whether it keeps up with its target, which a free one does until it is panned. */
  private isFollowing = true;
  /** The view and the target of the last frame. When they change, it cuts. */
  private shot = "";
  /** The body that a free one keeps up with, in place of the game's target. */
  private watched: number | null = null;
  private hasTarget = false;
  private isFirstPerson = false;
  private readonly perspective = new PerspectiveCamera();
  private readonly flat = new OrthographicCamera();

  constructor(private readonly element: HTMLElement) {}

  get camera(): PerspectiveCamera | OrthographicCamera {
    return this.isFlat ? this.flat : this.perspective;
  }

  /** Whether the horizon is out of sight. */
  get looksDown(): boolean {
    return this.isFlat || this.pitch > degToRad(this.fieldOfView / 2 + 12);
  }

  get isInsideTarget(): boolean {
    return this.isFirstPerson && !this.isFree;
  }

  /** At the focus. */
  get metresPerPixel(): number {
    return (2 * this.reach(Math.max(this.distance, 8))) / this.size.y;
  }

  /** Has the next `follow` go straight to its place. */
  cut(): void {
    this.shot = "";
  }

  /** Moves `seconds` towards where the game wants it, and says whether it has further to go. */
  follow({ camera: wanted, bodies }: Frame, whole: Box3, seconds: number): boolean {
    const target = bodies.find((body) => body.id === (this.watched ?? wanted.target));
    this.hasTarget = target !== undefined;
    const shot = `${wanted.view} ${target?.id}`;
    const isCut = this.shot === "" || (target !== undefined && (shot !== this.shot || this.hasLost(target.centre)));
    if (!target && !isCut) return false;
    this.shot = shot;
    const ease = (from: number, to: number, rate: number) => (isCut ? to : damp(from, to, rate, seconds));
    const before = [...this.focus, this.yaw, this.pitch, this.distance, this.fieldOfView];
    const view = target ? wanted.view : "Overhead";
    const heading = target ? facing(target) : new Vector3(0, 0, -1);

    if (this.isFollowing) {
      const goal = target ? new Vector3(...target.centre) : whole.getCenter(new Vector3());
      if (target && view === "FirstPerson") goal.y += target.height * 0.4;
      if (target && view === "Chase") goal.y += Math.max(target.height / 2, wanted.distance * 0.1);
      if (target?.riding && view === "Top") goal.addScaledVector(heading, this.reach(wanted.distance) * 0.6);
      // It never lags along a rail, where speeds are high, but lets the rider be seen to move across it.
      const lead = target?.riding ? heading.dot(goal.clone().sub(this.focus)) : 0;
      this.focus.addScaledVector(heading, lead);
      this.focus.lerp(goal, view === "FirstPerson" ? 1 : ease(0, 1, !target?.riding ? 9 : view === "Top" ? 0.5 : 4));
    }
    if (!this.isFree) {
      const turns = view === "Chase" || view === "FirstPerson" || (view === "Top" && target?.riding);
      const yaw = turns ? Math.atan2(-heading.x, -heading.z) : 0;
      const turn = euclideanModulo(yaw - this.yaw + Math.PI, 2 * Math.PI) - Math.PI;
      // The stick is turned with the camera, so one that came round to a body walking at it would never rest.
      const rate = target?.riding || !turns ? 5 : 1.2 * (1 + Math.cos(turn));
      this.yaw += ease(0, turn, rate);
      const climb = target?.riding && view !== "Top" ? Math.asin(clamp(heading.y, -1, 1)) : 0;
      this.pitch = ease(this.pitch, PITCH[view] - climb, 5);
      this.fieldOfView = ease(this.fieldOfView, wanted.field_of_view, 6);
      const distance = target ? wanted.distance : Math.max(wanted.distance, this.distanceToSee(whole));
      this.distance = view === "FirstPerson" ? 0.01 : ease(this.distance, Math.max(distance * this.zoom, 0.5), 10);
      this.isFlat = view === "Top";
      this.isFirstPerson = view === "FirstPerson";
    }
    const after = [...this.focus, this.yaw, this.pitch, this.distance, this.fieldOfView];
    return after.some((value, place) => Math.abs(value - (before[place] ?? 0)) > 2e-3);
  }

  /** Whether its target is suddenly far away, as after a teleport. */
  private hasLost(centre: Point): boolean {
    return this.isFollowing && this.focus.distanceTo(new Vector3(...centre)) > Math.max(this.distance, 10);
  }

  /** Puts the camera in its place, thrown off by `shake` in shares of the screen. */
  aim(shake: Vector2): void {
    const { camera, distance } = this;
    const aspect = this.size.x / this.size.y;
    camera.rotation.set(-this.pitch, this.yaw, 0, "YXZ");
    camera.position.copy(this.focus);
    const reach = this.reach(Math.max(distance, 2));
    camera
      .translateX(shake.x * reach)
      .translateY(shake.y * reach)
      .translateZ(distance);
    camera.near = Math.max(0.1, distance / 50);
    camera.far = 1000 + 10 * distance;
    if (camera instanceof PerspectiveCamera) Object.assign(camera, { aspect, fov: this.fieldOfView });
    else Object.assign(camera, { top: reach, bottom: -reach, right: reach * aspect, left: -reach * aspect });
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  /** Half the height of what is seen at a distance. */
  private reach(distance: number): number {
    return distance * Math.tan(degToRad(this.fieldOfView / 2));
  }

  private distanceToSee(box: Box3): number {
    const radius = box.getSize(new Vector3()).length() / 2;
    return radius / Math.sin(Math.atan(this.reach(1) * Math.min(1, this.size.x / this.size.y)));
  }

  setFree(isFree: boolean): void {
    this.isFree = isFree;
    if (isFree) {
      this.isFlat = false;
      this.distance = Math.max(this.distance, 3);
    } else {
      this.isFollowing = true;
      this.watched = null;
      this.zoom = 1;
      this.cut();
    }
  }

  watch(id: number): void {
    this.setFree(true);
    this.isFollowing = true;
    this.watched = id;
    this.distance = Math.min(this.distance, 50);
    this.cut();
  }

  /** By pixels. */
  orbit(x: number, y: number): void {
    this.setFree(true);
    this.yaw -= x * 0.006;
    this.pitch = clamp(this.pitch + y * 0.006, -0.4, STEEPEST);
  }

  /** By pixels, along the floor. */
  pan(x: number, y: number): void {
    this.setFree(true);
    this.isFollowing = false;
    const by = this.toWorld(-x, y / Math.max(Math.sin(this.pitch), 0.4));
    this.focus.addScaledVector(by, this.metresPerPixel);
  }

  zoomBy(factor: number): void {
    if (this.isFree || !this.hasTarget) this.distance = clamp(this.distance * factor, 1, 20_000);
    else this.zoom = clamp(this.zoom * factor, 0.1, 10);
  }

  /** Sets it free, above these points and far enough to see them all. */
  frame(points: Vector3[]): void {
    const box = new Box3().setFromPoints(points).expandByScalar(3);
    this.setFree(true);
    this.isFollowing = false;
    this.yaw = 0;
    this.pitch = degToRad(62);
    box.getCenter(this.focus);
    this.distance = this.distanceToSee(box);
  }

  /** The level direction that looks like so much to the right and so much up the screen. */
  toWorld(right: number, up: number): Vector3 {
    return new Vector3(right, 0, -up).applyAxisAngle(new Vector3(0, 1, 0), this.yaw);
  }

  /** The way it looks, as seen from above. */
  ahead(): Vector3 {
    return this.toWorld(0, 1);
  }

  /** Pixels from the view's corner; `null` for a point that is out of sight. */
  project(point: Vector3): Vector2 | null {
    const { x, y, z } = point.clone().project(this.camera);
    const isInSight = Math.max(Math.abs(x), Math.abs(y)) <= 1.05 && Math.abs(z) <= 1;
    return isInSight ? new Vector2((1 + x) / 2, (1 - y) / 2).multiply(this.size) : null;
  }

  ray(pointer: { clientX: number; clientY: number }): Ray {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const at = new Vector2((2 * (pointer.clientX - left)) / width - 1, 1 - (2 * (pointer.clientY - top)) / height);
    const caster = new Raycaster();
    caster.setFromCamera(at, this.camera);
    return caster.ray;
  }
}
