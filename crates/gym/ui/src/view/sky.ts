/** The sun, the sky and the haze. */

import {
  BackSide,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  type Scene,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
} from "three";
import { colourOf } from "./colour";
import type { Lights } from "./lights";
import type { Rig } from "./rig";

const TO_SUN = new Vector3(-0.42, 0.8, 0.43).normalize();
const SHADOW_PIXELS = 2048;

export class Sky {
  private readonly horizon = new Color();
  private readonly sun = new DirectionalLight();
  private readonly fill = new HemisphereLight();
  private readonly fog = new Fog(0);
  private readonly dome = new Mesh(
    new SphereGeometry(500),
    new ShaderMaterial({
      side: BackSide,
      depthWrite: false,
      uniforms: { horizon: { value: this.horizon } },
      vertexShader: /* glsl */ `
        varying vec3 way;
        void main() {
          way = position;
          gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        }`,
      fragmentShader: /* glsl */ `
        uniform vec3 horizon;
        varying vec3 way;
        void main() {
          vec3 zenith = dot(horizon, vec3(0.33)) * vec3(0.08, 0.14, 0.42);
          gl_FragColor = vec4(mix(horizon, zenith, sqrt(smoothstep(0.02, 0.6, normalize(way).y))), 1.0);
          #include <colorspace_fragment>
        }`,
    }),
  );

  constructor(private readonly scene: Scene) {
    const { sun, dome } = this;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(SHADOW_PIXELS);
    sun.shadow.radius = 2;
    dome.renderOrder = -3;
    scene.fog = this.fog;
    scene.add(sun, sun.target, this.fill, dome);
  }

  update(colour: string, { daylight, tint }: Lights, rig: Rig): void {
    const { sun, fill, fog, horizon } = this;
    horizon.copy(colourOf(colour, "#273043")).multiplyScalar(daylight);
    this.dome.position.copy(rig.camera.position);
    this.dome.visible = !rig.looksDown;
    this.scene.background = fog.color.copy(horizon).multiplyScalar(rig.looksDown ? 0.05 : 1);
    fog.near = 1.5 * rig.distance + 10;
    fog.far = 4 * rig.distance + 320;

    sun.color.set("#ffeedd").multiply(tint);
    sun.intensity = 2.3 * daylight;
    fill.color.set("#c4d4ff").multiply(tint);
    fill.groundColor.set("#8d8288").multiply(tint);
    fill.intensity = 1.8 * daylight;

    // The shadows' box moves by whole pixels of their map, so that their edges do not crawl.
    const reach = 2 ** (Math.ceil(2 * Math.log2(rig.looksDown ? 1.5 * rig.distance : rig.distance + 110)) / 2);
    const pixel = (2 * reach) / SHADOW_PIXELS;
    const { camera } = sun.shadow;
    const centre = rig.focus.clone().addScaledVector(rig.ahead(), reach * (rig.looksDown ? 0.15 : 0.7));
    centre.applyQuaternion(camera.quaternion.clone().invert()).divideScalar(pixel).round().multiplyScalar(pixel);
    sun.target.position.copy(centre.applyQuaternion(camera.quaternion));
    sun.position.copy(centre).addScaledVector(TO_SUN, 2 * reach);
    Object.assign(camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 4 * reach });
    camera.updateProjectionMatrix();
    sun.shadow.normalBias = 2 * pixel;
    sun.shadow.bias = -0.0004;
  }
}
