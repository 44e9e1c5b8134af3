import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open } from "./support/gym";
import { POST, Watcher } from "./support/watching";

test("an actor's tree is live, with its variables and the value of each condition", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.playTo(10);
  await gym.tab.pick("Guard");
  await gym.sees("Brain", "Duty", "Left");
  await gym.playTo(40);
  await gym.sees("Brain", "Duty", "Right");
  await gym.row("Flee").getByRole("img", { name: "Its while is false" }).waitFor();
  await gym.row("Startled").getByRole("img", { name: "Its when depends on the event" }).waitFor();

  const panel = await gym.panel("Watch");
  await gym.row("Flee").click();
  await panel.getByRole("img", { name: "fear > nerve is false" }).waitFor();
  await gym.reads(gym.region("Why"), /fear\s+1\s+nerve\s+3/);
  await gym.reads(gym.region("Params now"), /nerve\s+3/);

  await gym.tab.ask({ type: "resume" });
  await panel.getByRole("img", { name: "fear > nerve is true" }).waitFor();
  await gym.row("Flee").getByRole("img", { name: "Its while is true" }).waitFor();
  await gym.sees("Brain", "Flee");
  await eventually(async () => Number(await panel.getByRole("textbox", { name: "fear" }).inputValue()) > 3);
  await gym.button("Pause and ask why").click();
  await gym.reads(gym.region("Why"), /tick 181/);
});

test("a mission is picked from the list, and shows its nodes and variables", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.watch("Post.Shift#1");
  await gym.sees("Shift", "Early");
  await gym.playTo(70);
  await gym.sees("Shift", "Late");
  await gym.hasLane("Shift", ["Early", "Late"]);
  await gym.panel("Watch");
  await gym.reads(gym.region("Variables"), /rounds Shift\s+7/);
  await gym.button("Stop watching").click();
  await gym.sees();
});

test("a variable and a stand-in are set while the game runs, and a bad value is refused", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.watch("Guard#2");
  const panel = await gym.panel("Watch");
  await gym.tab.ask({ type: "speed", speed: 0.1 });
  await gym.tab.ask({ type: "resume" });
  const fear = panel.getByRole("textbox", { name: "fear" });
  await fear.fill("lots");
  await fear.press("Enter");
  await gym.reads(gym.page.getByRole("alert"), /fear cannot be lots: it takes a number/);
  await fear.fill("40");
  await fear.press("Enter");
  await gym.sees("Brain", "Flee");
  assert.ok(Number(await fear.inputValue()) >= 40);
  await gym.region("Stand-ins").getByRole("combobox", { name: "is_night" }).selectOption("true");
  await gym.sees("Brain", "Asleep");
  assert.equal(gym.tab.server.read("post.fight"), POST["post.fight"]);
});

test("the game pauses, steps both ways and slows down", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.button("Step forward").click();
  await gym.isAt(2);
  await gym.page.keyboard.press(">");
  await gym.isAt(62);
  await gym.button("Step back").click();
  await gym.isAt(61);
  await gym.page.keyboard.press(",");
  await gym.isAt(60);
  assert.equal(await gym.end(), 63);

  await gym.button("Speed: 1×").click();
  await gym.page.getByRole("menuitemcheckbox", { name: "Speed 0.25×" }).click();
  await gym.button("Speed: 0.25×").press("[");
  await eventually(async () => (await gym.tab.status()).speed === 0.1);
  await gym.button("Play").click();
  await eventually(async () => (await gym.end()) > 63);
  await gym.button("Pause").click();
  await eventually(async () => (await gym.tab.status()).paused);
});

test("it breaks on a node and on a fault, and says why", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.row("Flee").hover();
  await gym.button("Pause when Flee is entered").click();
  await gym.playTo(1000);
  await gym.isAt(181);
  await gym.reads(gym.region("Paused"), /Guard#2 entered Brain.Flee/);
  await gym.sees("Brain", "Flee");

  await gym.page.keyboard.press("F9");
  await gym.tab.command("Pause on a fault");
  await gym.rewind(100);
  await gym.region("Paused").waitFor({ state: "detached" });
  await gym.playTo(1000);
  await gym.isAt(421);
  await gym.reads(gym.region("Paused"), /Paused by a fault.*none.*post\.fight:21/s);
  await gym.page.getByRole("img", { name: /^Tick 421: .*none/ }).waitFor();
});

test("an event shows who sends and who hears it, in the text and as it happened", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.playTo(9);
  await gym.ring();
  await gym.playTo(100);
  await gym.panel("Events");
  await gym.button("Alarm").click();
  assert.deepEqual(await gym.region("Sent by").getByRole("button").allInnerTexts(), ["Hero"]);
  assert.deepEqual(await gym.region("Heard by").getByRole("button").allInnerTexts(), ["Guard.Brain.Startled", "Post"]);
  const happened = gym.region("As it happened");
  await gym.reads(happened, /11\s+Alarm heard by Post\s+10\s+Alarm\(level: 2\) from Hero#1/);
  await happened.getByRole("button", { name: "Alarm heard by Guard#2 in Brain.Startled" }).click();
  await gym.isAt(11);
  await gym.sees("Brain", "Startled");
});
