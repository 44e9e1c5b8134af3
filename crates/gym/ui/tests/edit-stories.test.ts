/** What a designer builds by pointer and forms alone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOJO, Editor } from "./support/editing";
import { eventually, open } from "./support/gym";

test("an attack on a new button, and then a combo", async (t) => {
  const gym = await open(t, { files: DOJO });
  const editor = new Editor(gym);
  const animation = async () => (await gym.body("Hero")).animation?.name;

  await editor.add("input", { Name: "Punch", Keys: "J" });
  await editor.wrote("fight.toml", 'Kick = "K" # the only move\nPunch = "J"\n');
  await editor.select("Attacks");
  await editor.add("node", { Name: "Jab" });
  await editor.shows("Jab");
  await editor.addCondition("pressed", { b: "Punch" });
  await editor.addTrack("Jab", "animation", { name: "jab" });
  await editor.addTrack("Jab", "collision", { reach: "2", damage: "5" });
  await editor.drag("collision", "End", -18);
  await editor.wrote("dojo.fight", "0s..0.2s: collision(reach: 2, damage: 5)");
  await editor.drag("collision", "Start", 6);
  const jab = `
      node Jab when pressed(Punch) {
        at 0s..0.5s: animation("jab")
        at 0.1s..0.2s: collision(reach: 2, damage: 5)
`;
  await editor.wrote("dojo.fight", `// Low.\n      }\n${jab}      }\n    }\n`);
  await editor.settled();

  await gym.step(2);
  await editor.play("j", 5);
  assert.equal(await animation(), "jab");
  assert.deepEqual(await gym.log(), []);
  await gym.step(40);
  assert.deepEqual([await animation(), await gym.log()], ["idle", ["hit for 5"]]);

  await editor.onRow("Jab", "Add node");
  await editor.answer({ Name: "Cross" });
  await editor.shows("Cross");
  await editor.addCondition("pressed", { b: "Punch" });
  await editor.addTrack("Cross", "animation", { name: "cross" });
  await editor.addTrack("Cross", "collision", { reach: "2", damage: "9" });
  await editor.select("Jab");
  await editor.addTrack("Jab", "opportunity", { to: "Cross" });
  await editor.drag("opportunity", "Start", 15);
  const cross = `        at 0.25s..0.5s: opportunity(Cross)

        node Cross when pressed(Punch) {
          at 0s..0.5s: animation("cross")
          at 0s..0.5s: collision(reach: 2, damage: 9)
        }
`;
  await editor.wrote("dojo.fight", jab + cross);
  await editor.settled();

  await editor.play("j", 5);
  await editor.play("j", 13);
  assert.equal(await animation(), "jab", "a press before the window opens does nothing");
  await editor.play("j", 5);
  assert.equal(await animation(), "cross");
  assert.deepEqual((await gym.log()).slice(-2), ["hit for 5", "hit for 9"]);
});

test("a mission that counts destroyed buses on the HUD through Lua", async (t) => {
  const wrecks =
    "scenario Wrecks {\n  at 10t: spawn Bus(health: 0, at: vec(5, 0, 0))\n  at 20t: spawn Crate()\n  at 30t: spawn Bus(health: 0, at: vec(9, 0, 0))\n}\n";
  const gym = await open(t, {
    files: { ...DOJO, "city.fight": `actor Crate { destroy(kind: "crate") }\n\n${wrecks}` },
  });
  const editor = new Editor(gym);

  await editor.add("scenario", { Name: "Rampage", "In the file": "dojo.fight" });
  await editor.shows("Rampage");
  await editor.add("variable", { Name: "buses" });
  await editor.add("mission", { Name: "BusDown", "Starts on": "Destroyed" });
  await editor.shows("BusDown");
  await editor.addCondition("event.kind", { "Compared with": "bus" });
  await editor.addTrack("BusDown", "lua", { code: 'buses = buses + 1; hud_message("Buses: " .. buses, 4, "buses")' });
  const mission = `scenario Rampage {
  var buses = 0

  node BusDown on Destroyed when event.kind == "bus" {
    lua \`buses = buses + 1; hud_message("Buses: " .. buses, 4, "buses")\`
  }
}
`;
  await editor.wrote("dojo.fight", `}\n\n${mission}`);
  await editor.settled();

  const view = gym.page.getByRole("region", { name: "View" });
  await gym.step(27);
  await view.getByText("Buses: 1", { exact: true }).waitFor();
  await gym.step(10);
  await eventually(() => view.getByText("Buses: 2", { exact: true }).isVisible());
});
