import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, open } from "./support/gym";

const TRAP = "<img src=x onerror=alert(1)>";
const COIN = `var zero = 0
var broken = 0
scenario Toss {
  on Start: metric("${TRAP}", 1)
  at 0.5s: if random(0, 1) < 0.1 { log("unlucky"); broken = 1 / zero }
  at 1s: if random(0, 1) < 0.1 { win() } else { lose() }
}
`;
const GOAL = `[goals.casual]\nwins = "40%..70%"\n`;

test("a playtest shows its verdict and its report, and a finding's run can be watched", async (t) => {
  const gym = await open(t, { files: { "main.fight": COIN, "fight.toml": GOAL } });
  await gym.command("Run a playtest");
  await gym.page.getByText("Missed the goal.", { exact: true }).waitFor();

  await gym.page.getByRole("button", { name: "Report", exact: true }).click();
  const frame = gym.page.locator("iframe[sandbox='']").contentFrame();
  await frame.getByRole("heading", { name: "Missed the goal." }).waitFor();
  assert.equal(await frame.getByText(TRAP).count(), 1);
  assert.equal(await frame.locator("img").count(), 0);
  assert.equal(await frame.locator(".verdict").evaluate((it) => getComputedStyle(it).borderLeftWidth), "6px");
  await gym.page.getByRole("dialog").getByRole("button", { name: "Close" }).click();

  const fault = gym.page.getByRole("listitem").filter({ hasText: "main.fight:5:" });
  await fault.getByRole("button", { name: "Watch" }).click();
  await eventually(async () => (await gym.frame()).tick === 31 && (await gym.log()).includes("unlucky"));
  assert.ok((await gym.status()).paused);
});

test("a playtest can be stopped, and gives the results so far", async (t) => {
  // Each run would take minutes.
  const slow = `scenario Toil { var n = 0; every tick: for i in 0..9000 { n += 1 } }\n`;
  const gym = await open(t, { files: { "main.fight": slow, "fight.toml": "tick_rate = 1000\n" } });
  await gym.command("Run a playtest");
  await gym.page.getByRole("progressbar", { name: "Runs played" }).waitFor();
  await gym.page.getByRole("button", { name: "Stop", exact: true }).click();
  await gym.page.getByText(/^Interrupted after 0 runs\./).waitFor();
  assert.ok(await gym.page.getByRole("button", { name: "Run", exact: true }).isEnabled());
});
