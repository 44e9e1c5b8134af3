/** Files as they cross in JSON, and as the browser saves them. */

export const RECORDING = ".fightrec";

export function toBase64(bytes: Uint8Array): string {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += 8192) pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(pieces.join(""));
}

export function fromBase64(base64: string): Blob {
  const signs = atob(base64);
  return new Blob([new Uint8Array(signs.length).map((_, at) => signs.charCodeAt(at))]);
}

export function downloadRecording(game: string, base64: string): void {
  const href = URL.createObjectURL(fromBase64(base64));
  Object.assign(document.createElement("a"), { href, download: game.replace(/\.fight$/, "") + RECORDING }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
