// Bundles the extension into dist/, beside its licences and those of all that the bundle holds.

import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file === undefined) throw new Error(`${folder} has no licence file`);
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.cjs",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
});
const packages = Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
writeFileSync("dist/licences.txt", [...new Set(packages)].sort().map(licenceOf).join("\n\n"));
for (const own of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(join("../..", own), join("dist", own));
