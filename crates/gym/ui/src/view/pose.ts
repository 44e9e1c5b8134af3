import { Quaternion, Vector3 } from "three";
import type { Body } from "../protocol/view";

export function facing(body: Body): Vector3 {
  return new Vector3(0, 0, 1).applyQuaternion(new Quaternion(...body.rotation));
}

/** Its width, height and length as it is drawn. */
export function sizeOf({ size, radius, height }: Body): Vector3 {
  const across = 2 * radius || 0.5;
  return new Vector3(size[0] || across, size[1] || height || 0.5, size[2] || across);
}

/** The point under its middle, level with its lowest. */
export function feetOf({ centre: [x, y, z], height }: Body): Vector3 {
  return new Vector3(x, y - height / 2, z);
}
