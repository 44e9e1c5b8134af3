/** A game's glTF models, each read once in a run. */

import {
  type AnimationAction,
  type AnimationClip,
  AnimationMixer,
  Box3,
  LoadingManager,
  type Material,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  Texture,
  Vector3,
} from "three";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import type { Body } from "../protocol/view";
import type { Shading } from "./shading";
import type { Host } from "./view";

/** One body's copy of a model. */
export class Model {
  readonly object: Object3D;
  private readonly mixer: AnimationMixer;
  private readonly clips: AnimationClip[];
  private action?: AnimationAction;

  /** It keeps its own size, but for the sides that `size` gives. */
  constructor(file: GLTF, size: Body["size"]) {
    this.object = clone(file.scene);
    this.mixer = new AnimationMixer(this.object);
    this.clips = file.animations;
    const own = new Box3().setFromObject(this.object).getSize(new Vector3()).toArray();
    const scales = size.map((side, axis) => (side && own[axis] ? side / own[axis] : 0));
    this.object.scale.fromArray(scales.map((scale) => scale || scales.find(Boolean) || 1));
  }

  /** Says whether it has a clip of that name. */
  pose(animation: Body["animation"]): boolean {
    const clip = this.clips.find(({ name }) => name === animation?.name);
    const action = clip && this.mixer.clipAction(clip);
    if (action !== this.action) this.action?.stop();
    this.action = action?.play() ?? undefined;
    this.mixer.setTime(animation?.time ?? 0);
    return clip !== undefined;
  }
}

export class Models {
  /** `null` while one is being read, or if it cannot be. */
  private readonly files = new Map<string, GLTF | null>();

  constructor(
    private readonly host: Host,
    private readonly shading: Shading,
    private readonly onRead: () => void,
  ) {}

  get(path: string): GLTF | null {
    if (path && !this.files.has(path)) {
      this.files.set(path, null);
      this.read(path).catch((error: Error & { response?: Response }) => {
        const cause = error.response ? "there is no such model in the game's folder" : error.message;
        this.host.warn(`\`${path}\` cannot be shown: ${cause}`);
      });
    }
    return this.files.get(path) ?? null;
  }

  /** Has each read again when it is next needed. */
  forget(): void {
    for (const file of this.files.values()) {
      file?.scene.traverse((part) => {
        if (!(part instanceof Mesh)) return;
        const materials: Material[] = [part.material].flat();
        const textures = materials.flatMap((material) =>
          Object.values(material).filter((map) => map instanceof Texture),
        );
        for (const held of [part.geometry, ...materials, ...textures]) held.dispose();
      });
    }
    this.files.clear();
  }

  private async read(path: string) {
    // The URLs of its buffers and textures are relative to its own, but the host's may be of any kind.
    const manager = new LoadingManager().setURLModifier((url) => {
      if (/^\w+:/.test(url)) return url;
      return this.host.address(decodeURIComponent(new URL(url, "file:///").pathname.slice(1)));
    });
    const file = await new GLTFLoader(manager).loadAsync(path.split(/[/\\]/).map(encodeURIComponent).join("/"));
    file.scene.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      part.castShadow = part.receiveShadow = true;
      part.renderOrder = 2;
      for (const material of [part.material].flat()) {
        if (!(material instanceof MeshStandardMaterial)) continue;
        // There is nothing around for bare metal to mirror, and it would be black.
        material.metalness = Math.min(material.metalness, 0.4);
        this.shading.apply(material, "plain");
      }
    });
    this.files.set(path, file);
    this.onRead();
  }
}
