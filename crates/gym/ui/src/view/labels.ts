/** The words that float over bodies and places. */

import { Box2, Vector2, Vector3 } from "three";
import type { Body } from "../protocol/view";
import { list, setText } from "./dom";
import type { Sight } from "./picture";
import { sizeOf } from "./pose";
import type { Rig } from "./rig";

const MOST = 40;
/** Seconds after which an animation is no news, and its label fades. */
const OLD = 3;
/** Pixels, roughly, of a letter and a line. */
export const LETTER = 6.6;
export const LINE = 16;

interface Label {
  at: Vector3;
  /** The body that it is of. */
  id?: number;
  kind: "body" | "picked" | "place";
  name?: string;
  nodes?: string[];
  animation?: Body["animation"];
}

const isOld = ({ kind, nodes, animation }: Label) => kind === "body" && !nodes && (animation?.time ?? 0) > OLD;

/**
 * Where two would overlap, that of the picked body is shown, or else that of the nearer. No body's label covers the picked
 * body, and an old one covers none.
 */
export function showLabels(layer: HTMLElement, sight: Sight, rig: Rig, isAnimated: (id: number) => boolean): void {
  const rank = ({ at, kind }: Label) =>
    kind === "picked" ? -1 : at.distanceTo(rig.focus) + (kind === "place" ? 1e6 : 0);
  const labels = [...ofBodies(sight, rig, isAnimated), ...ofPlaces(sight)].sort((a, b) => rank(a) - rank(b));
  const placed: { label: Label; foot: Vector2; box: Box2 }[] = [];
  const middles = sight.frame.bodies.map(({ id, centre }) => ({ id, at: rig.project(new Vector3(...centre)) }));
  const hidesBody = (label: Label, box: Box2) => {
    const spared = box.clone().expandByScalar(LINE / 2);
    return middles.some(
      ({ id, at }) => at && id !== label.id && (id === sight.picked || isOld(label)) && spared.containsPoint(at),
    );
  };
  for (const label of labels) {
    const foot = rig.project(label.at);
    const lines = [
      label.name ?? [],
      label.nodes ?? [],
      label.animation ? `${label.animation.name} 0.0 s ◔` : [],
    ].flat();
    if (!foot || lines.length === 0 || placed.length === MOST) continue;
    const half = (Math.max(...lines.map((line) => line.length)) * LETTER) / 2 + 4;
    // One at the view's edge stays whole.
    foot.clamp(new Vector2(half, lines.length * LINE + 12), new Vector2(rig.size.x - half, rig.size.y));
    const box = new Box2(new Vector2(foot.x - half, foot.y - lines.length * LINE), new Vector2(foot.x + half, foot.y));
    if (label.kind === "body" && hidesBody(label, box)) continue;
    if (!placed.some((other) => other.box.intersectsBox(box))) placed.push({ label, foot, box });
  }
  list(layer, placed, ["name", "nodes", "animation"], ({ label, foot }, element, [name, nodes, animation]) => {
    const playing = label.animation;
    element.className = `view-${label.kind}`;
    element.classList.toggle("view-old", isOld(label));
    element.style.translate = `calc(${foot.x.toFixed(1)}px - 50%) calc(${foot.y.toFixed(1)}px - 100% - 6px)`;
    element.style.setProperty("--phase", `${(playing?.time ?? 0) % 1}turn`);
    setText(name, label.name ?? "");
    setText(nodes, label.nodes?.join("\n") ?? "");
    setText(animation, playing ? `${playing.name} ${playing.time.toFixed(playing.time < 10 ? 1 : 0)} s` : "");
  });
}

function ofBodies({ frame, lights, overlays, picked }: Sight, rig: Rig, isAnimated: (id: number) => boolean): Label[] {
  const showsNodes = overlays.has("nodes");
  return frame.bodies.flatMap((body) => {
    const [isPicked, size, at] = [body.id === picked, sizeOf(body), new Vector3(...body.centre)];
    // A label must not give away what the dark hides.
    const isPlain =
      overlays.has("animations") && lights.at(at) > 0.15 && (body.shape !== "Hidden" || body.model !== "");
    if (rig.isInsideTarget && body.id === frame.camera.target) return [];
    at.y += size.y / 2;
    if (rig.looksDown) at.addScaledVector(rig.ahead(), Math.max(size.x, size.z) / 2);
    return {
      at,
      id: body.id,
      kind: isPicked ? "picked" : "body",
      name: isPicked ? `${body.kind}#${body.id}` : undefined,
      nodes: isPicked || showsNodes ? body.nodes.map(shortened) : undefined,
      animation: (isPicked || isPlain) && !isAnimated(body.id) ? body.animation : null,
    };
  });
}

/** A deep path keeps its tree and its last two names. */
function shortened(path: string): string {
  const names = path.split(".");
  return names.length > 3 ? `${names[0]}…${names.slice(-2).join(".")}` : path;
}

function ofPlaces({ terrain: { level }, overlays }: Sight): Label[] {
  if (!overlays.has("places")) return [];
  const middle = (outline: [number, number][]) =>
    outline.reduce((sum, [x, z]) => sum.add(new Vector3(x, 0, z)), new Vector3()).divideScalar(outline.length);
  return [
    ...level.zones.map(({ name, outline }) => ({ name, at: middle(outline) })),
    ...level.markers.map(({ name, group, position }) => ({ name: name || group, at: new Vector3(...position) })),
    ...level.rails.map(({ name, points }) => ({ name, at: new Vector3(...(points[0] ?? [])) })),
  ].map((label) => ({ ...label, kind: "place" }));
}
