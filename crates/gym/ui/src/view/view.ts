import { Box3, Matrix4, Plane, Quaternion, Ray, Vector2, Vector3 } from "three";
import type { Body, Frame, Level, Moment, Scenery, WalkMesh } from "../protocol/view";
import { add } from "./dom";
import { EFFECT_TIME, shakeAt } from "./effects";
import { CLICK_SLACK, type Handle, Handles } from "./handles";
import { Hud } from "./hud";
import { showLabels } from "./labels";
import { Lights } from "./lights";
import { Models } from "./models";
import { Picture, type Sight } from "./picture";
import { Playback } from "./playback";
import { sizeOf } from "./pose";
import { Rig } from "./rig";
import { Shading } from "./shading";
import { Sounds } from "./sounds";
import { Terrain } from "./terrain";

export type Point = [number, number, number];
export type Overlay = "animations" | "nodes" | "paths" | "mesh" | "sight" | "noise" | "hits" | "places";

/** With `"off"` nothing is drawn, though labels, handles, picking and the HUD all work. */
export type Quality = "best" | "fast" | "off";

/** What the view needs of the page that it is in. */
export interface Host {
  /** The URL of a file in the game's folder. It may throw if there is no such file. */
  address(path: string): string;
  /** Something cannot be shown or played. */
  warn(message: string): void;
  /** The camera has been set free, or given back to the game. */
  onCamera?(isFree: boolean): void;
}

/** What is under a click. */
export interface Pick {
  body: Body | null;
  /** On the level, or else at the height of what the camera looks at. */
  point: Point | null;
  event: MouseEvent;
}

/** Seconds of game time after which a sound is too late to play, as when many ticks are run at once. */
const STALE_SOUND = 0.25;
/** Pixels across that any body can be picked by. */
const LEAST_TARGET = 20;
const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** It draws only while something changes. */
export class View {
  readonly element = document.createElement("div");
  readonly sounds: Sounds;
  /** Whether a mouse button is the game's. The view then has it only with Alt. */
  claimsButton: (button: number) => boolean = () => false;

  private readonly rig = new Rig(this.element);
  private readonly playback = new Playback();
  private readonly shading = new Shading();
  private readonly models: Models;
  private readonly labels = add(this.element, "labels");
  private readonly hud = new Hud(this.element);
  private readonly handles = new Handles(this.element, this.rig);
  private pickers: ((pick: Pick) => boolean)[] = [];
  private picture?: Picture;
  private terrain?: Terrain;
  private scenery: Scenery = { sky: "", floor: "", walls: "", wall_height: [2, 2] };
  private moments: Moment[] = [];
  private overlays: ReadonlySet<Overlay> = new Set(["animations"]);
  private walkMesh: WalkMesh = [];
  private picked: number | null = null;
  /** When the last picture was drawn, if another is on its way. */
  private drawnAt: number | null = null;

  constructor(private readonly host: Host) {
    const { element } = this;
    this.sounds = new Sounds(host);
    this.models = new Models(host, this.shading, () => this.redraw());
    Object.assign(element, { className: "view", tabIndex: 0, role: "application", ariaLabel: "The game" });
    new ResizeObserver(() => this.redraw()).observe(element);
    element.addEventListener("pointerdown", (event) => this.drag(event));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("wheel", (event) => this.zoom(event), { passive: false });
  }

  setQuality(quality: Quality): void {
    this.picture?.dispose();
    this.picture = undefined;
    try {
      if (quality !== "off") this.picture = new Picture(quality === "best", this.shading, this.models);
    } catch {
      this.host.warn("This browser has no WebGL, so the game is shown by its labels alone.");
    }
    if (this.picture) this.element.prepend(this.picture.canvas);
    this.redraw();
  }

  setLevel(level: Level): void {
    this.terrain?.dispose();
    this.terrain = new Terrain(level, this.scenery, this.shading);
    this.redraw();
  }

  setScenery(scenery: Scenery): void {
    if (JSON.stringify(scenery) === JSON.stringify(this.scenery)) return;
    this.scenery = scenery;
    if (this.terrain) this.setLevel(this.terrain.level);
  }

  /** `moments` are those since the last frame. `speed` is game time over real time, and 0 while the game stands still. */
  show(frame: Frame, moments: Moment[], speed: number): void {
    const isSame = speed === 0 && JSON.stringify(frame) === JSON.stringify(this.playback.latest?.frame);
    if (isSame && moments.length === 0 && !this.playback.isMoving) return;
    if (this.playback.add(frame, speed)) this.rig.cut();
    // What lies ahead of a game that has been wound back has not happened.
    const since = moments[0]?.time ?? Infinity;
    const past = this.moments.filter(({ time }) => time <= frame.time && time < since);
    this.moments = stillShown([...past, ...moments], frame.time);
    for (const { time, shows } of moments) {
      if (shows.type !== "sound" || frame.time - time > STALE_SOUND) continue;
      const way = shows.at ? new Vector3(...shows.at).sub(this.rig.focus) : new Vector3();
      const earshot = Math.max(this.rig.distance, 20);
      const pan = Math.tanh((2 * way.dot(this.rig.toWorld(1, 0))) / earshot);
      void this.sounds.play(shows.name, shows.volume / (1 + way.lengthSq() / earshot ** 2), shows.pitch, pan);
    }
    this.redraw();
  }

  /** Forgets the messages and effects of the last run, and its models, whose files may have changed. */
  restart(): void {
    this.models.forget();
    this.moments = [];
    this.rig.cut();
    this.redraw();
  }

  /** A second set of bodies, drawn faintly: another run at the tick of the last frame. */
  setGhosts(bodies: Body[]): void {
    const { latest } = this.playback;
    if (!latest || JSON.stringify(latest.ghosts) === JSON.stringify(bodies)) return;
    latest.ghosts = bodies;
    this.redraw();
  }

  setOverlays(overlays: Iterable<Overlay>): void {
    this.overlays = new Set(overlays);
    this.redraw();
  }

  /** For the `"mesh"` overlay. */
  setWalkMesh(mesh: WalkMesh): void {
    this.walkMesh = mesh;
    this.redraw();
  }

  /** Rings a body, and names it. */
  setPicked(id: number | null): void {
    this.picked = id;
    this.redraw();
  }

  /** Takes the place of the last handles. */
  setHandles(handles: Handle[]): void {
    this.handles.set(handles);
  }

  /** Hears clicks, before those who asked earlier. It returns whether it has used one. The result stops it. */
  onPick(picker: (pick: Pick) => boolean): () => void {
    this.pickers = [picker, ...this.pickers];
    return () => {
      this.pickers = this.pickers.filter((other) => other !== picker);
    };
  }

  /** Sets the camera free, or gives it back to the game. */
  setFree(isFree: boolean): void {
    this.moveCamera((rig) => rig.setFree(isFree));
  }

  /** Sets the camera free, and has it keep up with a body. */
  follow(id: number): void {
    this.moveCamera((rig) => rig.watch(id));
  }

  /** Sets the camera free, and has it look at these points, or at the whole level. */
  lookAt(points?: Point[]): void {
    const { bounds, level } = this.terrain ?? {};
    const rails = level?.rails.flatMap((rail) => rail.points) ?? [];
    const corners = points || !bounds ? [] : [bounds.min, bounds.max];
    this.moveCamera((rig) => rig.frame([...corners, ...(points ?? rails).map((point) => new Vector3(...point))]));
  }

  /** What the camera looks at. */
  get focus(): Point {
    return this.rig.focus.toArray();
  }

  /** Where a point is in the browser's window; `null` if it is out of sight. */
  locate(point: Point): { x: number; y: number } | null {
    this.settle(0);
    const [at, { left, top }] = [this.rig.project(new Vector3(...point)), this.element.getBoundingClientRect()];
    return at && { x: left + at.x, y: top + at.y };
  }

  /** The x and z of the stick that moves the seated actor so much right and up on the screen. */
  stickFor(right: number, up: number): [number, number] {
    const frame = this.playback.latest?.frame;
    // `ride` takes +z as up, whichever way the rail runs.
    const rides = frame?.bodies.find((body) => body.id === frame.seated)?.riding;
    const { x, z } = (rides ? new Vector3(right, 0, up) : this.rig.toWorld(right, up)).clampLength(0, 1);
    return [x, z];
  }

  private moveCamera(move: (rig: Rig) => void) {
    move(this.rig);
    this.host.onCamera?.(this.rig.isFree);
    this.redraw();
  }

  private zoom(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.moveCamera((rig) => rig.zoomBy(Math.exp(pixels * 0.0012)));
  }

  /** A click picks. A drag orbits, or with Shift or another button pans. */
  private drag(down: PointerEvent) {
    const { element } = this;
    if (down.target !== element || (this.claimsButton(down.button) && !down.altKey)) return;
    let last = down;
    element.setPointerCapture(down.pointerId);
    element.onpointermove = (move) => {
      const [x, y] = [move.x - last.x, move.y - last.y];
      if (last === down && Math.hypot(x, y) < CLICK_SLACK) return;
      last = move;
      this.moveCamera((rig) => (down.button !== 0 || move.shiftKey ? rig.pan(x, y) : rig.orbit(x, y)));
    };
    element.onpointerup = element.onpointercancel = (up) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      if (up.type === "pointerup" && last === down && down.button === 0) this.pick(up);
    };
  }

  private pick(event: MouseEvent) {
    const ray = this.rig.ray(event);
    const frame = this.settle(0)?.frame;
    const least = new Vector3().setScalar(LEAST_TARGET * this.rig.metresPerPixel);
    const offCentre = (body: Body) => ray.distanceToPoint(new Vector3(...body.centre));
    const bodies = frame?.bodies.filter((body) => (body.shape !== "Hidden" || body.model) && isHit(body, ray, least));
    const height = this.terrain?.level.ground.type === "mesh" ? this.rig.focus.y : 0;
    const point = this.terrain?.hit(ray) ?? ray.intersectPlane(new Plane(new Vector3(0, 1, 0), -height), new Vector3());
    const body = bodies?.sort((a, b) => offCentre(a) - offCentre(b))[0] ?? null;
    this.pickers.some((picker) => picker({ body, point: point?.toArray() ?? null, event }));
  }

  /** Has the next frame of the screen drawn. All that changes the picture does this itself. */
  redraw(): void {
    if (this.drawnAt !== null) return;
    this.drawnAt = performance.now() - 16;
    requestAnimationFrame((now) => this.draw(now));
  }

  /** Moves the game and the camera on. */
  private settle(seconds: number) {
    const { rig, terrain, element } = this;
    const instant = this.playback.advance(seconds);
    if (!instant || !terrain || element.clientHeight === 0) return undefined;
    const { frame } = instant;
    const moments = this.moments.filter(({ time }) => time <= frame.time);
    rig.size.set(element.clientWidth, element.clientHeight);
    // A point that is being dragged must stay under the pointer.
    const isMoving = !this.handles.isDragging && rig.follow(frame, terrain.bounds, seconds);
    rig.aim(prefersCalm.matches || rig.isFree ? new Vector2() : shakeAt(moments, frame.time));
    return { ...instant, moments, terrain, isMoving };
  }

  private draw(now: number) {
    const settled = this.settle(Math.max(now - (this.drawnAt ?? now), 1) / 1000);
    const goesOn = settled && (settled.isMoving || this.playback.isMoving);
    this.drawnAt = goesOn ? now : null;
    if (goesOn) requestAnimationFrame((next) => this.draw(next));
    if (!settled) return;
    const { overlays, walkMesh, picked, picture, rig } = this;
    const sight: Sight = {
      ...settled,
      lights: new Lights(settled.frame),
      sky: this.scenery.sky,
      overlays,
      walkMesh,
      picked,
    };
    picture?.draw(sight, rig);
    showLabels(this.labels, sight, rig, (id) => picture?.figures.isAnimated(id) ?? false);
    this.hud.show(sight.frame, sight.moments);
    this.handles.place();
  }
}

/** Those that have not run out. A message that has taken another's place must outlast it, or that would come back. */
function stillShown(moments: Moment[], now: number): Moment[] {
  const latest = new Map(moments.flatMap(({ shows }) => (shows.type === "hud_message" ? [[shows.slot, shows]] : [])));
  return moments.filter(({ time, shows }) => {
    if (shows.type === "hud_message") return latest.get(shows.slot) === shows;
    return shows.type !== "sound" && now - time < (shows.type === "shake" ? shows.duration : EFFECT_TIME);
  });
}

function isHit(body: Body, ray: Ray, least: Vector3): boolean {
  const pose = new Matrix4().compose(
    new Vector3(...body.centre),
    new Quaternion(...body.rotation),
    sizeOf(body).max(least),
  );
  const unit = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(1, 1, 1));
  return new Ray().copy(ray).applyMatrix4(pose.invert()).intersectsBox(unit);
}
