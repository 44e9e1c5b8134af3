import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./support/gym";
import { POST, Watcher } from "./support/watching";

async function choose(gym: Watcher, name: string, buffer: Buffer) {
  const chooser = gym.page.waitForEvent("filechooser");
  await gym.tab.command("Open a recording from a file");
  await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

test("a run is downloaded, and opened from the folder, a chosen file and a dropped one, with its own files", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  const { server } = gym.tab;
  await gym.playTo(9);
  await gym.ring();
  await gym.playTo(60);
  const download = gym.page.waitForEvent("download");
  await gym.tab.command("Download this run as a recording");
  const bytes = readFileSync(await (await download).path());
  server.write("runs/bell.fightrec", bytes);
  const deaf = POST["post.fight"].replace("    node Startled on Alarm when fear < 99 { wait(0.5s) }\n", "");
  server.write("post.fight", deaf);
  await gym.row("Startled").waitFor({ state: "detached" });

  await gym.tab.command("Open a recording");
  await gym.page.getByRole("option", { name: "runs/bell.fightrec" }).click();
  await gym.reads(gym.region("Recording"), /runs\/bell\.fightrec/);
  await gym.isAt(1);
  await gym.watch("Guard#2");
  await gym.hasLane("Brain", ["Left", "Startled", "Left"]);
  assert.deepEqual((await gym.tab.step(20)).bodies[1]?.nodes, ["Brain.Startled"]);

  await choose(gym, "chosen.fightrec", bytes);
  await gym.reads(gym.region("Recording"), /chosen\.fightrec/);
  const dataTransfer = await gym.page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "dropped.fightrec"));
      return transfer;
    },
    [...bytes],
  );
  await gym.region("View").dispatchEvent("drop", { dataTransfer });
  await gym.reads(gym.region("Recording"), /dropped\.fightrec/);
  assert.equal(await gym.end(), 61);

  await gym.button("Back to the game").click();
  await gym.region("Recording").waitFor({ state: "detached" });
  assert.equal(server.read("post.fight"), deaf);
  assert.deepEqual(readdirSync(server.folder).sort(), ["fight.toml", "post.fight", "runs"]);
});

test("a file that is no recording, or too large, is refused and the run goes on", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.playTo(30);
  await choose(gym, "notes.fightrec", Buffer.from("not a recording"));
  await gym.reads(gym.page.getByRole("alert"), /notes\.fightrec cannot be opened: .*recording/);
  await choose(gym, "long.fightrec", Buffer.alloc((32 << 20) + 1));
  await gym.page.getByRole("alert").getByText("is too large").waitFor();
  assert.equal(await gym.shownTick(), 30);
});

test("a failing test is opened at its failure, and passes once the game is mended", async (t) => {
  const gym = new Watcher(await open(t, { files: POST }));
  await gym.tab.command("Run the tests");
  await gym.page.getByText("1 passed, 1 failed").waitFor();
  await gym.button("a guard flees soon").click();
  await gym.reads(gym.region("Test"), /fails at tick 150.*guard\.fear.*3.*post\.fight:55:3/s);
  await gym.isAt(150);
  await gym.region("Test").getByRole("button", { name: "post.fight:55:3" }).click();
  await gym.reads(gym.page.locator(".cm-activeLine"), /expect guard\.fear/);

  gym.tab.server.write("post.fight", POST["post.fight"].replace("nerve = 3", "nerve = 2"));
  await gym.reads(gym.region("Test"), /passes at tick 150/);
});
