/** Each action makes just its own change in the files, and one undo restores their bytes. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOJO, Editor } from "./support/editing";
import { eventually, open } from "./support/gym";

const FILE = "dojo.fight";
const between = (from: string, to: string) => DOJO[FILE].slice(DOJO[FILE].indexOf(from), DOJO[FILE].indexOf(to));
const SWEEP = between("      // Slow", "    }\n\n    node Idle");
const IDLE = between("    node Idle", "  }\n}\n\nactor Bus");

test("the outline adds, renames, reorders, moves, copies and deletes", async (t) => {
  const check = 'test "rests" { var hero = spawn Hero(); expect active(hero.Moves.Idle) within 1s }\n';
  const editor = new Editor(await open(t, { files: { ...DOJO, "tests.fight": check } }));
  const { page } = editor;

  await editor.select("Moves");
  await editor.changes(() => editor.add("bank", { Name: "Dodges" }), [FILE, IDLE, `${IDLE}\n    bank Dodges {}\n`]);
  await editor.select("Attacks");
  await editor.changes(() => editor.add("node", { Name: "Jab" }), [FILE, SWEEP, `${SWEEP}\n      node Jab {}\n`]);
  await editor.changes(
    () => editor.add("input", { Name: "Move", Kind: "Stick", Keys: "WASD" }),
    [FILE, "input Kick\n", "input Kick\ninput Move: vec\n"],
    ["fight.toml", "move\n", 'move\nMove = "WASD"\n'],
  );

  const rename = async () => {
    await editor.select("Idle");
    await page.keyboard.press("F2");
    await page.getByRole("textbox", { name: "New name" }).fill("Rest");
    await page.keyboard.press("Enter");
    await editor.shows("Rest");
  };
  await editor.changes(
    rename,
    [FILE, "then Idle", "then Rest"],
    [FILE, "node Idle", "node Rest"],
    ["tests.fight", "Idle", "Rest"],
  );

  const reordered: [string, string, string][] = [
    [FILE, `\n${IDLE}`, ""],
    [FILE, "    bank Attacks", `${IDLE}\n    bank Attacks`],
  ];
  await editor.changes(
    () => editor.row("Idle").dragTo(editor.row("Attacks"), { targetPosition: { x: 80, y: 2 } }),
    ...reordered,
  );
  await editor.changes(() => editor.select("Idle").then(() => page.keyboard.press("Alt+ArrowUp")), ...reordered);

  const inside = IDLE.replace(/^ /gm, "   ");
  const moved: [string, string, string][] = [
    [FILE, `\n${IDLE}`, ""],
    [FILE, SWEEP, `${SWEEP}\n${inside}`],
    ["tests.fight", "Moves.Idle", "Moves.Attacks.Idle"],
  ];
  await editor.changes(() => editor.row("Idle").dragTo(editor.row("Attacks")), ...moved);
  await editor.changes(() => editor.onRow("Idle", "Cut").then(() => editor.onRow("Attacks", "Paste inside")), ...moved);

  await editor.changes(
    () => editor.onRow("Sweep", "Duplicate"),
    [FILE, SWEEP, `${SWEEP}\n${SWEEP.replace("Sweep", "Sweep2")}`],
  );
  await editor.changes(
    () => editor.onRow("Idle", "Copy").then(() => editor.onRow("Attacks", "Paste inside")),
    [FILE, SWEEP, `${SWEEP}\n${inside.replace("Idle", "Idle2")}`],
  );
  await editor.changes(() => editor.onRow("Sweep", "Delete"), [FILE, `{\n${SWEEP}    }`, "{}"]);
  await page.getByRole("button", { name: "Redo: Delete Sweep" }).click();
  await editor.wrote(FILE, "bank Attacks {}");

  await page.getByRole("searchbox", { name: "Search the outline" }).fill("idl");
  await eventually(async () =>
    assert.deepEqual(await page.locator(".line .name").allTextContents(), ["Actors", "Hero", "Moves", "Idle"]),
  );
});

test("each kind of declaration is added by a form, and redo brings it back", async (t) => {
  const editor = new Editor(await open(t, { files: DOJO }));
  const { page, inspector } = editor;
  const last = "  spawn Bus(at: vec(0, 0, 1.5))\n}\n";
  const adds: [string, string, Record<string, string>, string, string][] = [
    ["Street", "scenario", { Name: "Finale" }, last, "\nscenario Finale {}\n"],
    ["Street", "part", { Name: "Roaming" }, last, "\npart Roaming {}\n"],
    ["Street", "bot", { Name: "Careful", Plays: "Hero" }, last, "\nbot Careful for Hero {}\n"],
    ["Street", "mission", { Name: "Rescue" }, "1.5))\n", "\n  node Rescue on Start {}\n"],
    ["Bus", "actor", { Name: "Tram" }, last, "\nactor Tram {}\n"],
    ["Bus", "event", { Name: "Horn" }, "input Kick\n", "event Horn\n"],
    ["Bus", "AI tree", { Name: "Brain" }, '"bus")\n', "\n  ai Brain {}\n"],
    ["Bus", "motion tree", { Name: "Wheels" }, '"bus")\n', "\n  motion Wheels {}\n"],
    ["Hero", "param", { Name: "grip", Least: "0", Most: "9" }, "a second.\n", "  param grip = 0 in 0..9\n"],
    ["Bus", "formula", { Name: "is_hurt", Formula: "health < 9" }, "= 20\n", "  let is_hurt = health < 9\n"],
  ];
  for (const [row, what, fields, after, added] of adds) {
    await editor.select(row);
    await editor.changes(() => editor.add(what, fields), [FILE, after, after + added]);
  }
  await page.getByRole("button", { name: "Redo: Add is_hurt" }).click();
  await editor.wrote(FILE, "let is_hurt");

  await editor.select("Hero");
  const limit = async () => {
    await inspector.getByRole("button", { name: "More for pace" }).click();
    await editor.menu("Set limits");
    await editor.answer({ Most: "8" });
  };
  await editor.changes(limit, [FILE, "1..4", "1..8"]);
  await editor.select("Kick");
  await editor.changes(() => editor.fill(inspector, { Keys: "L" }), ["fight.toml", '"K"', '"L"']);
  await editor.changes(() => editor.add("file", { Name: "more" }), ["more.fight", "", ""]);
});

test("forms change headers, conditions, tracks and params", async (t) => {
  const editor = new Editor(await open(t, { files: DOJO }));
  const { page, inspector } = editor;
  const set = (fields: Record<string, string>) => () => editor.fill(inspector, fields);
  const press = (name: string) => () => inspector.getByRole("button", { name, exact: true }).click();

  await editor.select("Sweep");
  await editor.changes(set({ "When done": "" }), [FILE, " then Idle", ""]);
  await editor.changes(set({ "On event": "Damaged" }), [FILE, "Sweep when", "Sweep on Damaged when"]);
  await editor.changes(() => inspector.getByLabel("Interrupts").click(), [FILE, "Sweep when", "Sweep interrupts when"]);
  await editor.changes(set({ Note: "Trips." }), [FILE, "reaches.\n", "reaches.\n      /// Trips.\n"]);
  await editor.changes(set({ within: "0.2" }), [FILE, "(Kick)", "(Kick, within: 0.2s)"]);
  await editor.changes(press("not"), [FILE, "when pressed", "when not pressed"]);
  await editor.changes(press("Remove the condition"), [FILE, " when pressed(Kick)", ""]);
  await editor.changes(
    () => editor.addCondition("pace", { "Compared with": "1" }, "Lasts while"),
    [FILE, " then", " while pace > 1 then"],
  );

  // The palette finds a word by its doc, and shows that.
  await inspector.getByRole("button", { name: "Add a track" }).click();
  await editor.dialog.getByRole("combobox", { name: "Search words" }).fill("plays a sound");
  await editor.dialog.getByText("No actor hears it").waitFor();
  await editor.changes(
    () => editor.answer({ name: 'a") }', "From tick": "3" }),
    [FILE, "Low.\n", 'Low.\n        at 0.05s: sound("a\\") }")\n'],
  );

  await editor.changes(() => editor.drag("collision", "Window", 3), [FILE, "0.1s..0.2s", "0.15s..0.25s"]);
  await editor.changes(() => editor.drag("collision", "End", 1), [FILE, "..0.2s", "..13t"]);
  await editor.changes(
    () => editor.lane("collision").getByRole("slider", { name: "Start" }).press("ArrowLeft"),
    [FILE, "0.1s..", "5t.."],
  );
  await editor.changes(set({ damage: "4" }), [FILE, "damage: 3", "damage: 4"]);
  await editor.changes(set({ angle: "90" }), [FILE, "damage: 3", "damage: 3, angle: 90deg"]);
  await editor.changes(set({ Runs: "every_tick" }), [FILE, "0.2s:", "0.2s every tick:"]);
  const [first, second] = SWEEP.split("\n")
    .slice(2, 4)
    .map((line) => `${line}\n`) as [string, string];
  const onTrack = (title: string) => () =>
    editor
      .lane("collision")
      .click({ button: "right" })
      .then(() => editor.menu(title));
  await editor.changes(onTrack("Move up"), [FILE, first + second, second + first]);
  await editor.changes(onTrack("Delete"), [FILE, second, ""]);

  // A whole drag of a slider is one step.
  await page.getByRole("tab", { name: "Params" }).click();
  const slide = async () => {
    await page.getByRole("slider", { name: "Slide pace" }).hover();
    await page.mouse.down();
    await editor.wrote(FILE, "pace = 2.");
    await page.mouse.move(1279, 100, { steps: 4 });
    await page.mouse.up();
  };
  await editor.changes(slide, [FILE, "pace = 2", "pace = 4"]);

  const before = editor.bytes();
  await editor.fill(page.getByRole("tabpanel", { name: "Params" }), { pace: "1 } actor Evil {" });
  await page.getByRole("alert").waitFor();
  assert.deepEqual(editor.bytes(), before);
});

test("the text editor completes, shows errors, and leaves the old game running meanwhile", async (t) => {
  const gym = await open(t, { files: DOJO });
  const editor = new Editor(gym);
  const { page } = editor;
  const text = await editor.text(FILE);
  await text.getByText("controlled").hover();
  await page.locator(".explanation").getByText("controlled(seat: num = 1)").waitFor();

  const complete = async () => {
    await text.getByText("controlled").click();
    await page.keyboard.press("End");
    await page.keyboard.insertText("; invul");
    await page.keyboard.press("Control+Space");
    await page.getByRole("option", { name: "invulnerable" }).click();
    await page.keyboard.insertText("()");
  };
  const before = editor.bytes();
  await complete();
  await editor.wrote(FILE, "  controlled(); invulnerable()\n");

  await page.keyboard.insertText("; jmup()");
  await eventually(async () => (await page.locator(".cm-lintRange-error").textContent()) === "jmup");
  await page.getByRole("button", { name: "Not applied" }).waitFor();
  await editor.wrote(FILE, "jmup()");
  await editor.play("k", 3);
  assert.equal((await gym.body("Hero")).animation?.name, "sweep");

  // How many steps the typing made depends on its pauses.
  await text.focus();
  while (await page.getByRole("button", { name: /^Undo/ }).isEnabled()) {
    await page.keyboard.press("Control+z");
    await editor.settled();
  }
  assert.deepEqual(editor.bytes(), before);
  await text.getByText("invulnerable").waitFor({ state: "detached" });
});

test("markers and rail points are added, dragged and deleted in the view, and the canyon follows", async (t) => {
  const places =
    "\n[markers]\ngate = [4, 2] # east\n\n[rails.gorge]\npoints = [\n  [-8, 0, 6],\n  [-8, 0, 0],\n  [-8, 0, -6],\n]\nlining = { width = 2, piece = 1, height = 0, depth = 1 }\n";
  const gym = await open(t, { files: { ...DOJO, "fight.toml": DOJO["fight.toml"] + places } });
  const editor = new Editor(gym);
  const { page } = editor;
  const handle = (name: string) => page.getByRole("button", { name, exact: true });
  const eastmost = async () => Math.max(...((await gym.level())?.blocks ?? []).map((block) => block.centre[0]));
  await handle("Edit markers and rails").click();

  // A pointer is only as exact as a pixel, so these are checked to a few centimetres.
  const near = async (
    act: () => Promise<unknown>,
    pattern: RegExp,
    expected: number[],
    meanwhile?: () => Promise<boolean>,
  ) => {
    const before = editor.bytes();
    await act();
    await eventually(() => {
      const found = pattern.exec(gym.server.read("fight.toml"))?.slice(1).map(Number);
      assert.ok(
        found?.every((value, axis) => Math.abs(value - (expected[axis] ?? 0)) < 0.3),
        gym.server.read("fight.toml"),
      );
    });
    if (meanwhile) await eventually(meanwhile);
    await editor.settled();
    await editor.undo();
    await eventually(() => assert.deepEqual(editor.bytes(), before));
    await editor.settled();
  };
  const drag = (name: string, to: [number, number, number]) => async () => {
    await handle(name).hover();
    await page.mouse.down();
    const { x, y } = await gym.locate(to);
    await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  };
  const addMarker = async () => {
    await handle("Add marker").click();
    const { x, y } = await gym.locate([6, 0, -3]);
    await page.mouse.click(x, y);
    await editor.answer({ Name: "well" });
  };
  await near(addMarker, /# east\nwell = \[(.*), (.*)\]\n/, [6, -3]);
  const addRail = async () => {
    await handle("Add rail").click();
    const { x, y } = await gym.locate([6, 0, -3]);
    await page.mouse.click(x, y);
    await editor.answer({ Name: "spur" });
  };
  await near(addRail, /spur[^[]*\[\s*\[(.*?), 0, (.*?)\]/, [6, -3]);
  await near(drag("gate", [7, 0, 5]), /gate = \[(.*), (.*)\] # east/, [7, 5]);
  const east = await eastmost();
  await near(
    drag("gorge 2", [-3, 0, 0]),
    /6\],\n {2}\[(.*), 0, (.*)\],\n {2}\[-8, 0, -6/,
    [-3, 0],
    async () => (await eastmost()) > east + 3,
  );
  assert.equal(await eastmost(), east);

  const onHandle = (name: string, title: string) => () =>
    handle(name)
      .click({ button: "right" })
      .then(() => editor.menu(title));
  await editor.changes(onHandle("gorge 1", "Add a point after this"), [
    "fight.toml",
    "0, 6],\n",
    "0, 6],\n  [-8, 0, 3],\n",
  ]);
  await editor.changes(onHandle("gorge 2", "Delete"), ["fight.toml", "  [-8, 0, 0],\n", ""]);
  await editor.changes(() => handle("gate").press("Delete"), ["fight.toml", "gate = [4, 2] # east\n", ""]);
});
