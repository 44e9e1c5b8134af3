/** The Gym inside a game's own program. `safety.test.ts` tries its guards too. */

import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { eventually, keep, openTab } from "./support/gym";
import { Host } from "./support/host";
import { Watcher } from "./support/watching";

const FILE = "main.fight";
const TEXT = `extern query danger() -> num
event Bell

actor Guard {
  param nerve = 3 in 1..9
  var scares = 0

  ai Brain reactive {
    node Startled on Bell { scares += 1; log("who goes there?"); wait(0.5s) }
    node Flee while danger > nerve { wait() }
    node Stand { wait() }
  }
}

scenario Post {
  spawn Guard()
  spawn Guard(nerve: 8)
}
`;

async function attached(t: TestContext) {
  const host = await keep(t, new Host({ files: { [FILE]: TEXT } }));
  await host.do("tick 10");
  const gym = new Watcher(await openTab(host));
  const runs = (who: string, node: string) =>
    gym.region("Actors and missions").getByRole("listitem", { name: who }).getByText(node).waitFor();
  /** Until the host's thread has been asked for the subject's values. */
  const watch = async (who: string) => {
    await gym.button(`Watch ${who}`).click();
    await gym.page.locator(".watched.present").getByText(who).waitFor();
  };
  return { host, gym, runs, watch };
}

test("an attached game's trees are watched, and asked why not about recent ticks", async (t) => {
  const { host, gym, runs, watch } = await attached(t);
  await watch("Guard#1");
  await gym.sees("Brain", "Stand");
  await host.do("danger 2", "tick 10", "danger 5", "tick 10");
  await runs("Guard#1", "Brain.Flee");
  await runs("Guard#2", "Brain.Stand");
  await gym.row("Flee").getByRole("img", { name: "Its while is true" }).waitFor();
  await host.do("send Bell", "tick 5");
  await gym.hasLane("Brain", ["Stand", "Flee", "Startled"]);
  await gym.page.getByRole("img", { name: /Tick 30: Bell heard by Guard#1/ }).waitFor();
  await gym.reads(await gym.panel("Log"), /30\s+who goes there\?/);
  await gym.panel("Timeline");
  await gym.panel("Watch");
  await gym.reads(gym.region("Variables"), /scares\s+1/);

  await gym.rewind(15);
  await gym.sees("Brain", "Stand");
  await gym.reads(gym.region("Variables"), /scares\s+0/);
  await gym.row("Flee").click();
  await gym.reads(
    gym.region("Why"),
    /did not run Brain.Flee on tick 15: its while did not hold.*danger\s+2\s+nerve\s+3/s,
  );
  await gym.rewind(25);
  await gym.reads(gym.region("Why"), /was running Brain.Flee on tick 25, since tick 20.*danger\s+5/s);
  await gym.rewind(5);
  await gym.reads(gym.region("Why"), /tick 5: its while did not hold.*was not being watched then/s);

  // The pause has held the Gym, and not the game.
  assert.match(await host.do("tick 100"), /^135 /);
  assert.equal(await gym.end(), 35);
  await gym.row("Startled").click();
  await gym.page.keyboard.press("F9");
  await gym.button("Play").click();
  await gym.button("Pause").waitFor();
  await host.do("tick 5", "send Bell", "tick 20");
  await gym.reads(gym.region("Paused"), /Guard#1 entered Brain.Startled/);
  await gym.isAt(140);
});

test("an edit reaches an attached game, unless it has an error or the host lacks its words", async (t) => {
  const { host, gym, runs } = await attached(t);
  const ticksUntil = (check: () => Promise<boolean>) => eventually(() => host.do("tick 1").then(check));
  const fleeing = gym.region("Actors and missions").getByText("Brain.Flee");
  const notApplied = gym.page.getByRole("button", { name: "Not applied" });

  await host.do("danger 2", "tick 1");
  await gym.panel("Params");
  await gym.region("Guard").getByLabel("Slide nerve", { exact: true }).press("Home");
  await ticksUntil(() => fleeing.isVisible());
  assert.equal(host.read(FILE), TEXT.replace("nerve = 3", "nerve = 1"));
  await runs("Guard#2", "Brain.Stand");
  await gym.page.getByRole("img", { name: "the game was edited" }).waitFor();

  host.write(FILE, TEXT.replace("danger >", "dagger >"));
  await notApplied.waitFor();
  await gym.reads(await gym.panel("Problems"), /dagger/);
  host.write(FILE, TEXT.replaceAll("danger", "threat"));
  await ticksUntil(async () => /threat/.test(await (await gym.panel("Problems")).innerText()));
  await notApplied.waitFor();
  await runs("Guard#1", "Brain.Flee");

  host.write(FILE, TEXT.replace("Stand", "Rest"));
  await ticksUntil(async () => (await gym.page.getByText("Brain.Rest").count()) === 2);
  await notApplied.waitFor({ state: "detached" });

  // The Gym outlasts the host's own reload, but not the game.
  const ticks = Number.parseInt(await host.do("reload", "tick 3"), 10);
  await gym.isAt(ticks - 1);
  host.end();
  await gym.page.getByRole("alert").getByText("The Gym has stopped").waitFor();
});

test("watching changes no result, and the Gym offers nothing that it cannot do", async (t) => {
  const { host, gym, watch } = await attached(t);
  const alone = new Host({ files: { [FILE]: TEXT } });
  t.after(() => alone.remove());
  alone.run();
  const play = ["danger 5", "tick 20", "send Bell", "tick 50"];
  await watch("Guard#1");
  assert.equal(await host.do(...play), await alone.do("tick 10", ...play));

  await assert.rejects(gym.tab.ask({ type: "restart" }), /runs in a program of its own/);
  await gym.page.keyboard.press("F1");
  const commands = await gym.reads(gym.page.getByRole("dialog", { name: "Commands" }), /Step back/);
  assert.doesNotMatch(commands, /Restart|the bot|Speed|recording|test|camera|picture|marker/i);

  const old = host.address;
  await host.attach();
  await gym.page.getByRole("alert").getByText("The Gym has stopped").waitFor();
  assert.notEqual(host.address, old);
  await host.do("tick 1");
  await gym.tab.load();
  await gym.isAt(80);
});
