/** The text is the truth: encodings, changes from outside, conflicts, a killed server, and files that are not the game's. */

import assert from "node:assert/strict";
import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Request } from "../src/protocol/edit";
import { DOJO, Editor } from "./support/editing";
import { eventually, open, openTab, serve, type Tab } from "./support/gym";

const FILE = "dojo.fight";

/** Asks as a second page would, and gives the answer or the refusal. */
function ask(tab: Tab, request: Request): Promise<{ kind: string; reason?: string; answer?: Record<string, unknown> }> {
  return tab.page.evaluate((request) => {
    const socket = new WebSocket(new URL("socket", location.href.replace(/^http/, "ws")));
    socket.onopen = () => socket.send(JSON.stringify({ kind: "request", id: 1, feature: "edit", request }));
    return new Promise<{ kind: string }>((resolve) => {
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.id !== 1) return;
        socket.close();
        resolve(message);
      };
    });
  }, request);
}

test("a file keeps its encoding and its line ends", async (t) => {
  const encodings: Record<string, (text: string) => Buffer> = {
    Ann: (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    Bob: (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
    Cat: (text) => Buffer.from(text, "utf16le").swap16(),
  };
  const source = (name: string, more = "") => `// é😀\nactor ${name} {\n\tvar n = 0\n${more}}\n`;
  const files = Object.fromEntries(
    Object.entries(encodings).map(([name, encode]) => [`${name}.fight`, encode(source(name))]),
  );
  const editor = new Editor(await open(t, { files }));
  for (const [name, encode] of Object.entries(encodings)) {
    const becomes = (text: string): [string, string, string] => [
      `${name}.fight`,
      encode(source(name)).toString("latin1"),
      encode(text).toString("latin1"),
    ];
    await editor.select(name);
    await editor.changes(() => editor.add("variable", { Name: "m" }), becomes(source(name, "\tvar m = 0\n")));
    await editor.text(`${name}.fight`);
    await editor.page.keyboard.press("Control+End");
    await editor.changes(() => editor.page.keyboard.insertText("// ü\n"), becomes(`${source(name)}// ü\n`));
  }
});

test("a change from outside shows at once, and undo goes round it or is refused", async (t) => {
  const gym = await open(t, { files: DOJO });
  const editor = new Editor(gym);
  const outside = async (old: string, next: string, row: string) => {
    gym.server.write(FILE, gym.server.read(FILE).replace(old, next));
    await editor.row(row).waitFor();
    await editor.settled();
  };
  gym.server.write("more/tram.fight", 'scenario Tram { every 1t: log("ding") }\n');
  await editor.row("Tram").waitFor();
  await gym.step(3);
  assert.ok((await gym.log()).includes("ding"));

  await editor.select("Hero");
  await editor.fill(editor.inspector, { pace: "3" });
  await editor.wrote(FILE, "pace = 3");
  await outside("scenario Street", "scenario Lane", "Lane");
  await editor.undo();
  await eventually(() => assert.equal(gym.server.read(FILE), DOJO[FILE].replace("Street", "Lane")));

  await editor.settled();
  await editor.fill(editor.inspector, { pace: "4" });
  await editor.wrote(FILE, "pace = 4");
  await outside("pace = 4 in 1..4", "pace = 5 in 1..9\n  ai Brain {}", "Brain");
  await editor.undo();
  await gym.page.getByRole("alert").getByText("can no longer be undone").waitFor();
  assert.match(gym.server.read(FILE), /pace = 5 in 1..9/);
});

test("two tabs, or a tab and another editor, never overwrite each other in silence", async (t) => {
  const one = await open(t, { files: DOJO });
  const [first, second] = [new Editor(one), new Editor(await openTab(one.server))];

  // A field that is being typed in while the other tab changes it.
  for (const editor of [first, second]) await editor.select("Hero");
  const pace = first.inspector.getByLabel("pace", { exact: true });
  await pace.fill("3");
  await second.fill(second.inspector, { pace: "4" });
  await eventually(async () => (await first.inspector.getByRole("slider").inputValue()) === "4");
  await pace.press("Enter");
  await first.page.getByRole("alert").getByText("elsewhere while you typed").waitFor();
  assert.match(one.server.read(FILE), /pace = 4/);
  await first.page.getByRole("button", { name: "Use “3”" }).click();
  await first.wrote(FILE, "pace = 3");

  // An edit, and a text, that were made from an older version.
  const step = { label: "Old", gesture: null };
  const before = first.bytes();
  const late = await ask(one, {
    type: "change",
    seen: 1,
    step,
    edits: [{ op: "delete", id: "actor Bus" }],
    config: [],
  });
  assert.match(late.reason ?? "", /changed elsewhere/);
  assert.match((await ask(one, { type: "undo", seen: 1 })).reason ?? "", /changed elsewhere/);
  assert.equal((await ask(one, { type: "write", file: FILE, version: 1, step, text: "" })).answer?.version, null);
  assert.deepEqual(first.bytes(), before);

  // The page's clock stands still, so that what is typed is not yet saved when the other change comes.
  const text = await first.text(FILE);
  await first.page.clock.install();
  for (const [choice, kept] of [
    ["Take theirs", "// theirs"],
    ["Keep mine", "// mine"],
  ] as const) {
    await first.page.clock.pauseAt((await first.page.evaluate(() => Date.now())) + 60_000);
    await text.press("Control+Home");
    await first.page.keyboard.insertText("// mine\n");
    const theirs = `// theirs, before ${choice}\n${DOJO[FILE]}`;
    one.server.write(FILE, theirs);
    await first.page.clock.resume();
    await first.page.getByRole("alert").getByText("Your text is not saved yet").waitFor();
    assert.equal(one.server.read(FILE), theirs);
    await first.page.getByRole("button", { name: choice }).click();
    await eventually(async () => one.server.read(FILE).startsWith(kept) && (await text.innerText()).startsWith(kept));
  }
  await first.settled();
  await first.undo();
  await first.wrote(FILE, "// theirs, before Keep mine");
});

test("a killed server and a closed tab lose no confirmed edit", async (t) => {
  const gym = await open(t, { files: DOJO });
  const editor = new Editor(gym);
  await editor.select("Attacks");
  await editor.add("node", { Name: "Jab" });
  await gym.server.kill();
  assert.match(gym.server.read(FILE), /node Jab \{\}/);
  await gym.page.getByText("The Gym has stopped").waitFor();

  await gym.server.start();
  await gym.load();
  await editor.row("Jab").waitFor();
  await editor.text(FILE);
  await gym.page.keyboard.press("Control+End");
  await gym.page.keyboard.insertText("event Late\n");
  await editor.row("Late").waitFor();
  await gym.page.close();

  const next = new Editor(await openTab(gym.server));
  await next.changes(() => next.onRow("Late", "Delete"), [FILE, "event Late\n", ""]);
});

test("only the game's own files are read and written", async (t) => {
  const server = await serve(t, { files: { ...DOJO, "notes.txt": "mine", ".hidden/a.fight": "" } });
  const secret = join(server.scratch, "secret.fight");
  writeFileSync(secret, "event Secret\n");
  symlinkSync(secret, join(server.folder, "link.fight"));
  symlinkSync(server.scratch, join(server.folder, "up"));
  symlinkSync(join(server.scratch, "new.fight"), join(server.folder, "dangling.lua"));
  const gym = await openTab(server);

  const outside = [
    "../secret.fight",
    secret,
    "link.fight",
    "up/secret.fight",
    "../new.fight",
    "up/new.fight",
    "dangling.lua",
  ];
  for (const file of [...outside, "notes.txt", "run.sh", ".hidden/a.fight", ".hidden/b.fight", ""]) {
    assert.deepEqual((await ask(gym, { type: "text", file })).answer, { type: "text", text: "", version: 0 }, file);
    const written = await ask(gym, {
      type: "write",
      file,
      version: 0,
      step: { label: "", gesture: null },
      text: "event X",
    });
    assert.equal(written.kind, "refusal", file);
  }
  assert.doesNotMatch(JSON.stringify(await ask(gym, { type: "outline" })), /Secret/);
  assert.deepEqual([readFileSync(secret, "utf8"), server.read("notes.txt")], ["event Secret\n", "mine"]);
  assert.ok(!existsSync(join(server.scratch, "new.fight")));
});

test("an edit of two files, of which one cannot be written, changes neither", async (t) => {
  const editor = new Editor(await open(t, { files: DOJO }));
  chmodSync(join(editor.tab.server.folder, "fight.toml"), 0o444);
  const before = editor.bytes();
  await editor.select("Kick");
  await editor.fill(editor.inspector, { Name: "Boot" });
  await editor.page.getByRole("alert").getByText("read-only").waitFor();
  assert.deepEqual(editor.bytes(), before);
});
