/**
 * The game's lights, and the patterns on a level, as additions to three.js's materials.
 *
 * Its own point lights are not used: each change in their number compiles every shader anew, and they shine through walls.
 */

import { Color, type Material, type Vector3, Vector4 } from "three";
import type { Lamp } from "./lights";
import { FIELD_REACH, WallField } from "./wall-field";

const MOST_LAMPS = 32;

const COMMON = /* glsl */ `
  uniform int lampCount;
  uniform vec4 lampPlaces[${MOST_LAMPS}];
  uniform vec3 lampColours[${MOST_LAMPS}];
  uniform sampler2D wallField;
  uniform vec4 wallArea;
  uniform vec3 floorColour;

  float toWall(vec2 at) {
    return (textureLod(wallField, (at - wallArea.xy) / wallArea.zw, 0.0).r * 2.0 - 1.0) * ${FIELD_REACH.toFixed(1)};
  }

  // How much of a lamp gets past the walls. A ray that passes close to one is in half shade.
  float unshaded(vec2 lamp, vec2 at) {
    float span = distance(lamp, at), gone = 0.1, light = 1.0;
    for (int count = 0; count < 20 && gone < span - 0.1; count++) {
      float room = toWall(mix(lamp, at, gone / span));
      if (room < 0.0) return 0.0;
      light = min(light, 9.0 * room / min(gone, span - gone));
      gone += max(room, 0.18);
    }
    return light;
  }

  vec3 lamplight(vec3 at, vec3 facing) {
    vec3 sum = vec3(0.0);
    for (int lamp = 0; lamp < lampCount; lamp++) {
      vec3 way = lampPlaces[lamp].xyz - at;
      float near = 1.0 - length(way) / lampPlaces[lamp].w;
      if (near <= 0.0) continue;
      float slant = clamp(0.5 + 0.7 * dot(facing, normalize(way)), 0.0, 1.0);
      sum += lampColours[lamp] * near * near * slant * unshaded(lampPlaces[lamp].xz, at.xz + facing.xz * 0.25);
    }
    // Many lamps together keep their colour, and do not burn to white.
    return sum / (1.0 + max(sum.r, max(sum.g, sum.b)) / 6.0);
  }

  // Lines about a pixel wide, which fade before they crowd.
  float grid(vec2 at, float spacing) {
    vec2 pixel = max(fwidth(at) / spacing, 1e-5);
    vec2 line = (1.0 - min(abs(fract(at / spacing + 0.5) - 0.5) / pixel, 1.0)) * (1.0 - smoothstep(0.02, 0.2, pixel));
    return max(line.x, line.y);
  }

  float speckle(vec2 cell) {
    vec3 mixed = fract(cell.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
  }
`;

/** Each may change `diffuseColor`, `totalEmissiveRadiance` and `isLit` at the point `world`, which has the normal `upright`. */
const PATTERNS = {
  plain: "",
  floor: /* glsl */ `
    vec2 within = (world.xz - wallArea.xy) / wallArea.zw;
    diffuseColor.rgb *= 0.95 + 0.1 * speckle(floor(world.xz / 2.0));
    diffuseColor.rgb *= 1.0 + 0.22 * grid(world.xz, 2.0) + 0.4 * grid(world.xz, 10.0);
    diffuseColor.rgb *= within == saturate(within) ? mix(0.5, 1.0, smoothstep(-0.2, 1.3, toWall(world.xz))) : 0.4;
  `,
  backdrop: /* glsl */ `
    totalEmissiveRadiance += diffuseColor.rgb * (0.02 + 0.15 * grid(world.xz, 2.0) + 0.8 * grid(world.xz, 10.0));
    diffuseColor.rgb *= 0.1;
  `,
  wall: /* glsl */ `
    // A face between two boxes of one wall shows along their seam, where it must look like the roof.
    vec2 beside = world.xz + 0.25 * upright.xz, within = (beside - wallArea.xy) / wallArea.zw;
    if (within == saturate(within) && toWall(beside) < -0.05) {
      upright = vec3(0.0, 1.0, 0.0);
      normal = mat3(viewMatrix) * upright;
    }
    if (upright.y > 0.5) {
      diffuseColor.rgb *= mix(0.38, 1.1, smoothstep(-0.32, -0.14, toWall(world.xz)));
      isLit = false;
    } else {
      diffuseColor.rgb *= mix(0.55, 1.0, smoothstep(0.0, 1.6, world.y));
    }
  `,
  building: /* glsl */ `
    vec2 panes = vec2(dot(world.xz, vec2(upright.z, -upright.x)), world.y - 0.6) / vec2(1.0, 1.3);
    vec2 blur = fwidth(panes);
    vec2 inside = 1.0 - smoothstep(vec2(0.3, 0.22) - blur, vec2(0.3, 0.22) + blur, abs(fract(panes) - 0.5));
    float pane = upright.y > 0.5 || panes.y < 0.0 ? 0.0 : inside.x * inside.y;
    float who = speckle(floor(panes) + 17.0 * floor(dot(world.xz, upright.xz) + 0.37));
    diffuseColor.rgb *= 1.0 - 0.7 * pane;
    totalEmissiveRadiance += pane * step(0.7, who) * mix(vec3(0.75, 0.45, 0.16), vec3(0.25, 0.42, 0.6), step(0.92, who));
    if (upright.y > 0.5) diffuseColor.rgb *= 0.85 + 0.3 * speckle(floor(world.xz / 3.0));
  `,
  terrain: /* glsl */ `
    diffuseColor.rgb = mix(diffuseColor.rgb, floorColour * (1.0 + 0.3 * grid(world.xz, 1.0)), smoothstep(0.6, 0.8, upright.y));
  `,
  rock: /* glsl */ `
    diffuseColor.rgb *= upright.y > 0.7 ? 1.1 : 0.8 + 0.35 * speckle(vec2(floor(world.y / 1.7), 1.0));
  `,
};

type Pattern = keyof typeof PATTERNS;

export class Shading {
  private readonly uniforms = {
    lampCount: { value: 0 },
    lampPlaces: { value: Array.from({ length: MOST_LAMPS }, () => new Vector4()) },
    lampColours: { value: Array.from({ length: MOST_LAMPS }, () => new Color()) },
    wallField: { value: new WallField().texture },
    wallArea: { value: new WallField().area },
    floorColour: { value: new Color() },
  };

  /** Has the game's lights fall on a Lambert or a standard material. */
  apply<M extends Material>(material: M, ...patterns: Pattern[]): M {
    material.dithering = true;
    material.customProgramCacheKey = () => patterns.join();
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.fragmentShader = shader.fragmentShader.replace("void main() {", `${COMMON}\nvoid main() {`).replace(
        "#include <emissivemap_fragment>",
        `#include <emissivemap_fragment>
          vec3 world = (-vViewPosition - viewMatrix[3].xyz) * mat3(viewMatrix), upright = normal * mat3(viewMatrix);
          bool isLit = true;
          ${patterns.map((name) => `{${PATTERNS[name]}}`).join("\n")}
          if (isLit) totalEmissiveRadiance += 1.0 - exp(-(diffuseColor.rgb + 0.02) * lamplight(world, upright));`,
      );
    };
    return material;
  }

  setLevel(field: WallField, floor: Color): void {
    this.uniforms.wallField.value.dispose();
    this.uniforms.wallField.value = field.texture;
    this.uniforms.wallArea.value = field.area;
    this.uniforms.floorColour.value = floor;
  }

  /** If there are too many, those that reach nearest to `focus` shine. */
  setLamps(lamps: Lamp[], focus: Vector3, strength: number): void {
    const gap = (lamp: Lamp) => lamp.position.distanceTo(focus) - lamp.radius;
    const shining = lamps.toSorted((a, b) => gap(a) - gap(b)).slice(0, MOST_LAMPS);
    const { lampCount, lampPlaces, lampColours } = this.uniforms;
    lampCount.value = shining.length;
    shining.forEach(({ position: { x, y, z }, radius, colour, brightness }, place) => {
      lampPlaces.value[place]?.set(x, y, z, radius);
      lampColours.value[place]?.copy(colour).multiplyScalar(brightness * strength);
    });
  }
}
