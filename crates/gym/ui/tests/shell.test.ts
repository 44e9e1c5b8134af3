import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, open, openTab, serve } from "./support/gym";
import { FIGHT } from "./support/server";

const MAIN = `scenario Main { every 1s: log("second") }\n`;

test("a game opens paused, and the palette runs commands", async (t) => {
  const gym = await open(t, { example: "hunter" });
  assert.equal((await gym.frame()).tick, 2);
  assert.equal((await gym.step(58)).tick, 60);
  await gym.command("Restart");
  await eventually(async () => (await gym.frame()).tick === 2);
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

test("the palette is worked by keys alone, and gives the focus back", async (t) => {
  const gym = await open(t, { files: { "main.fight": MAIN } });
  await gym.page.keyboard.press("ControlOrMeta+k");
  await gym.page.keyboard.type("panel left");
  await gym.page.getByRole("option", { name: "Left panel", selected: true }).waitFor();
  await gym.page.keyboard.press("Enter");
  await gym.page.getByRole("tabpanel", { name: "Outline" }).waitFor({ state: "detached" });
  await gym.page.keyboard.press("F1");
  await gym.page.keyboard.type("no such thing");
  await gym.page.getByText("Nothing has that name.").waitFor();
  await gym.page.keyboard.press("Escape");
  await gym.page.locator(".view:focus").waitFor();
  assert.equal((await gym.status()).paused, true, "the `p` that was typed was no command");
});

test("a panel is resized, and keeps its size", async (t) => {
  const gym = await open(t, { files: { "main.fight": MAIN } });
  const width = async () => (await gym.page.getByRole("tabpanel", { name: "Inspector" }).boundingBox())?.width ?? 0;
  const [before, edge] = [await width(), gym.page.getByRole("separator", { name: "Resize Inspector" })];
  const { x, y } = (await edge.boundingBox()) ?? assert.fail();
  await gym.page.mouse.move(x + 2, y + 99);
  await gym.page.mouse.down();
  await gym.page.mouse.move(x - 98, y + 99);
  await gym.page.mouse.up();
  await edge.press("ArrowRight");
  await gym.load();
  assert.equal(await width(), before + 100 - 24);
});

test("two tabs show one game, and say so when the Gym stops", async (t) => {
  const gym = await open(t, { files: { "main.fight": MAIN } });
  const other = await openTab(gym.server);
  await gym.step(20);
  await other.page.getByRole("timer").getByText("tick 21").waitFor();
  await gym.server.kill();
  for (const tab of [gym, other]) await tab.page.getByText("The Gym has stopped").waitFor();
});

test("a wrong command line is refused before anything is served", async (t) => {
  const files = { "main.fight": MAIN };
  await assert.rejects(serve(t, { files, flags: ["--bot", "Nobody"] }), /ended with 2:\n.*no bot `Nobody`/);
  const { folder, address } = await serve(t, { files });
  const said = (...words: string[]) => {
    const { status, stdout, stderr } = spawnSync(FIGHT, ["gym", "--no-open", ...words], { encoding: "utf8" });
    return `${status} ${stdout}${stderr}`;
  };
  assert.match(said(join(folder, "missing")), /^1 error: .*missing: there is no such file or folder/);
  assert.match(said(folder, "--port", new URL(address).port), /^1 error: port \d+ cannot be listened on/);
});
