/** A small game with one of everything that the view shows, and ways to look at the picture. */

import type { Page } from "playwright-core";
import type { View } from "../../src/view";

/** The Gym, or an exported game. */
type Tab = { page: Page };

const MAIN = `input Move: vec
input Punch
input Shout

actor Hero {
  var punches = 0

  body()
  look(Capsule, "#00ff00")
  controlled()
  steer(stick(Move), 4)
  hud("Punches: {punches}")
  hud_bar("Vigour", 4 - punches, 4, colour: "gold")

  motion Moves {
    node Strike when pressed(Punch) {
      punches += 1
      at 0s..0.5s: animation("jab")
      at 0s..0.5s: collision(reach: 2, damage: 1)
    }
    node Yell when pressed(Shout) {
      noise(5)
      hud_message("Hey!", 1s)
      log("shouted")
      wait(0.1s)
    }
  }
}

bot Eastward for Hero {
  node Go { tilt(Move, vec(1, 0, 0)) }
}

actor Guard {
  body()
  look(Box, "#ff00ff")
  eyes(range: 6, angle: 90deg)

  ai Brain {
    node Patrol { move_to(marker("gate"), speed: 0.2) }
  }
}

scenario Main {
  spawn Hero(at: vec(10, 0, 10))
  spawn Guard(at: vec(6, 0, 7))
}
`;

const CONFIG = `level = "yard.map"
markers.gate = [15, 7]
rails.fence = [[5, 0, 13], [15, 0, 13]]

[keys]
Move = ["WASD", "Arrows"]
Punch = ["J", "MouseRight"]

[camera]
view = "Overhead"
distance = 14
`;

const ROWS = Array.from({ length: 20 }, (_, row) => (row > 4 && row < 8 ? "..........@........." : ".".repeat(20)));

/** `more` is added to its scenario. */
export function yard(more = "") {
  return {
    "main.fight": MAIN.replace(/}\n$/, `${more}\n}\n`),
    "fight.toml": CONFIG,
    "yard.map": `type octile\nheight 20\nwidth 20\nmap\n${ROWS.join("\n")}\n`,
  };
}

/** Small and plain, so that drawing it in software is quick. */
export const SMALL = { quality: "fast", size: { width: 1000, height: 600 } } as const;

/** The red, green and blue of each pixel that WebGL draws next. A canvas can be read only as it is drawn. */
export async function pixels({ page }: Tab): Promise<[number, number, number][]> {
  const values = await page.evaluate(async () => {
    const { gym, player } = window as unknown as { gym?: { view: View }; player: { view: View } };
    const { view } = gym ?? player;
    view.redraw();
    await new Promise(requestAnimationFrame);
    const canvas = view.element.querySelector("canvas");
    const pen = canvas && new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    if (!canvas || !pen) throw new Error("there is no picture");
    pen.drawImage(canvas, 0, 0);
    return pen.getImageData(0, 0, canvas.width, canvas.height).data.join();
  });
  const bytes = values.split(",").map(Number);
  return Array.from(
    { length: bytes.length / 4 },
    (_, at) => bytes.slice(4 * at, 4 * at + 3) as [number, number, number],
  );
}

export async function count(tab: Tab, matches: (red: number, green: number, blue: number) => boolean): Promise<number> {
  return (await pixels(tab)).filter((pixel) => matches(...pixel)).length;
}
