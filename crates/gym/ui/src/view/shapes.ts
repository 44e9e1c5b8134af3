/** The plain shapes, each about its middle and facing +z. */

import {
  BoxGeometry,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  SphereGeometry,
  type Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { Body } from "../protocol/view";

export interface Parts {
  hull: BufferGeometry;
  /** A dark band, which shows the way that it faces. */
  visor?: BufferGeometry;
}

export function partsOf(shape: Body["shape"], { x, y, z }: Vector3): Parts {
  switch (shape) {
    case "Capsule": {
      const radius = Math.min(x, y, z) / 2;
      const stretch = (part: BufferGeometry) => part.scale(x / radius / 2, 1, z / radius / 2);
      const visor = new SphereGeometry(
        radius * 1.03,
        16,
        4,
        Math.PI * 0.2,
        Math.PI * 0.6,
        Math.PI * 0.24,
        Math.PI * 0.2,
      );
      const hull = new CapsuleGeometry(radius, y - 2 * radius, 6, 20);
      return { hull: stretch(hull), visor: stretch(visor.translate(0, y / 2 - radius, 0)) };
    }
    case "Box": {
      const least = Math.min(x, y, z);
      const hull = new RoundedBoxGeometry(x, y, z, 2, least * 0.16);
      // One that is as wide as it is long is more likely a crate than a car.
      if (z < 1.2 * x) return { hull };
      return { hull, visor: new BoxGeometry(x * 0.76, y * 0.1, x * 0.4).translate(0, y * 0.47, z / 2 - x * 0.5) };
    }
    case "Cylinder":
      return { hull: new CylinderGeometry(0.5, 0.5, 1, 20).scale(x, y, z) };
    case "Cone": {
      const visor = new SphereGeometry(0.5, 10, 6).scale(x * 0.14, y * 0.4, z * 0.3).translate(0, y * 0.28, 0);
      return { hull: dart().scale(x, y, z), visor };
    }
    default:
      return { hull: new SphereGeometry(0.5, 20, 14).scale(x, y, z) };
  }
}

/** A cone of four sides with a notch in its tail, whose heading and bank can be read from behind and from above. */
function dart(): BufferGeometry {
  const [tip, notch] = [
    [0, 0, 0.5],
    [0, 0, -0.32],
  ];
  const rim = [
    [0.5, 0, -0.5],
    [0, 0.5, -0.2],
    [-0.5, 0, -0.5],
    [0, -0.5, -0.2],
  ];
  const faces = rim.map((corner, place) => {
    const next = rim[(place + 1) % rim.length] ?? corner;
    return [tip, corner, next, notch, next, corner];
  });
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(faces.flat(2), 3));
  geometry.computeVertexNormals();
  return geometry;
}
