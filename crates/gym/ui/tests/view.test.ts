import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open } from "./support/gym";
import { silence, squareModel } from "./support/model";
import { count, pixels, SMALL, yard } from "./support/yard";

const isRed = (red: number, green: number, blue: number) => red > 120 && green < 70 && blue < 70;
const isGreen = (red: number, green: number, blue: number) => green > 120 && red < 70 && blue < 70;

test("the HUD shows lines, bars, messages and the end", async (t) => {
  const gym = await open(t, { files: yard("at 3s: win()") });
  const hud = gym.page.getByRole("group", { name: "HUD" });
  await gym.step(5);
  await gym.page.keyboard.press("j");
  await gym.step(13);
  assert.equal(await hud.getByRole("meter", { name: "Vigour" }).getAttribute("aria-valuenow"), "75");
  await gym.page.getByText("jab 0.2 s").waitFor();
  await gym.step(30);
  await gym.page.keyboard.press("Space");
  await gym.step(50);
  await hud.getByText("Hey!").waitFor();
  await gym.step(20);
  await hud.getByText("Hey!").waitFor({ state: "detached" });

  assert.equal((await gym.step(10_000)).tick, 360, "it pauses three seconds after the end");
  await hud.getByText("You won").waitFor();
  await gym.page.getByRole("button", { name: "Play again" }).click();
  await hud.getByText("Punches: 0").waitFor();
});

test("a fault is in the log with its place", async (t) => {
  const gym = await open(t, { files: yard('at 0.1s: load_level("nowhere")') });
  await gym.step(10);
  await gym.page.getByRole("tab", { name: "Log 1" }).click();
  await gym.page
    .getByRole("listitem")
    .filter({ hasText: "nowhere" })
    .getByText(/^main\.fight:\d+:\d+$/)
    .waitFor();
});

test("a click picks an actor, and shows its running node", async (t) => {
  const gym = await open(t, { files: yard() });
  const view = gym.page.getByRole("application");
  await gym.pick("Guard");
  await view.getByText("Guard#2").waitFor();
  await view.getByText("Brain.Patrol").waitFor();
  const { x, y } = await gym.locate([8, 0, 12]);
  await gym.page.mouse.click(x, y);
  await view.getByText("Brain.Patrol").waitFor({ state: "hidden" });
  await gym.command("Running nodes");
  await view.getByText("Brain.Patrol").waitFor();
});

test("each overlay is drawn while it is on, and only then", async (t) => {
  const gym = await open(t, { files: yard(), ...SMALL });
  await gym.step(30);
  await gym.page.keyboard.press("Space");
  await gym.step(10);
  await gym.page.keyboard.press("j");
  await gym.step(5);
  let plain = await pixels(gym);
  const changed = async () => (await pixels(gym)).filter((pixel, at) => `${pixel}` !== `${plain[at]}`).length;
  // The camera comes to rest.
  await eventually(async () => {
    const moved = await changed();
    plain = await pixels(gym);
    return moved === 0;
  });
  for (const name of ["Paths", "Navigation mesh", "Sight cones", "Noise", "Hit volumes", "Markers, zones and rails"]) {
    await t.test(name, async () => {
      await gym.page.getByRole("button", { name: "Overlays" }).click();
      await gym.page.getByRole("menuitemcheckbox", { name, checked: false }).click();
      await eventually(async () => (await changed()) > 20);
      await gym.command(name);
      await eventually(async () => (await changed()) < 10);
    });
  }
});

test("a glTF model is drawn and plays its clip, and a missing one is reported", async (t) => {
  const files = { ...yard("spawn Statue(at: vec(13, 0, 11)); at 1s: spawn Lost()"), ...squareModel() };
  const statue = `actor Statue { look(model: "art work/square.gltf"); at 0.2s..9s: animation("vanish") }
    actor Lost { look(model: "lost.glb") }`;
  const gym = await open(t, { files: { ...files, "statue.fight": statue }, ...SMALL });
  await eventually(async () => (await count(gym, isRed)) > 200);
  await gym.step(50);
  assert.equal(await count(gym, isRed), 0);
  await gym.step(20);
  await gym.page.getByRole("alert").getByText("lost.glb cannot be shown").waitFor();
  assert.match(gym.errors.splice(0).join(), /404/);
});

test("light that is everywhere takes the day's place, and a lamp lights the dark", async (t) => {
  const lights = 'at 1s..9s: light(0.001); at 2s..9s: light(2, radius: 5, colour: "red", at: vec(13, 0, 12))';
  const gym = await open(t, { files: yard(lights), ...SMALL });
  assert.ok((await count(gym, isGreen)) > 20);
  await gym.step(70);
  assert.equal(await count(gym, (...parts) => Math.max(...parts) > 70), 0);
  await gym.step(60);
  assert.ok((await count(gym, isRed)) > 200);
});

test("shots and effects are drawn, and pass", async (t) => {
  const files = {
    ...yard('spawn Gun(at: vec(6, 1, 12)); at 3s: effect("explosion", at: vec(13, 0, 12), size: 2)'),
    "gun.fight": 'actor Gun { at 1s: fire(vec(20, 1, 12), 5, 0, range: 4, radius: 0.3, colour: "red") }',
  };
  const gym = await open(t, { files, ...SMALL });
  const glowing = async (ticks: number) => {
    await gym.step(ticks);
    return (await count(gym, (red, green, blue) => red > 200 && blue < 150 && green < red)) > 5;
  };
  assert.deepEqual(
    [await glowing(1), await glowing(80), await glowing(80), await glowing(28), await glowing(120)],
    [false, true, false, true, false],
  );
});

test("the view follows the game into another level", async (t) => {
  const files = {
    ...yard('at 1s: load_level("cellar.map", keep: seated)'),
    "cellar.map": `type octile\nheight 20\nwidth 20\nmap\n${`${"@".repeat(8)}.....${"@".repeat(7)}\n`.repeat(20)}`,
  };
  const gym = await open(t, {
    files: { ...files, "fight.toml": `${files["fight.toml"]}[scenery]\nwalls = "red"` },
    ...SMALL,
  });
  const before = await count(gym, isRed);
  await gym.step(70);
  assert.ok(before > 0 && (await count(gym, isRed)) > 10 * before);
});

test("a sound is the game's file if it has one, and is made up if not", async (t) => {
  const files = {
    ...yard('at 0.1s: sound("gong"); at 0.2s: sound("boom"); at 1s: sound("boom")'),
    "sounds/gong.wav": silence(2),
  };
  const gym = await open(t, { files });
  const played = await gym.page.evaluateHandle(() => {
    const played: string[] = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (this: AudioBufferSourceNode) {
      const isHeard = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.05);
      if (this.context instanceof AudioContext) played.push(`${this.buffer?.duration.toFixed(1)} ${isHeard}`);
      start.call(this);
    };
    return played;
  });
  await gym.page.getByRole("application").click();
  await gym.step(14);
  await eventually(async () => assert.deepEqual((await played.jsonValue()).sort(), ["0.8 true", "2.0 false"]));
  await gym.page.getByRole("button", { name: "Mute" }).click();
  await gym.step(50);
  assert.equal((await played.jsonValue()).length, 2);
});
