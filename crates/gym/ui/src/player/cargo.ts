/** What `fight export` has put in `game.js`. */

import { fromBase64 } from "../design/files";
import type { Cargo } from "../protocol/player";

const addresses = new Map<string, string>();

export function cargo(): Cargo {
  const { cargo } = window as { cargo?: Cargo };
  if (!cargo) throw new Error("`game.js` is missing from the page's folder, or is damaged");
  return cargo;
}

/** The URL of a model, a texture or a sound. */
export function address(path: string): string {
  const base64 = cargo().media.find(([known]) => known === path)?.[1];
  if (base64 === undefined) throw new Error(`the game has no file \`${path}\``);
  const url = addresses.get(path) ?? URL.createObjectURL(fromBase64(base64));
  addresses.set(path, url);
  return url;
}
