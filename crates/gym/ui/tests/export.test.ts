import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Cargo } from "../src/protocol/player";
import type { Frame } from "../src/protocol/view";
import { Exported } from "./support/exported";
import { eventually } from "./support/gym";
import { silence, squareModel } from "./support/model";
import { ROOT } from "./support/server";
import { count, SMALL, yard } from "./support/yard";

function seated({ bodies, seated }: Frame) {
  const body = bodies.find(({ id }) => id === seated);
  assert.ok(body, "nobody has the seat");
  return body;
}

test("the Hunter plays by its keys, and its recording replays natively with the same hash on every tick", async (t) => {
  const site = await Exported.open(t, { example: "hunter" });
  const { keyboard } = site.page;
  const start = await site.frame();
  assert.equal(start.tick, 2, "it waits for a person");
  await site.page.getByRole("row", { name: "Boost" }).waitFor();
  for (const key of ["w", "d", "Space", "s", "e", "a", "Shift", "q"]) {
    await keyboard.down(key);
    await site.played(25);
    if (key !== "a") await keyboard.up(key);
  }
  assert.notDeepEqual(seated(await site.frame()).centre, seated(start).centre);
  await site.step(36_000);
  await site.page.getByText(/^You (won|lost)$/).waitFor();
  await site.replay();
  assert.match(site.fight("replay", "hunter.fightrec", "--game", join(ROOT, "examples/hunter")), /the same for all/);
});

for (const example of ["hunter", "haunt", "moths", "rails"]) {
  test(`a minute of the bot's play of ${example} has the hashes that it has natively`, async (t) => {
    const site = await Exported.open(t, { example, flags: ["--seed", "5"], fromDisk: true });
    await site.click("Watch the bot");
    await site.page.getByText("The bot is playing").waitFor();
    await site.page.keyboard.press("Escape");
    assert.ok((await site.step(3600)).tick > 600);
    await site.replay();
  });
}

test("a game pauses, goes on, is taken from the bot, ends and starts again", async (t) => {
  const site = await Exported.open(t, { files: yard("at 100s: win()") });
  const { page } = site;
  await site.click("Watch the bot");
  assert.ok(seated(await site.played(20)).centre[0] > 10.5);
  await page.keyboard.press("Space");
  await page.getByText("The bot is playing").waitFor({ state: "detached" });
  await site.played(5);
  await site.click("Pause");
  assert.match(await site.replay(), /^\d+ shouted\n$/);
  await site.click("Go on");
  await site.played(5);
  await page.keyboard.press("j");
  await page.getByText("Punches: 1").waitFor();
  assert.equal((await site.step(10_000)).tick, 6180, "it stops three seconds after the end");
  await page.getByText("You won").waitFor();
  await site.click("Play again");
  await page.getByText("Punches: 0").waitFor();
  await site.played(5);
  await page.keyboard.press("Escape");
  assert.equal(await site.replay(), "", "a recording is of one run");
});

test("it holds the flags, and each level that the game may come to", async (t) => {
  const map = (walls: string) => `type octile\nheight 1\nwidth 3\nmap\n.${walls}.\n`;
  const source = `param floor = 1
    let is_clear = line_of_sight(vec(0.5, 0.5, 0.5), vec(2.5, 0.5, 0.5))
    scenario Main {
      at 1s: load_level("floors/{floor}.map")
      at 2s: load_level("attic")
      every 1s: log("{is_clear}")
      at 3.5s: win()
    }`;
  const files = {
    "main.fight": source,
    "fight.toml": '[levels]\nattic = "../attic.map"',
    "floors/2.map": map("@"),
    "../attic.map": map("."),
    "../first.map": map("."),
  };
  const site = await Exported.open(t, { files, flags: ["--set", "floor=2", "--level", "first.map"] });
  for (const name of ["attic.map", "first.map"]) rmSync(join(site.scratch, name));
  await site.step(1000);
  assert.match(await site.replay(), /60 true\n120 false\n180 true\n/);
});

test("from a disk it draws models and plays sounds, and gives away no other file", async (t) => {
  const cast = `actor Statue { look(model: "art work/square.gltf"); at 1s: sound("gong") }
    actor Lost { look(model: "lost.glb") }`;
  const files = {
    ...yard("spawn Statue(at: vec(13, 0, 11)); at 2s: spawn Lost()"),
    ...squareModel(),
    "cast.fight": cast,
    "sounds/gong.wav": silence(2),
    "art work/sketch.png": "private",
  };
  const site = await Exported.open(t, { files, fromDisk: true, ...SMALL });
  const script = readFileSync(join(site.scratch, "site/game.js"), "utf8");
  const { media }: Cargo = JSON.parse(script.slice(script.indexOf("{"), -2));
  assert.deepEqual(
    media.map(([path]) => path),
    ["art work/square.bin", "art work/square.gltf", "sounds/gong.wav"],
  );
  await eventually(async () => (await count(site, (red, green, blue) => red > 120 && green < 70 && blue < 70)) > 200);

  await site.page.evaluate(() => {
    AudioBufferSourceNode.prototype.start = function () {
      document.title = `${this.buffer?.duration} s`;
    };
  });
  await site.page.keyboard.press("Tab");
  await site.step(65);
  await eventually(async () => (await site.page.title()) === "2 s");
  await site.step(60);
  await site.page.getByRole("alert").getByText("lost.glb cannot be shown").waitFor();
});

test("a page that has lost its game says so", async (t) => {
  const site = await Exported.open(t, { files: yard() });
  rmSync(join(site.scratch, "site/game.js"));
  await site.page.reload();
  await site.page.getByRole("alert").getByText("game.js is missing").waitFor();
  assert.match(site.errors.splice(0).join(), /404/);
});
