import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { PACKAGE, testIn } from "./support/suite.js";

declare const tests: typeof import("./support/checks.js");

const executablePath = process.env.CHROMIUM;
assert.ok(executablePath, "set CHROMIUM to the browser's program, as `cargo xtask bindings js` does");

// The package itself is served as it is built, with no bundler.
const entryPoints = [join(PACKAGE, "tests/support/checks.ts")];
const script = buildSync({ entryPoints, bundle: true, format: "esm", external: ["fighttree"], write: false });
const PAGE = `<script type="importmap">{ "imports": { "fighttree": "/dist/index.js" } }</script>
  <script type="module">window.tests = await import("/checks.js")</script>`;

const server = createServer(async ({ url = "" }, response) => {
  const built = url.startsWith("/dist/") && (await readFile(join(PACKAGE, "dist", basename(url))));
  response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
  response.end(built || (url === "/checks.js" ? script.outputFiles[0]?.text : PAGE));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close().finally(() => server.close()));

const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
await page.waitForFunction("window.tests");

test("in Chromium, a wrong address for the module is named, and another can be tried", async () => {
  await assert.rejects(
    page.evaluate(() => tests.init("/elsewhere.wasm")),
    /no WebAssembly at \/elsewhere.wasm/,
  );
  await page.evaluate(() => tests.init());
});

testIn("Chromium", {
  check: (name) => page.evaluate((name) => tests.init().then(tests.checks[name]), name),
  conform: (text) => page.evaluate((text) => tests.init().then(() => tests.conform(text)), text),
});
