/** A glTF model and a sound, made from numbers. */

/** A red square of 2 m that lies 1 m up. Its clip `vanish` shrinks it to nothing in half a second, and lasts one. */
export function squareModel(): Record<string, string | Uint8Array> {
  const corners = [-1, 1, -1, -1, 1, 1, 1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1, -1];
  const [times, scales] = [
    [0, 0.5, 1],
    [1, 1, 1, 0, 0, 0, 0, 0, 0],
  ];
  const bytes = new Uint8Array(Float32Array.from([...corners, ...times, ...scales]).buffer);
  const accessor = (from: number, count: number, type: string, bounds = {}) => {
    return { bufferView: 0, byteOffset: 4 * from, componentType: 5126, count, type, ...bounds };
  };
  const model = {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ name: "square", mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1] } }],
    animations: [
      {
        name: "vanish",
        samplers: [{ input: 1, output: 2 }],
        channels: [{ sampler: 0, target: { node: 0, path: "scale" } }],
      },
    ],
    accessors: [
      accessor(0, 6, "VEC3", { min: [-1, 1, -1], max: [1, 1, 1] }),
      accessor(18, 3, "SCALAR", { min: [0], max: [1] }),
      accessor(21, 3, "VEC3"),
    ],
    bufferViews: [{ buffer: 0, byteLength: bytes.length }],
    buffers: [{ uri: "square.bin", byteLength: bytes.length }],
  };
  return { "art work/square.gltf": JSON.stringify(model), "art work/square.bin": bytes };
}

/** A WAV file of silence. */
export function silence(seconds: number): Uint8Array {
  const [rate, length] = [8000, 8000 * seconds];
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 0x0001_0001, rate, rate, 0x0008_0001);
  const parts = ["RIFF", words(36 + length), "WAVEfmt ", format, "data", words(length), Buffer.alloc(length, 128)];
  return Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
}
