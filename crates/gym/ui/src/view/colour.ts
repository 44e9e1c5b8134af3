import { Color, SRGBColorSpace } from "three";

const known = new Map<string, Color | null>();
let pen: OffscreenCanvasRenderingContext2D | null = null;

/** A game's colour, which may be any that CSS knows. One that it does not know gives `otherwise`. Not to be changed. */
export function colourOf(css: string, otherwise = "white"): Color {
  if (!known.has(css)) known.set(css, CSS.supports("color", css) ? paint(css) : null);
  return known.get(css) ?? colourOf(otherwise);
}

function paint(css: string): Color {
  pen ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pen) return new Color();
  pen.reset();
  pen.fillStyle = css;
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pen.getImageData(0, 0, 1, 1).data;
  return new Color().setRGB(red / 255, green / 255, blue / 255, SRGBColorSpace);
}

/** The same hue, as bright as can be: a light's strength is its `brightness` alone. */
export function brightest(colour: Color): Color {
  return colour.clone().multiplyScalar(1 / Math.max(colour.r, colour.g, colour.b, 1e-3));
}

/** A colour for what has none, the same for each name. */
export function colourFor(name: string): string {
  return `hsl(${Math.round(chance(name)() * 360)} 65% 62%)`;
}

/** Numbers from 0 to 1 that follow from a seed, so that a moment looks the same each time it is shown. */
export function chance(seed: string): () => number {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}
