/** Finding and starting Chromium. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
// WebGL is drawn in software. The rest of the page is far quicker without that.
const FLAGS = [
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--mute-audio",
];

export function launch(): Promise<Browser> {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its program");
  return chromium.launch({ executablePath, args: FLAGS });
}
