/** Retakes the pictures of the examples: `npm run screenshots -- FOLDER [GAME…]`. Each game's bot plays up to the moment. */

import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Body, Frame } from "../src/protocol/view";
import { launch } from "./support/browser";
import { Server } from "./support/server";
import { Tab } from "./support/tab";

interface Scene {
  /** Of its files; by default the example's. */
  name?: string;
  example: string;
  /** Seconds into the game from which the moment is looked for. */
  from: number;
  /** Whether this is the moment. */
  when(frame: Frame): boolean;
  /** The type of the actor to pick. */
  pick: string;
  commands?: string[];
  /** What is done to the page once the actor is picked. */
  arrange?(tab: Tab): Promise<void>;
}

const player = (frame: Frame) => frame.bodies.find((body) => body.id === frame.seated);

function near(frame: Frame, kind: string, metres: number): Body[] {
  const [x = 0, , z = 0] = player(frame)?.centre ?? [];
  return frame.bodies.filter(
    ({ kind: own, centre }) => own === kind && Math.hypot(centre[0] - x, centre[2] - z) < metres,
  );
}

const isChased = (frame: Frame) =>
  near(frame, "Hunter", 14).length > near(frame, "Hunter", 5).length && frame.shots.length > 0;

const SCENES: Scene[] = [
  {
    example: "hunter",
    from: 54,
    when: isChased,
    pick: "Hunter",
    commands: ["Sight cones", "Paths"],
  },
  {
    name: "watching",
    example: "hunter",
    from: 54,
    when: isChased,
    pick: "Hunter",
    commands: ["Sight cones"],
    async arrange(tab) {
      const { page } = tab;
      const tick = (await tab.frame()).tick - 1;
      await page.getByRole("slider", { name: "Tick", exact: true }).fill(String(tick - 120));
      await page
        .getByRole("timer")
        .getByText(`tick ${tick - 120}`)
        .waitFor();
      await page.getByRole("tab", { name: "Params" }).click();
      await page.getByRole("region", { name: "Hunter" }).getByLabel("Slide speed", { exact: true }).press("Home");
      await page.getByText("It first differs").waitFor();
      await tab.step(120);
      await page.getByRole("treeitem", { name: "Swerve", exact: true }).first().click();
      await page.keyboard.press("Alt+Y");
      await page.locator(".why .answer").waitFor();
    },
  },
  {
    example: "moths",
    from: 20,
    when: (frame) => near(frame, "Moth", 9).length - near(frame, "Moth", 2).length >= 4,
    pick: "Bat",
  },
  {
    example: "haunt",
    from: 62,
    when: (frame) => near(frame, "Demon", 9).length > 0,
    pick: "Demon",
    commands: ["Sight cones"],
  },
  {
    example: "rails",
    from: 55,
    when: (frame) => player(frame)?.kind === "CanyonShip" && frame.shots.length > 2,
    pick: "Raider",
  },
  {
    example: "brawler",
    from: 20,
    when: (frame) => near(frame, "Trooper", 10).length > 1 && Boolean(player(frame)?.blows.length),
    pick: "Giant",
  },
  {
    name: "editing",
    example: "brawler",
    from: 20,
    when: (frame) => Boolean(player(frame)?.blows.length) && /Combo/.test(`${player(frame)?.nodes}`),
    pick: "Giant",
    commands: ["Hit volumes", "Text editor"],
    async arrange(tab) {
      const node = player(await tab.frame())?.nodes.find((path) => path.includes("Combo"));
      await tab.command(node?.split(".").at(-1) ?? "Jab");
      await tab.page.getByRole("tab", { name: "Tracks" }).click();
      await tab.page
        .getByRole("tabpanel", { name: "Tracks" })
        .getByText(/^collision/)
        .first()
        .click();
    },
  },
];

const SIZES = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const [folder, ...only] = process.argv.slice(2);
if (!folder) throw new Error("usage: npm run screenshots -- FOLDER [GAME…]");
const output = resolve(process.env.INIT_CWD ?? ".", folder);
mkdirSync(output, { recursive: true });

const browser = await launch();
try {
  for (const scene of SCENES) if (only.length === 0 || only.includes(scene.name ?? scene.example)) await shoot(scene);
} finally {
  await browser.close();
}

async function shoot({ example, name = example, from, when, pick, commands = [], arrange }: Scene) {
  let tick: number | undefined;
  for (const viewport of SIZES) {
    const server = new Server({ example });
    try {
      await server.start();
      const tab = await Tab.open(await browser.newPage({ viewport }), server, "off");
      const body = tab.page.locator("body");
      await body.evaluate((body) => body.style.setProperty("display", "none"));
      await tab.ask({ type: "seat", taken: false });
      await tab.ask({ type: "restart" });
      let frame = await tab.step((tick ?? 60 * from) - (await tab.step(0)).tick);
      while (!when(frame) && !frame.outcome) frame = await tab.step(12);
      if (!when(frame)) console.warn(`${name}: the moment never came`);
      tick = frame.tick;
      await body.evaluate((body) => body.style.removeProperty("display"));

      const nearest = [10, 20, 1000].flatMap((metres) => near(frame, pick, metres))[0];
      if (nearest) await tab.select(nearest);
      await arrange?.(tab);
      for (const command of [...commands, "Best picture"]) await tab.command(command);
      await tab.page.mouse.move(0, 0);
      await tab.drawn();
      const path = join(output, `${name}-${viewport.width}.png`);
      await tab.page.screenshot({ path });
      console.log(path, `at tick ${frame.tick}`, ...tab.errors);
      await tab.page.context().close();
    } finally {
      await server.remove();
    }
  }
}
