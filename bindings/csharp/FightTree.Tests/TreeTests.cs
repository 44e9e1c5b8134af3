using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using static FightTree.Tests.Runner;

namespace FightTree.Tests
{
    internal static class TreeTests
    {
        private const string Guards = @"
            enum Mood { Calm, Angry }
            event Order(mood: Mood, post: vec)
            param alert = false
            var motto = """"
            actor Guard {
              var mood: Mood = Calm
              var post: vec
              var captain: Guard = none
              var luck = 0
              on Order: { mood = event.mood; post = event.post }
              every tick: luck = random(0, 1)
              ai Brain { node Stand {} }
            }";

        public static void ValuesAndEventsCross()
        {
            using Game game = Start(Guards, setup: new Setup { Params = { new Field("alert", true) } });
            Actor captain = game.Spawn("Guard");
            Actor guard = game.Spawn("Guard", new Field("captain", captain));
            game.Send("Order", guard, new[] { new Field("post", new Vec3(1, 2, 3)), new Field("mood", "Angry") }, captain);
            GameEvent order = game.Events()[0];
            Equal((order.Name, order.Sender, order.Receiver, order["mood"].Text), ("Order", captain, guard, "Angry"));
            game.Tick();
            Equal((game.Get(guard, "mood").Text, game.Get(captain, "mood").Text), ("Angry", "Calm"));
            Equal((game.Get(guard, "post").Vec, game.Get(guard, "captain").Actor), (new Vec3(1, 2, 3), captain));
            Equal((game.Get(captain, "captain").Actor, game.Get(Actor.None, "alert").Bool), (Actor.None, true));
            Equal((game.Actors()[1], game.TypeOf(guard), game.Nodes(guard)[0]), (guard, "Guard", "Brain.Stand"));
            foreach (string motto in new[] { "", "Né pour vaincre ⚔ 🛡", new string('é', 5000) })
            {
                game.Set(Actor.None, "motto", motto);
                Equal(game.Get(Actor.None, "motto").Text, motto);
            }
        }

        public static void MistakesAreExceptionsWithTheirCause()
        {
            Game game = Start(Guards);
            Actor guard = game.Spawn("Guard");
            Refused(() => Compile("actor {"), FightError.Compile, "game.fight:1:");
            Refused(() => CompiledProgram.Load(default), FightError.File, "not a compiled program");
            Refused(() => Start("extern action boom()\nscenario S { boom() }"), FightError.Words, "`action boom()`");
            Refused(() => game.Get(guard, "mod"), FightError.Unknown, "`Guard.mod`");
            Refused(() => game.Set(guard, "luck", "7"), FightError.Value, "`luck` is of type `num`");
            Refused(() => game.Despawn(new Actor(9)), FightError.Gone, "actor 9");
            Throws<InvalidCastException>(() => _ = game.Get(guard, "luck").Text);
            Throws<ArgumentException>(() => game.Set(Actor.None, "motto", "a\0b"));
            Throws<ArgumentNullException>(() => game.Get(guard, null!));
            game.Dispose();
            game.Dispose();
            Throws<ObjectDisposedException>(game.Tick);
        }

        public static void WordsAreCalledAndStopped()
        {
            const string Text = @"
                event Rang(times: num)
                extern query primes() -> set num
                extern track hum(what: text)
                extern action ring(times: num)
                extern action jam()
                actor Imp {
                  var sum = 0
                  { for prime in primes { sum += prime }; hum(""{self} hums""); ring(sum) }
                  on Rang when event.times == 5: { jam() else despawn }
                }";
            var heard = new List<string>();
            void Primes(WordCall call)
            {
                call.Answer(2);
                call.Answer(3);
            }

            void Hum(WordCall call)
            {
                heard.Add($"{call[0]} in run {call.Run}");
                if (!call.IsFirst)
                {
                    call.Finish();
                }
            }

            Host host = new Host()
                .Word("query primes() -> set num", Primes)
                .Word("track hum(what: text)", Hum, (caller, run) => heard.Add($"{caller} ends run {run}"))
                .Word("action ring(times: num)", call => call.Send("Rang", call.Caller, new Field("times", call[0])))
                .Word("action jam()", call => call.Fail("it is jammed"));
            host.Spawned = (actor, type) => heard.Add($"{type} comes");
            host.Despawned = actor => heard.Add($"{actor} goes");
            using Game game = Start(Text, host);
            game.Spawn("Imp");
            GC.Collect();
            Play(game, 4);
            Equal(string.Join(", ", heard), "Imp comes, Imp#1 hums in run 1, Imp#1 hums in run 1, actor 1 ends run 1, actor 1 goes");
        }

        public static void AnExceptionInAWordComesOutOfTheTickAndTheGameGoesOn()
        {
            Game? game = null;
            Host host = new Host().Word("crash", call => throw new TimeoutException()).Word("meddle", call => game!.Tick());
            using (game = Start("extern action crash()\nextern action meddle()\nscenario S { crash(); at 1t: meddle() }", host))
            {
                Throws<TimeoutException>(game.Tick);
                Has(game.Faults()[0].ToString(), "game.fight:3:14: ");
                Refused(game.Tick, FightError.Busy, "in use");
                game.Tick();
                Equal(game.Ticks, 3);
            }
        }

        public static void AWordMayTickAnotherGame()
        {
            const string Text = "extern action note()\nscenario S { { note(); note() } }";
            string heard = "";
            using Game inner = Start(Text, new Host().Word("note", call => heard += "inner "));
            void Note(WordCall call)
            {
                inner.Tick();
                heard += "outer ";
                call.Random();
            }

            using Game outer = Start(Text, new Host().Word("note", Note));
            outer.Tick();
            Equal(heard, "inner inner outer outer ");
        }

        public static void AGameIsKeptAndCarriesOn()
        {
            using CompiledProgram program = Compile(Guards);
            using var game = new Game(program, setup: new Setup { Seed = 5 });
            Actor guard = game.Spawn("Guard");
            using Snapshot snapshot = game.TakeSnapshot();
            Play(game, 5);
            game.TakeSnapshot(snapshot);
            using Game loaded = Game.Load(program, game.Save());
            Play(game, 5);
            ulong hash = game.Hash();
            game.Restore(snapshot);
            Equal(game.Hash() == hash, false);
            Play(game, 5);
            Play(loaded, 5);
            Equal((game.Hash(), loaded.Hash()), (hash, hash));

            using CompiledProgram edited = Compile("actor Guard { var luck = 0 }");
            game.Reload(edited);
            Has(game.Losses()[0], "Guard.Brain");
            Equal(game.Get(guard, "luck").Num, loaded.Get(guard, "luck").Num);
            Refused(() => game.Restore(snapshot), FightError.Snapshot, "another program");
        }

        public static void WhatTheFightCommandBuiltLoads()
        {
            using CompiledProgram program = CompiledProgram.Load(File.ReadAllBytes("fixtures/format-1/program.bin"));
            using var game = new Game(program);
            Play(game, 2);
            Equal((program.TickRate, game.Logs()[0].Text), (60, "stroke 0"));
        }

        public static void TheGymIsAttachedByOneCall()
        {
            using CompiledProgram program = CompiledProgram.Load(File.ReadAllBytes("fixtures/format-1/program.bin"));
            using var game = new Game(program);
            Refused(() => game.AttachGym("nowhere"), FightError.Attach, "nowhere");
            Has(game.AttachGym("bindings/c/example"), "http://127.0.0.1:");
        }

        public static void EachCallbackIsStaticAndMarkedForCompilingAheadOfTime()
        {
            const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Static;
            Type bridge = typeof(Game).Assembly.GetType("FightTree.Interop.Bridge")!;
            Delegate[] callbacks = bridge.GetFields(Hidden).Select(field => field.GetValue(null)).OfType<Delegate>().ToArray();
            Equal(callbacks.Length, 9);
            foreach (Delegate callback in callbacks)
            {
                CustomAttributeData mark = callback.Method.CustomAttributes.Single(each => each.AttributeType.Name == "MonoPInvokeCallbackAttribute");
                Equal((callback.Method.IsStatic, mark.ConstructorArguments[0].Value), (true, callback.GetType()));
            }
        }
    }
}
