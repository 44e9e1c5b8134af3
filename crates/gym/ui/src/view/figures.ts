/** The bodies of a frame, as plain shapes or models. */

import {
  AdditiveBlending,
  Color,
  GreaterDepth,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  Quaternion,
  Vector3,
} from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import type { Body } from "../protocol/view";
import { colourFor, colourOf } from "./colour";
import type { Lights } from "./lights";
import { Model, type Models } from "./models";
import { sizeOf } from "./pose";
import type { Shading } from "./shading";
import { partsOf } from "./shapes";

const { clamp, smoothstep } = MathUtils;

/** All that a figure must be made anew for. */
function lookOf(body: Body, file: GLTF | null): string {
  return [body.shape, body.colour, ...sizeOf(body), file?.scene.id].join();
}

class Figure {
  readonly object = new Group();
  readonly look: string;
  /** Whether a model's clip shows its animation, so that no label need. */
  isAnimated = false;
  /** Leans and bobs within `object`. */
  private readonly actor = new Group();
  private readonly model?: Model;
  private readonly paint?: MeshStandardMaterial;
  /** Shows through whatever hides it. */
  private readonly outline?: Mesh;
  private bank = 0;

  constructor(body: Body, file: GLTF | null, shading: Shading, isGhost: boolean) {
    this.look = lookOf(body, file);
    this.object.add(this.actor);
    if (file) {
      this.model = new Model(file, body.size);
      this.actor.add(this.model.object);
      return;
    }
    const { hull, visor } = partsOf(body.shape, sizeOf(body));
    const color = colourOf(body.colour, colourFor(body.kind));
    const add = (mesh: Mesh, renderOrder: number) => {
      this.actor.add(Object.assign(mesh, { renderOrder }));
      return mesh;
    };
    if (isGhost) {
      const pale = color.clone().lerp(new Color("#bfe0ff"), 0.5);
      add(
        new Mesh(hull, new MeshBasicMaterial({ color: pale, transparent: true, opacity: 0.4, depthWrite: false })),
        3,
      );
      return;
    }
    const faint = color.clone().multiplyScalar(0.2);
    const through = { color: faint, depthFunc: GreaterDepth, depthWrite: false, blending: AdditiveBlending };
    this.outline = add(new Mesh(hull, new MeshBasicMaterial(through)), 1);
    this.paint = shading.apply(new MeshStandardMaterial({ color, roughness: 0.45 }), "plain");
    Object.assign(add(new Mesh(hull, this.paint), 2), { castShadow: true, receiveShadow: true });
    if (visor) add(new Mesh(visor, new MeshStandardMaterial({ color: "#10141c", roughness: 0.25 })), 2);
  }

  update(body: Body, glow: number, showsThrough: boolean) {
    this.object.position.set(...body.centre);
    this.object.quaternion.set(...body.rotation);
    if (this.outline) this.outline.visible = showsThrough;
    this.paint?.emissive.copy(this.paint.color).multiplyScalar(0.02 + 0.6 * Math.min(glow, 1));
    if (this.model) {
      this.model.object.position.y = -body.height / 2;
      this.isAnimated = this.model.pose(body.animation);
    } else {
      this.mime(body);
    }
  }

  /** Gives a plain shape a little life: it leans into its speed, starts with a jolt, and acts out a few common names. */
  private mime({ animation, velocity, rotation, shape, riding, tumbling, blows, radius, height }: Body) {
    const { actor } = this;
    const own = new Vector3(...velocity).applyQuaternion(new Quaternion(...rotation).invert());
    const [name, time] = [animation?.name ?? "", animation?.time ?? 0];
    const walks = shape === "Capsule" && !tumbling;
    const fallen =
      walks && /down$|collapse|fall|dead|die/.test(name) && !name.startsWith("put") ? smoothstep(time, 0, 0.25) : 0;
    const stride = walks && animation ? Math.min(Math.abs(own.z) / (2 * height + 1), 1) : 0;
    const jolt = animation && !riding ? 0.1 * Math.sin(Math.PI * Math.min(time / 0.16, 1)) : 0;
    this.bank = MathUtils.lerp(this.bank, riding ? clamp(-own.x / 18, -0.6, 0.6) : 0, 0.2);
    const roll = /roll/.test(name) ? 2 * Math.PI * smoothstep(time, 0, 0.45) : 0;
    const lunge = walks && blows.length > 0 ? 0.35 : 0;
    actor.rotation.set(0.2 * stride + lunge - (fallen * Math.PI) / 2, 0, this.bank + roll);
    actor.position.y = stride * height * 0.05 * Math.abs(Math.sin(time * 9)) - fallen * (height / 2 - radius);
    actor.scale.set(1 + jolt, 1 - jolt, 1 + jolt);
  }

  /** A model's meshes belong to its file. */
  dispose() {
    this.object.removeFromParent();
    for (const part of this.model ? [] : (this.actor.children as Mesh[])) {
      part.geometry.dispose();
      for (const material of [part.material].flat()) material.dispose();
    }
  }
}

export class Figures {
  readonly object = new Group();
  private figures = new Map<number, Figure>();

  /** Without `models` they are ghosts. */
  constructor(
    private readonly shading: Shading,
    private readonly models?: Models,
  ) {}

  /** Those in `leads` show through walls. */
  update(bodies: Body[], { lamps, daylight }: Lights, leads: (number | null)[]): void {
    const old = this.figures;
    this.figures = new Map();
    for (const body of bodies) {
      const file = this.models?.get(body.model) ?? null;
      if (body.shape === "Hidden" && !file) continue;
      let figure = old.get(body.id);
      if (figure?.look === lookOf(body, file)) {
        old.delete(body.id);
      } else {
        figure = new Figure(body, file, this.shading, !this.models);
        this.object.add(figure.object);
      }
      const glow = lamps.reduce((sum, lamp) => sum + (lamp.carrier === body.id ? lamp.brightness : 0), 0);
      figure.update(body, glow * (1 - 0.8 * daylight), leads.includes(body.id));
      this.figures.set(body.id, figure);
    }
    for (const figure of old.values()) figure.dispose();
  }

  isAnimated(id: number): boolean {
    return this.figures.get(id)?.isAnimated ?? false;
  }
}
