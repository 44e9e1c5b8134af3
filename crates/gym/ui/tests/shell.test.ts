import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open } from "./support/gym";

const MAIN = `scenario Main { every 1s: log("second") }\n`;

test("a game opens paused, and the palette runs commands", async (t) => {
  const gym = await open(t, { example: "hunter" });
  assert.equal((await gym.frame()).tick, 1);
  assert.equal((await gym.step(59)).tick, 60);
  await gym.command("Restart");
  await eventually(async () => (await gym.frame()).tick === 1);
  await gym.command("Text editor");
  await gym.page.locator(".cm-editor").waitFor();
});

test("a game with errors shows them, and starts when they are mended", async (t) => {
  const gym = await open(t, { files: { "main.fight": MAIN.replace("log", "lgo") } });
  await gym.page.getByRole("alert").getByRole("button", { name: "main.fight:1:27" }).waitFor();
  gym.server.write("main.fight", MAIN);
  await gym.page.getByRole("alert").waitFor({ state: "detached" });
  await gym.step(70);
  assert.ok((await gym.log()).includes("second"));
});
