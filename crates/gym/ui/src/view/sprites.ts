/** Glows, sparks and puffs of smoke: flat things that face the camera, all drawn at once and listed afresh each time. */

import {
  type Color,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from "three";

const MOST = 4000;
const STRIDE = 12;
const STILL = new Vector3();

export class Sprites {
  private readonly buffer = new InstancedInterleavedBuffer(new Float32Array(MOST * STRIDE), STRIDE);
  private readonly geometry = new InstancedBufferGeometry();
  readonly object = new Mesh(
    this.geometry,
    new ShaderMaterial({
      transparent: true,
      depthWrite: false,
      premultipliedAlpha: true,
      vertexShader: /* glsl */ `
        attribute vec4 place, tail, paint;
        varying vec2 within;
        varying vec4 colour;
        varying float cover;
        void main() {
          vec3 head = (viewMatrix * vec4(place.xyz, 1.0)).xyz, back = mat3(viewMatrix) * tail.xyz;
          vec2 seen = isOrthographic ? back.xy : back.xy - head.xy * back.z / head.z;
          vec2 along = length(seen) > 1e-4 ? normalize(seen) : vec2(1.0, 0.0);
          vec3 corner = head + back * step(0.0, position.x);
          corner.xy += (along * position.x + vec2(-along.y, along.x) * position.y) * place.w;
          // Nearer, along the line of sight, so that the floor does not cut it in half.
          corner += (isOrthographic ? vec3(0.0, 0.0, 1.0) : -normalize(corner)) * min(place.w, length(corner) * 0.3);
          gl_Position = projectionMatrix * vec4(corner, 1.0);
          within = position.xy;
          colour = paint;
          cover = tail.w;
        }`,
      fragmentShader: /* glsl */ `
        varying vec2 within;
        varying vec4 colour;
        varying float cover;
        void main() {
          float near = max(1.0 - length(within), 0.0);
          float strength = colour.a * mix(near * near, smoothstep(0.0, 0.6, near), cover);
          gl_FragColor = vec4(linearToOutputTexel(vec4(colour.rgb, 1.0)).rgb * strength, strength * cover);
        }`,
    }),
  );

  constructor() {
    const square = new PlaneGeometry(2, 2);
    this.geometry.setIndex(square.index).setAttribute("position", square.getAttribute("position"));
    this.buffer.setUsage(DynamicDrawUsage);
    ["place", "tail", "paint"].forEach((name, place) => {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * place));
    });
    this.object.frustumCulled = false;
    this.object.renderOrder = 5;
  }

  clear(): void {
    this.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  /** Adds light. `tail` draws it out into a streak. */
  glow(at: Vector3, radius: number, colour: Color, strength: number, tail = STILL): void {
    this.add([...at, radius, ...tail, 0, ...colour, strength]);
  }

  /** Hides what is behind it. */
  puff(at: Vector3, radius: number, colour: Color, opacity: number): void {
    this.add([...at, radius, ...STILL, 1, ...colour, opacity]);
  }

  private add(values: number[]) {
    if (this.geometry.instanceCount < MOST) this.buffer.set(values, STRIDE * this.geometry.instanceCount++);
  }
}
