import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, open, openTab, type Tab } from "./support/gym";
import { ROOT } from "./support/server";
import { yard } from "./support/yard";

/** Past the start, at which a key would set the game running. */
async function openYard(...[t, options]: Parameters<typeof open>) {
  const gym = await open(t, { files: yard(), ...options });
  await gym.step(5);
  return gym;
}

/** The way that an actor goes while some keys are held, to one decimal. */
async function wayWith(gym: Tab, keys: string[], kind = "Hero") {
  for (const key of keys) await gym.page.keyboard.down(key);
  await gym.step(15);
  const { velocity } = await gym.body(kind);
  for (const key of keys) await gym.page.keyboard.up(key);
  return velocity.map((part) => Math.round(part * 10) / 10 + 0);
}

test("the first key starts the game, and keys move and press", async (t) => {
  const gym = await open(t, { files: yard() });
  await gym.page.getByRole("region", { name: "Controls" }).getByText("Punch").waitFor();
  await gym.page.keyboard.press("j");
  await gym.page.getByText("Punches: 1").waitFor();
  assert.equal((await gym.status()).paused, false);
  await gym.page.keyboard.press("p");
  await eventually(async () => (await gym.status()).paused);

  assert.deepEqual(await wayWith(gym, ["w"]), [0, 0, -4]);
  assert.deepEqual(await wayWith(gym, ["ArrowDown", "d"]), [2.8, 0, 2.8]);
  assert.deepEqual(await wayWith(gym, []), [0, 0, 0]);
  await gym.page.getByRole("application").click({ button: "right" });
  await gym.step(2);
  await gym.page.getByText("Punches: 2").waitFor();
});

test("an input without keys gets a free one", async (t) => {
  const gym = await openYard(t, {});
  await gym.page.keyboard.press("Space");
  await gym.step(2);
  assert.deepEqual(await gym.log(), ["shouted"]);
});

test("keys count only while the view has the focus", async (t) => {
  const gym = await openYard(t, {});
  await gym.page.keyboard.down("d");
  await gym.page.getByRole("tab", { name: "Log" }).click();
  assert.deepEqual(await wayWith(gym, ["w"]), [0, 0, 0]);
});

test("a held key outlasts a restart, but not its tab", async (t) => {
  const gym = await openYard(t, {});
  await gym.page.keyboard.down("a");
  await gym.ask({ type: "restart" });
  await eventually(async () => (await wayWith(gym, []))[0] === -4);
  const other = await openTab(gym.server);
  await gym.page.close();
  await eventually(async () => (await wayWith(other, []))[0] === 0);
});

test("a steering stick turns with the camera", async (t) => {
  const gym = await openYard(t, {});
  const { x, y } = await gym.locate([8, 0, 12]);
  await gym.page.mouse.move(x, y);
  await gym.page.mouse.down();
  await gym.page.mouse.move(x + 262, y, { steps: 2 });
  await gym.page.mouse.up();
  assert.deepEqual(await wayWith(gym, ["w"]), [4, 0, 0]);
  await gym.page.getByRole("button", { name: "Free camera", pressed: true }).click();
  await gym.drawn();
  await gym.page.getByRole("application").focus();
  assert.deepEqual(await wayWith(gym, ["w"]), [0, 0, -4]);
});

test("a riding stick is right and up, whichever way the rail runs", async (t) => {
  const main = `input Move: vec
    actor Ship { body(); controlled(); ride("line", 10, stick(Move), vec(9, 9, 0), 5) }
    scenario Main { spawn Ship(at: vec(0, 20, 0), facing: vec(1, 0, 0)) }`;
  const files = { "main.fight": main, "fight.toml": "rails.line = [[0, 20, 0], [500, 20, 0]]" };
  const gym = await openYard(t, { files });
  assert.deepEqual(await wayWith(gym, ["w"], "Ship"), [10, 5, 0]);
  assert.deepEqual(await wayWith(gym, ["d"], "Ship"), [10, 0, 5]);
});

test("a gamepad moves and presses", async (t) => {
  const gym = await openYard(t, {});
  const hold = (axes: number[], down: number[]) =>
    gym.page.evaluate(
      ([axes, down]) => {
        const buttons = Array.from({ length: 16 }, (_, place) => ({ pressed: down?.includes(place) }));
        navigator.getGamepads = () => [null, { connected: true, axes, buttons } as unknown as Gamepad];
      },
      [axes, down],
    );
  const goes = (way: number[]) => eventually(async () => assert.deepEqual(await wayWith(gym, []), way));
  await hold([0, -0.59], []);
  await goes([0, 0, -2]);
  await hold([0.1, 0.1], []);
  await goes([0, 0, 0]);
  await hold([0, 0], [14, 0]);
  await goes([-4, 0, 0]);
  await gym.page.getByText("Punches: 1").waitFor();
});

test("the bot is handed the seat, and a key takes it back", async (t) => {
  const gym = await openYard(t, {});
  await gym.page.getByRole("button", { name: "Bot", exact: true }).click();
  assert.deepEqual(await wayWith(gym, []), [4, 0, 0]);
  await gym.page.getByRole("button", { name: "Bot", exact: true, pressed: true }).waitFor();
  assert.deepEqual(await wayWith(gym, ["a"]), [-4, 0, 0]);
  await gym.page.getByRole("button", { name: "You", pressed: true }).waitFor();

  await gym.command("Hand over to the bot");
  assert.deepEqual(await wayWith(gym, []), [4, 0, 0]);
  await gym.page.getByRole("button", { name: "You" }).click();
  assert.deepEqual(await wayWith(gym, []), [0, 0, 0]);
});

test("a bot that the command line names plays from the start", async (t) => {
  const gym = await open(t, { files: yard(), flags: ["--bot", "Eastward"] });
  await eventually(async () => (await gym.body("Hero")).centre[0] > 11);
});

test("each example is played with its own keys", async (t) => {
  for (const example of readdirSync(join(ROOT, "examples"), { withFileTypes: true }).filter((it) => it.isDirectory())) {
    await t.test(example.name, async (t) => {
      const gym = await open(t, { example: example.name });
      const placeAfter = async (keys: string[]) => {
        await gym.ask({ type: "restart" });
        await gym.step(10);
        for (const key of keys) await gym.page.keyboard.down(key);
        const { bodies, seated } = await gym.step(60);
        for (const key of keys) await gym.page.keyboard.up(key);
        return bodies.find((body) => body.id === seated)?.centre ?? assert.fail("no actor has the seat");
      };
      const [idle, steered] = [await placeAfter([]), await placeAfter(["w", "d"])];
      assert.ok(Math.hypot(...steered.map((part, axis) => part - (idle[axis] ?? 0))) > 0.3, `${idle} and ${steered}`);
    });
  }
});
