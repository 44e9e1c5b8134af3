/** The page's own typefaces, so that it looks the same everywhere. Letters beyond Latin come from the system's. */

import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import mono from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2";

for (const [family, address] of Object.entries({ "Gym Sans": inter, "Gym Mono": mono })) {
  const face = new FontFace(family, `url(${address})`, { weight: "100 900" });
  document.fonts.add(face);
  // One that cannot be had leaves the system's in its place.
  face.load().catch(() => {});
}
