/** What the package must do, in Node.js and in a browser alike. Each check throws if it does not. */

import { Actor, type Call, Failure, Game, type Host, Level, Program, type Setup, type Vec } from "fighttree";
import { near, refused, same, thrown } from "./expect.js";

export { init } from "fighttree";

const compile = (text: string) => Program.compile({ "main.fight": text });
const start = (text: string, setup?: Setup) => new Game(compile(text), setup);

/** Gives the lines that `fight run` would print. */
function play(game: Game, ticks: number, each = () => {}): string[] {
  return Array.from({ length: ticks }).flatMap(() => {
    game.tick();
    each();
    return game.logs().map(({ text }) => `${game.ticks - 1} ${text}`);
  });
}

/** Plays a case of `conformance/run/`. */
export function conform(text: string): { output: string; faults: number[] } {
  const game = new Game(Program.compile({ "case.fight": text }, { vocabulary: false }));
  const faults: number[] = [];
  const ticks = Number(/^\/\/ ticks: (\d+)/.exec(text)?.[1]);
  const lines = play(game, ticks, () => faults.push(...game.faults().map(({ line }) => line)));
  return { output: lines.map((line) => `${line}\n`).join(""), faults: faults.sort((a, b) => a - b) };
}

const TILES = { origin: [0, 0], tileSize: 10, columns: 1, solid: [false] } as const;

export const checks: Record<string, () => void> = {
  "errors and warnings in the text have their place"() {
    const files = { "a.fight": "var a = 1", "é.fight": '\nscenario S { log("😀"); a = bb }' };
    const [first] = refused("compile", "é.fight:2:", () => Program.compile(files)).diagnostics;
    same([first?.file, first?.line, first?.column, first?.isError], ["é.fight", 2, 28, true]);
    const { warnings } = compile("actor A { ai B reactive { node C { wait() }; node D { wait() } } }");
    same(warnings[0]?.isError, false);
    refused("compile", "Lua", () => compile("scenario S { lua `log(1)` }"));
    refused("compile", "body", () => Program.compile({ "a.fight": "actor A { body() }" }, { vocabulary: false }));
  },

  "a program says what it declares, and goes to bytes and back"() {
    const text = `enum Mood { Calm, Cross }
      input Jump
      input Move: vec
      extern query near(range: num) -> set actor
      actor Guard { param speed = 2 in 1..5; var mood = Mood.Calm; log("{count(near(speed))}") }`;
    const program = Program.fromBytes(Program.compile({ "a.fight": text }, { tickRate: 30 }).toBytes());
    same([program.tickRate, program.actorTypes], [30, ["Guard"]]);
    same(program.inputs, [
      { name: "Jump", type: "button" },
      { name: "Move", type: "stick" },
    ]);
    same(program.externs, [{ name: "near", kind: "set", declaration: "query near(range: num) -> set actor" }]);
    same(program.variables("Guard"), [
      { name: "speed", type: "num", values: null, isParam: true, range: [1, 5] },
      { name: "mood", type: "Mood", values: ["Calm", "Cross"], isParam: false, range: null },
    ]);
    refused("file", "cut short", () => Program.fromBytes(program.toBytes().subarray(0, 50)));
  },

  "values of every type go in and come out"() {
    const text = `enum Mood { Calm, Cross }
      param lives = 3
      actor A { var n = 0; var b = false; var t = ""; var v = vec(0, 0, 0); var mood = Mood.Calm; var other: A }`;
    const game = start(text, { params: { lives: 5 } });
    same(game.get(null, "lives"), 5);
    const first = game.spawn("A");
    const given = {
      n: 0.1 + 0.2,
      b: true,
      t: '"é😀 {"#":1}',
      v: [1, -2, 1e-300],
      mood: "Cross",
      other: first,
    } as const;
    const second = game.spawn("A", given);
    for (const [name, value] of Object.entries(given)) same(game.get(second, name), value, name);
    same([game.get(second, "other") === first, Actor.fromNumber(2) === second], [true, true]);
    game.set(second, "other", null);
    same([game.get(second, "other"), game.actorType(second), game.actors()], [null, "A", [first, second]]);

    refused("wrongValue", "NaN", () => game.set(first, "n", Number.NaN));
    refused("wrongValue", "undefined", () => game.set(first, "other", undefined as never));
    refused("wrongValue", "Calm, Cross", () => game.set(first, "mood", "Glad"));
    refused("wrongValue", "an actor", () => game.despawn(1 as never));
    refused("wrongValue", "`sead`", () => start(text, { sead: 1 } as Setup));
    refused("wrongValue", "seed", () => start(text, { seed: -1 }));
    refused("unknown", "`B`", () => game.spawn("B"));
    game.despawn(first);
    play(game, 3);
    refused("gone", "actor 1", () => game.get(first, "n"));
  },

  "a host's queries, sets, actions and tracks are called, and each run is stopped once"() {
    const text = `event Arrived(at: vec)
      extern query tired() -> bool
      extern query friends() -> set A
      extern action say(line: text, to: actor)
      extern track walk(to: vec)
      actor A {
        ai Brain reactive {
          node Rest when tired { say("{count(friends)} friends", self); wait() }
          node Roam { { walk(vec(1, 2, 3)); walk(vec(9, 9, 9)) } }
        }
      }
      scenario S { on Arrived: log("{event.at}") }`;
    const heard: unknown[] = [];
    let isTired = false;
    const host: Host = {
      words: {
        "query tired() -> bool": () => isTired,
        friends: ({ caller }) => new Set([caller]),
        say: (_, line: string, to: Actor) => heard.push([line, to.number]),
        "track walk(to: vec)": (call, to: Vec) => {
          if (call.isFirst) heard.push(["walk", to]);
          if (call.isFirst || to[0] === 9) return "running";
          call.send("Arrived", "scenarios", { at: to });
          return "done";
        },
      },
      stop: ({ name, caller }) => heard.push(["stop", name, caller?.number]),
      spawned: (actor, type) => heard.push([type, actor.number]),
      despawned: (actor) => heard.push(["gone", actor.number]),
    };
    const game = start(text, { host });
    const actor = game.spawn("A");
    same(play(game, 5).length, 1);
    isTired = true;
    play(game, 1);
    same(game.nodes(actor), ["Brain.Rest"]);
    game.despawn(actor);
    play(game, 2);
    const stop = ["stop", "walk", 1];
    same(heard, [["A", 1], ["walk", [1, 2, 3]], stop, ["walk", [9, 9, 9]], stop, ["1 friends", 1], ["gone", 1]]);
  },

  "a mismatch of words is reported at the start"() {
    const text = 'extern query luck() -> num\nscenario S { log("{luck}") }';
    refused("words", "does not supply", () => start(text));
    refused("words", "-> bool", () => start(text, { host: { words: { "query luck() -> bool": () => true } } }));
    same(play(start(text, { standIns: true }), 1), ["0 0"]);
  },

  "a word's failure is a fault, its mistake is thrown after the tick, and the game goes on"() {
    const text = 'extern action risk()\nscenario S { every 1t: risk() }\nscenario T { every 1t: log("on") }';
    let risk = (_: Call): unknown => {
      throw new Failure("no luck");
    };
    const game: Game = start(text, { host: { words: { risk: (call) => risk(call) } } });
    game.tick();
    const [fault] = game.faults();
    same([fault?.file, fault?.line, fault?.message.includes("no luck")], ["main.fight", 2, true]);

    const bug = new TypeError("a bug");
    const mistaken = (word: typeof risk) => {
      risk = word;
      const game = start(text, { host: { words: { risk: (call) => (word === risk ? word(call) : null) } } });
      return game;
    };
    const buggy = mistaken(() => {
      throw bug;
    });
    same(thrown(() => buggy.tick()) === bug, true);
    risk = () => {};
    same([buggy.ticks, buggy.logs().length, play(buggy, 1)], [1, 1, ["1 on"]]);

    const nosy: Game = mistaken(() => nosy.tick());
    refused("misuse", "within its host", () => nosy.tick());
    refused("wrongValue", "promise", () => mistaken(async () => {}).tick());
    const calls: Call[] = [];
    mistaken((call) => calls.push(call)).tick();
    refused("misuse", "is over", () => calls[0]?.random());
  },

  "a word may run another game"() {
    const words = { roll: (call: Call) => call.random() };
    const text = 'extern query roll() -> num\nscenario S { every 1t: log("{roll}") }';
    const inner = start(text, { host: { words }, seed: 2n ** 63n });
    const roll = (call: Call) => play(inner, 1).length * call.random();
    const alone = play(start(text, { host: { words } }), 3);
    same(play(start(text, { host: { words: { roll } } }), 3), alone);
    same(new Set([...alone, ...play(inner, 3)].map((line) => line.split(" ")[1])).size, 6);
  },

  "events go in and come out"() {
    const text = `event Poke(force: num)
      event Ouch(how: text)
      actor A { on Poke when event.force > 1: send Ouch(how: "a lot") to event.sender }`;
    const game = start(text);
    const [a, b] = [game.spawn("A"), game.spawn("A")];
    game.tick();
    game.send("Poke", a, { force: 2 }, b);
    game.tick();
    same(game.events(), [{ name: "Ouch", sender: a, receiver: b, fields: { how: "a lot" } }]);
    game.send("Poke", "all", { force: 2 }, b);
    game.tick();
    same(game.events().length, 2);
    refused("wrongValue", "force", () => game.send("Poke", "all"));
    refused("wrongValue", '"all"', () => game.send("Poke", "everyone" as never, { force: 1 }));
  },

  "a snapshot, a save and a reload carry on as the game did"() {
    const text = 'var sum = 0\nscenario S { every 2t: sum += random(1, 9); every 10t: log("{sum}") }';
    const game = start(text, { seed: 7 });
    play(game, 15);
    const [snapshot, save] = [game.snapshot(), game.save()];
    const future = (game: Game) => [play(game, 30), game.hash()];
    const expected = future(game);
    game.restore(snapshot);
    same(future(game), expected);
    same(future(start(text, { save })), expected);
    refused("file", "not a save", () => start(text, { save: new Uint8Array(9) }));

    const [sum, edited] = [game.get(null, "sum"), compile(`var more = 1\n${text}`)];
    same([game.reload(edited), game.get(null, "sum"), game.program === edited], [[], sum, true]);
    refused("foreignSnapshot", "another program", () => game.restore(snapshot));
    refused("words", "`action f()`", () => game.reload(compile("extern action f()\nscenario S { f() }")));
    same([game.program === edited, game.get(null, "more")], [true, 1]);
    same(start("scenario T {}", { save }).losses.length > 0, true);
  },

  "what is disposed of is refused, and what was made from it goes on"() {
    const program = compile('scenario S { log("here") }');
    const game = new Game(program);
    program.dispose();
    program.dispose();
    refused("misuse", "this program has been disposed of", () => new Game(program));
    same(play(game, 1), ["0 here"]);
    game.dispose();
    refused("misuse", "this game has been disposed of", () => game.tick());
  },

  "the standard vocabulary finds its way round a wall, and gives cues"() {
    const text = `input Shoot
      input Move: vec
      actor Guard {
        body()
        look(Box, "red")
        animation("walk")
        at 0s: { move_to(marker("gate"), speed: 5); sound("knock"); win() }
      }
      actor Hero { body(); controlled(); steer(stick(Move), 2); when pressed(Shoot): fire(vec(1, 1, 9), 5, 1) }`;
    const wall = [4, 5].flatMap((x) => (x === 4 ? [7, 0] : [0, 7]).map((z) => [x, z] as const));
    const level = new Level({ tiles: TILES, walls: [wall], markers: [{ name: "gate", position: [8, 0, 1] }] });
    const game = start(text, { level });
    const [guard, hero] = [game.spawn("Guard", { at: [1, 0, 1] }), game.spawn("Hero", { at: [1, 0, 9] })];
    let furthest = 0;
    const sounds: unknown[] = [];
    play(game, 300, () => {
      furthest = Math.max(furthest, game.body(guard)?.position[2] ?? 0);
      sounds.push(...game.cues().map(({ name, actor, fields }) => [name, actor, fields.name]));
    });
    near(game.body(guard)?.position, [8, 0, 1]);
    same([furthest > 7, sounds, game.outcome], [true, [["sound", guard, "knock"]], "won"]);
    same([game.look(guard)?.fields.colour, game.lastingCues()[0]?.fields.name], ["red", "walk"]);

    game.place(hero, [1, 0, 2], [0, 0, 1]);
    game.setStick(1, "Move", [1, 0]);
    game.setButton(1, "Shoot", true);
    play(game, 3);
    same([game.seated(1), game.shots().length, game.bodies().length], [hero, 1, 2]);
    play(game, 180);
    near(game.body(hero)?.position, [3.6, 0, 2]);
    game.setLevel(new Level({ tiles: TILES }));
    play(game, 60);
    near(game.body(hero)?.position, [5.6, 0, 2], 0.3);
    refused("level", "tiles", () => new Level({ walls: [wall] }));
  },

  "a host casts the rays, moves the bodies and has the levels"() {
    const text = `actor Car { body(); on Bumped: log("bump") }
      scenario S {
        log("{line_of_sight(vec(0, 1, 0), vec(4, 1, 0))} {line_of_sight(vec(0, 1, 0), vec(6, 1, 0))}")
        at 10t: load_level("garage")
      }`;
    let x = 3;
    const host: Host = {
      cast: (_, to) => (to[0] > 5 ? { point: [5, 1, 0], normal: [-1, 0, 0] } : null),
      moveBodies([car]) {
        if (!car) return [];
        car.position = [x++, 0, 0];
        return x === 6 ? [{ actor: car.actor, other: null, point: [5, 0, 0], normal: [-1, 0, 0], speed: 9 }] : [];
      },
      level: () => new Level({ physics: "host" }),
    };
    const game = start(text, { host, level: new Level({ physics: "host" }) });
    const car = game.spawn("Car");
    same(play(game, 5), ["0 true false", "3 bump"]);
    same(game.body(car)?.position, [7, 0, 0]);
    x = Number.NaN;
    refused("wrongValue", "`moveBodies`", () => game.tick());
    x = 0;
    play(game, 10);
    same(game.levelName, "garage");
  },

  "a host's animation drives a move"() {
    const host: Host = {
      clipLength: (_, clip) => (clip === "lunge" ? 0.5 : null),
      rootMotion: (_, __, from, to) => ({ shift: [0, 0, 4 * (to - from)], turn: 0 }),
    };
    const game = start('actor A { body(); at 0s: { animation("lunge"); log("done") } }', { host });
    const actor = game.spawn("A", { facing: [1, 0, 0] });
    same(play(game, 30), []);
    near(game.body(actor)?.position, [2, 0, 0]);
    same(play(game, 1), ["30 done"]);
  },

  "text that is nested without end is refused before the stack runs out"() {
    const chain = (line: (next: number, last: number) => string) =>
      Array.from({ length: 5000 }, (_, last) => `${line(last + 1, last)}\n`).join("");
    const texts = [
      `let f0 = now\n${chain((next, last) => `let f${next} = f${last} + 1`)}var x = f5000`,
      `action A0() {}\n${chain((next, last) => `action A${next}() { A${last}() }`)}scenario S { A5000() }`,
      `var x = ${"(".repeat(5000)}1${")".repeat(5000)}`,
      `var x = 1${" + now".repeat(5000)}`,
      `actor A { ai B { ${"bank C { ".repeat(5000)}${"}".repeat(5000)} } }`,
    ];
    for (const text of texts) refused("compile", "nested", () => compile(text));
  },
};
