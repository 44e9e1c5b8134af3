/** Each request here goes to the Gym that its test has started, and each file is in that test's own folder. */

import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { keep, open, serve } from "./support/gym";
import { Host } from "./support/host";
import { Server } from "./support/server";

const FILES = { "main.fight": "scenario Main {}", "art/box.glb": "a model" };
const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": "13",
  "sec-websocket-key": Buffer.alloc(16).toString("base64"),
};

/** `TOKEN` in the path stands for the real one. The path is sent as it is, dots and all. */
function get(server: Server, path: string, headers: OutgoingHttpHeaders = {}): Promise<IncomingMessage> {
  const { hostname, port, pathname } = new URL(server.address);
  return new Promise((resolve, reject) => {
    request({ hostname, port, headers, path: path.replace("TOKEN", pathname.slice(1, -1)), agent: false })
      .on("response", (response) => resolve(response.resume()))
      .on("upgrade", (response, socket) => resolve(socket.destroy() && response))
      .on("error", reject)
      .end();
  });
}

/** The status of each kind of route. The socket's request has the right `Origin`, unless `headers` says otherwise. */
async function statuses(server: Server, token: string, headers: OutgoingHttpHeaders = {}) {
  const socket = { ...UPGRADE, origin: `http://${headers.host ?? new URL(server.address).host}`, ...headers };
  const files = ["/", "/app.js", "/game/art/box.glb", "/nothing/here"].map((path) =>
    get(server, token + path, headers),
  );
  return (await Promise.all([...files, get(server, `${token}/socket`, socket)])).map(({ statusCode }) => statusCode);
}

const LET_IN = [200, 200, 200, 404, 101];
const REFUSED = [403, 403, 403, 403, 403];

for (const [gym, Kind] of [
  ["fight gym", Server],
  ["an attached Gym", Host],
] as const) {
  test(`${gym}: the address is on loopback, with a token that is new each time`, async (t) => {
    const [first, second] = [await keep(t, new Kind({ files: FILES })), await keep(t, new Kind({ files: FILES }))];
    assert.match(first.address, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    assert.deepEqual(await statuses(first, "/TOKEN"), LET_IN);
    assert.deepEqual(await statuses(first, new URL(second.address).pathname.slice(0, -1)), REFUSED);
  });

  test(`${gym}: a wrong or missing token is refused, and told no secret`, async (t) => {
    const server = await keep(t, new Kind({ files: FILES }));
    const token = new URL(server.address).pathname.slice(1, -1);
    for (const wrong of ["", "/", `/${token.slice(0, -1)}`, `/${token}0`, `/x/${token}`]) {
      assert.deepEqual(await statuses(server, wrong), REFUSED, wrong);
    }
    assert.doesNotMatch((await get(server, "/")).rawHeaders.join(), /[0-9a-f]{32}/);
  });

  test(`${gym}: a wrong Host is refused`, async (t) => {
    const server = await keep(t, new Kind({ files: FILES }));
    const { port } = new URL(server.address);
    assert.deepEqual(await statuses(server, "/TOKEN", { host: `localhost:${port}` }), LET_IN);
    for (const host of [
      `other.invalid:${port}`,
      `localhost.other.invalid:${port}`,
      "127.0.0.1",
      `127.0.0.1:${port}0`,
    ]) {
      assert.deepEqual(await statuses(server, "/TOKEN", { host }), REFUSED, host);
    }
  });

  test(`${gym}: a wrong Origin is refused, and so is a socket without one`, async (t) => {
    const server = await keep(t, new Kind({ files: FILES }));
    const own = new URL(server.address).origin;
    assert.deepEqual(await statuses(server, "/TOKEN", { origin: own }), LET_IN);
    for (const origin of ["http://other.invalid", "null", "", "http://127.0.0.1", `${own}.other.invalid`]) {
      assert.deepEqual(await statuses(server, "/TOKEN", { origin }), REFUSED, origin);
    }
    assert.equal((await get(server, "/TOKEN/socket", UPGRADE)).statusCode, 403);
  });
}

test("only the game's own models and sounds are served", async (t) => {
  const server = await serve(t, { files: { ...FILES, ".hidden/box.glb": "", "notes.txt": "", "page.html": "" } });
  const outside = join(server.scratch, "outside.glb");
  writeFileSync(outside, "not the game's");
  symlinkSync(outside, join(server.folder, "link.glb"));
  symlinkSync(server.scratch, join(server.folder, "around"));
  symlinkSync(join(server.folder, "notes.txt"), join(server.folder, "notes.glb"));
  symlinkSync(join(server.folder, "art/box.glb"), join(server.folder, "alias.glb"));
  assert.equal((await get(server, "/TOKEN/game/alias.glb")).statusCode, 200);
  const escapes = ["../outside.glb", "%2e%2e%2foutside.glb", "art/../../outside.glb", "..%5coutside.glb", outside];
  const others = [
    "link.glb",
    "around/outside.glb",
    "notes.glb",
    ".hidden/box.glb",
    "notes.txt",
    "page.html",
    "art",
    "%00",
  ];
  for (const path of [...escapes, encodeURIComponent(outside), ...others]) {
    assert.equal((await get(server, `/TOKEN/game/${path}`)).statusCode, 404, path);
  }
  assert.equal((await get(server, "/TOKEN/..%2fpackage.json")).statusCode, 404);
});

const MARKUP = "<img src=x onerror=alert(1)><b id=planted>";

test("a game's markup is shown as text", async (t) => {
  const main = `actor Hero { body(); look(colour: "${MARKUP}"); controlled(); animation("clip ${MARKUP}") }
    scenario Main {
      spawn Hero()
      hud("line ${MARKUP}"); hud_bar("bar ${MARKUP}", 1, colour: "url(x)"); hud_message("message ${MARKUP}")
      log("log ${MARKUP}"); load_level("fault ${MARKUP}")
    }`;
  const config = `markers."marker ${MARKUP}" = [3, 3]`;
  const gym = await open(t, {
    files: { "main.fight": main, "fight.toml": config, [`file ${MARKUP}.fight`]: "var unused = 1" },
  });
  const shows = (what: string) => gym.page.getByText(`${what} ${MARKUP}`).first().waitFor();
  await gym.step(2);
  await gym.command("Markers, zones and rails");
  await gym.command("Go to Log");
  for (const what of ["clip", "line", "bar", "message", "marker", "log", "fault"]) await shows(what);
  await gym.command("Go to Problems");
  await shows("file");
  assert.equal(await gym.page.locator("#planted, img[src=x]").count(), 0);
});

test("the page may make no markup from a string, and loads nothing from elsewhere", async (t) => {
  const gym = await open(t, { files: FILES });
  await assert.rejects(
    gym.page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), MARKUP),
    /TrustedHTML/,
  );
  gym.errors.splice(0);
  const policy = String((await get(gym.server, "/TOKEN/")).headers["content-security-policy"]);
  assert.match(policy, /default-src 'none'.*frame-ancestors 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|http/);
});

test("a request that makes no sense is refused, and the game goes on", async (t) => {
  const gym = await open(t, { files: FILES });
  await assert.rejects(gym.ask({ type: "button", input: "Fly", down: true }), /no button `Fly`/);
  await assert.rejects(gym.ask({ type: "speed", speed: 0 }), /from 0.01 to 100/);
  await assert.rejects(gym.ask({ type: "step", ticks: -1 }), /cannot read this request/);
  assert.equal((await gym.step(2)).tick, 4);
});
