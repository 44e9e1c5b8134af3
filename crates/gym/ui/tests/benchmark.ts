/** Times the editor on a tree of 750 banks and 1,600 nodes. `FIGHT` names the program, which should be a release build. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import type { Exposed } from "../src/exposed";
import { launch } from "./support/browser";
import { Server } from "./support/server";

declare const gym: Exposed;

const [BANKS, NODES, FAN, ROUNDS] = [750, 1600, 6, 9];

function node(place: number): string[] {
  return [
    `node Move${place} when pressed(Punch) and rage > ${place % 100} {`,
    `  at 0s..0.5s: animation("move_${place}")`,
    `  at 0.1s..0.2s: collision(reach: 2, damage: ${place % 40})`,
    `  at 0.3s..0.5s: opportunity(Idle)`,
    "}",
  ];
}

function bank(place: number): string[] {
  const nodes = Array.from({ length: 3 }, (_, round) => place + round * BANKS).filter((each) => each < NODES - 1);
  const banks = Array.from({ length: FAN }, (_, child) => place * FAN + child + 1).filter((each) => each < BANKS);
  const inside = [...banks.flatMap(bank), ...nodes.flatMap(node)];
  return [`bank Bank${place} when rage >= ${place % 50} {`, ...inside.map((line) => `  ${line}`), "}"];
}

const tree = [...bank(0), 'node Idle { animation("idle"); opportunity(Bank0) }']
  .map((line) => `    ${line}`)
  .join("\n");
const text = `input Punch

actor Giant {
  param pace = 2 in 1..4
  var rage = 0

  controlled()
  body()
  hud("Pace {pace}")
  every 1s: rage += 1

  motion Moves {
${tree}
  }
}

scenario Main { spawn Giant() }
`;

const server = new Server({ files: { "giant.fight": text } });
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
await page.addInitScript(`window.__name = (f) => f; localStorage["gym.quality"] = '"off"'`);

/** Milliseconds of processor time so far: of the server, where Linux tells it, and of the page's main thread. */
async function spent(): Promise<[number, number]> {
  const tasks = `/proc/${server.pid}/task`;
  const threads = existsSync(tasks) ? readdirSync(tasks) : [];
  const times = threads.map(
    (thread) => Number.parseInt(readFileSync(`${tasks}/${thread}/schedstat`, "utf8"), 10) / 1e6,
  );
  const { metrics } = await devtools.send("Performance.getMetrics");
  return [
    times.reduce((sum, time) => sum + time, 0),
    1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0),
  ];
}

/** Prints the medians. A round may give its own time, and is divided into `steps`. */
async function measure(
  title: string,
  rounds: number,
  steps: number,
  round: (place: number) => Promise<unknown>,
  prepare?: () => Promise<void>,
) {
  const figures: number[][] = [[], [], []];
  for (let place = 0; place < rounds; place++) {
    await prepare?.();
    const [before, start] = [await spent(), performance.now()];
    const own = await round(place);
    const [took, after] = [typeof own === "number" ? own : performance.now() - start, await spent()];
    for (const [column, figure] of [took, after[0] - before[0], after[1] - before[1]].entries())
      figures[column]?.push(figure / steps);
  }
  const medians = figures.map((column) =>
    column
      .sort((a, b) => a - b)
      [rounds >> 1]?.toFixed(1)
      .padStart(12),
  );
  console.log(title.padEnd(44) + medians.join(""));
}

const row = (name: string) => page.locator(`[role=treeitem][aria-label=${name}]`);
const idle = () => page.locator(".history[aria-busy=false]").waitFor();

/** From Enter in a field until the tab hears that the game has the edit. */
async function edit(label: string, value: string): Promise<number> {
  const field = page.locator(`input[aria-label=${label}]`);
  await field.fill(value);
  const took = await field.evaluate((input) => {
    const [start, old] = [performance.now(), gym.game.value?.revision];
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    return new Promise<number>((done) => {
      const stop = gym.play.on("game", ({ game }) => {
        if (game.revision === old) return;
        stop();
        done(performance.now() - start);
      });
    });
  });
  await idle();
  return took;
}

try {
  console.log(`${BANKS} banks and ${NODES} nodes in ${text.split("\n").length} lines, on ${cpus()[0]?.model}`);
  console.log(
    `${"Milliseconds".padEnd(44)}${["elapsed", "server CPU", "page CPU"].map((it) => it.padStart(12)).join("")}`,
  );
  await measure(
    "Start the server, open the page, see rows",
    5,
    1,
    async () => {
      await server.start();
      await page.goto(server.address);
      await row("Giant").waitFor();
    },
    async () => {
      await page.goto("about:blank");
      await server.kill();
    },
  );
  await measure("Unfold the tree", 1, 1, () =>
    row("Giant")
      .dblclick()
      .then(() => row("Bank0").waitFor())
      .then(idle),
  );
  await measure("Scroll, for each frame", 3, 120, () =>
    page.locator("#outline").evaluate(async (list) => {
      for (let frame = 0; frame < 120; frame++) {
        list.scrollTop = frame * 100;
        await new Promise(requestAnimationFrame);
      }
    }),
  );
  await measure("Search, for each key", ROUNDS, 9, () =>
    page.locator("#outline-search").evaluate(async (input: HTMLInputElement) => {
      for (let length = 1; length <= 9; length++) {
        input.value = "move1234".slice(0, length % 9);
        input.dispatchEvent(new Event("input"));
        await new Promise(requestAnimationFrame);
      }
    }),
  );
  console.log("Until the game has an edit; the processor times go on until all is drawn again:");
  await measure("  a param", ROUNDS, 1, (round) => edit("pace", `3.${round}`));
  await page.locator("#outline-search").fill("move1234");
  await row("Move1234").click();
  await page.locator(".item").nth(1).click();
  await measure("  a track's argument", ROUNDS, 1, (round) => edit("damage", `5${round}`));
  await page.getByRole("button", { name: "Back to Move1234" }).click();
  await measure("  a node's name", ROUNDS, 1, (round) => edit("Name", `Move1234_${round}`));
} finally {
  await browser.close();
  await server.remove();
}
