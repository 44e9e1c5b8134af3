import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, open } from "./support/gym";
import { ROOT } from "./support/server";
import { POST, Watcher } from "./support/watching";

const PACING = ["Left", "Right", "Left", "Right", "Left", "Right"];

test("the timeline is scrubbed and zoomed, and the view follows", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.watch("Guard#2");
  await gym.playTo(400);
  await gym.hasLane("Brain", [...PACING, "Flee"]);
  const fled = (await gym.tab.body("Guard")).centre;

  const lane = gym.page.getByRole("figure", { name: "Brain" });
  const [flee, right] = [lane.locator(".stay").last(), lane.locator(".stay").nth(1)];
  const [from, to] = [await flee.boundingBox(), await right.boundingBox()];
  assert.ok(from && to);
  await gym.page.mouse.move(from.x + 20, from.y + 5);
  await gym.page.mouse.down();
  await gym.page.mouse.move(to.x + to.width / 2, to.y + 5, { steps: 5 });
  await gym.page.mouse.up();
  await eventually(async () => Math.abs((await gym.shownTick()) - 46) < 5);
  await gym.sees("Brain", "Duty", "Right");
  assert.ok(fled[0] > 10 && (await gym.tab.body("Guard")).centre[0] === 3);

  await gym.button("Zoom the timeline in").click();
  await eventually(async () => ((await right.boundingBox())?.width ?? 0) > 1.9 * to.width);
  await gym.page.keyboard.press("'");
  await gym.isAt(61);
  await gym.tab.command("Go to the last tick");
  await gym.isAt(400);
  assert.deepEqual((await gym.tab.body("Guard")).centre, fled);
});

test("playing on repeats the person's input until they give another, and then the old run is a ghost", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.watch("Guard#2");
  await gym.playTo(69);
  await gym.ring();
  await gym.playTo(110);
  const first = ["Left", "Right", "Left", "Startled", "Left"];
  await gym.hasLane("Brain", first);

  // A key that is touched between two seeks never reaches the game.
  await gym.rewind(20);
  await gym.page.locator(".view").press("K");
  await gym.rewind(10);
  await gym.playTo(80);
  await gym.sees("Brain", "Startled");
  assert.equal(await gym.end(), 111);

  await gym.rewind(19);
  await gym.ring();
  assert.equal(await gym.end(), 21);
  await gym.playTo(80);
  await gym.hasLane("Brain", ["Left", "Startled", "Left"]);
  await gym.hasLane("Brain", first, "old");
  await gym.reads(gym.region("Ghost"), /first differs at tick 20\s+Hero#1 sends Alarm/);
  await gym.button("Dismiss the ghost").click();
  await gym.hasLane("Brain", [], "old");
});

test("playing on from before an edit runs the text as it is now", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.watch("Guard#2");
  await gym.playTo(100);
  gym.tab.server.write("post.fight", POST["post.fight"].replace("nerve = 3", "nerve = 1"));
  await gym.page.getByRole("img", { name: "Tick 101: the game was edited" }).waitFor();
  await gym.rewind(70);
  await gym.sees("Brain", "Duty", "Left");
  await gym.rewind(50);
  await gym.playTo(70);
  await gym.sees("Brain", "Flee");
  await gym.page.getByRole("img", { name: "Tick 51: the game was edited" }).waitFor();
});

test("why not leads to the branches and the ticks that it names", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.playTo(250);
  await gym.row("Duty").click();
  await gym.page.keyboard.press("Alt+Y");
  const why = gym.region("Why");
  await gym.reads(why, /did not run Brain\.Duty on tick 250: Brain\.Flee was running/);
  await why.getByRole("button", { name: "Flee" }).first().click();
  await why.getByRole("button", { name: "Tick 181" }).first().click();
  await gym.isAt(181);
  await gym.reads(why, /Brain\.Flee.* 181/);
});

test("a designer rewinds, asks why the Hunter did not pursue, gives it better eyes and sees the run differ", async (t) => {
  const source = readFileSync(join(ROOT, "examples/hunter/hunter.fight"), "utf8");
  const withSight = (metres: number) => source.replace(/param sight = .*/, `param sight = ${metres} in 0..60`);
  const gym = new Watcher(await open(t, { example: "hunter", files: { "hunter.fight": withSight(0) } }));
  const { id } = await gym.tab.body("Hunter");
  const end = 3 * 60 * 60;
  await gym.watch(`Hunter#${id}`);
  await gym.row("Pursuit").click();
  await gym.page.keyboard.press("F9");
  await gym.playTo(end);
  await gym.isAt(end);

  await gym.rewind(100);
  await gym.button("Why not?").click();
  await gym.reads(gym.region("Why"), /did not run Brain.Pursuit on tick 100/);
  await gym.region("Why").getByRole("img", { name: "sees(player) is false" }).waitFor();

  const params = await gym.panel("Params");
  await params
    .getByRole("region", { name: "Hunter" })
    .getByRole("slider", { name: "Slide sight", exact: true })
    .fill("60");
  await eventually(() => assert.equal(gym.tab.server.read("hunter.fight"), withSight(60)));
  const said = await gym.reads(gym.region("Ghost"), /first differs at tick \d+\s+Hunter#\d+ runs Brain.Pursuit/);
  await gym.playTo(end);
  await gym.reads(gym.region("Paused"), /entered Brain.Pursuit/);
  await gym.isAt(Number(/tick (\d+)/.exec(said)?.[1]));

  await gym.tab.step(60);
  const ghost = await eventually(async () => (await gym.ghosts()).find((body) => body.id === id) ?? false);
  const hunter = await gym.tab.body("Hunter");
  assert.ok(ghost);
  assert.notDeepEqual(ghost.centre, hunter.centre);
  assert.match(`${ghost.nodes} ${hunter.nodes}`, /Brain.Seeking.* .*Brain.Pursuit/);
});
