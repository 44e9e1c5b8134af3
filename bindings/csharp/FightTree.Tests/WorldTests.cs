using System;
using static FightTree.Tests.Runner;

namespace FightTree.Tests
{
    internal static class WorldTests
    {
        private const string Yard = @"
            input Move: vec
            input Fire
            actor Hero {
              var bumps = 0
              body(radius: 0.5, height: 2, mass: 80); controlled(); look(Cone); animation(""idle""); steer(stick(Move), 4)
              on Bumped: bumps += 1
              when pressed(Fire): { sound(""bang""); fire(vec(0, 0, 9), 10, 1, colour: ""gold""); win() }
            }
            actor Guard { eyes(30, 360deg); var alert = false; every tick: alert = sees(seated) }
            actor Acrobat { body(); animation(""roll"") }";

        public static void TheHostsWorldIsSeenMetAndShown()
        {
            var world = new Walled();
            using Game game = Start(Yard, new Host { World = world, Animations = world });
            Actor hero = game.Spawn("Hero");
            Actor guard = game.Spawn("Guard", new Field("at", new Vec3(8, 0, 0)));
            Actor acrobat = game.Spawn("Acrobat", new Field("at", new Vec3(-5, 0, 0)));
            game.SetStick("Move", new Vec2(1, 0));
            Play(game, 30);
            Equal(Math.Round(game.BodyOf(acrobat).Position.Z, 9), 2);
            Play(game, 90);
            Body body = game.BodyOf(hero);
            Equal((body.Actor, body.Position, body.Height, body.Mass), (game.Seated(), new Vec3(4.5, 0, 0), 2.0, 80.0));
            Equal((body.Motion, body.Grounded, body.Placed, body.Solid), (BodyMotion.Upright, true, false, true));
            Equal((game.Get(hero, "bumps").Num, game.Get(guard, "alert").Bool), (1.0, false));

            game.Place(guard, new Vec3(2, 0, 0));
            game.Tick();
            game.SetButton("Fire", true);
            game.Tick();
            Equal((game.Get(guard, "alert").Bool, game.Outcome, game.Bodies().Length), (true, Outcome.Won, 3));
            Cue sound = game.Cues()[0];
            Cue animation = game.LastingCues()[0];
            Equal((sound.Name, sound.Actor, sound["name"].Text, animation["name"].Text), ("sound", hero, "bang", "idle"));
            Equal((game.Shots()[0].Colour, game.LookOf(hero)?["shape"].Text), ("gold", "Cone"));
            Equal(game.LookOf(guard).HasValue, false);
        }

        public static void LevelsAreBuiltWalkedAndChanged()
        {
            const string Text = @"
                actor Imp {
                  var tram = 0
                  body(); persistent()
                  on Entered: tram = rail_length(""tram"")
                  { move_to(marker(""stairs""), 6); load_level(""cellar"") }
                }";
            static Vec2[] Box(double x, double z, double farX, double farZ) =>
                new Vec2[] { new(x, z), new(farX, z), new(farX, farZ), new(x, farZ) };
            using LevelBuilder flat = new LevelBuilder()
                .Tiles(new Vec2(-1, -1), 10, 1, new bool[1])
                .Wall(Box(3, -1, 4, 5))
                .Marker("stairs", "", new Vec3(7, 0, 0))
                .Zone("north", Box(-1, 5, 9, 9))
                .Rail("tram", new Vec3[] { default, new(0, 0, 6) });
            using LevelBuilder solid = new LevelBuilder()
                .Triangles(new Vec3[] { new(-9, 0, -9), new(-9, 0, 30), new(30, 0, -9) }, stackalloc[] { 0, 1, 2 });
            using Level hall = flat.Build(sandbox: true), cellar = solid.Build();
            Refused(() => solid.Walkable(120, 0.4, 1.8).Build(), FightError.Level, "slope");
            Refused(() => new LevelBuilder("nowhere.tmx").Dispose(), FightError.Level, "nowhere.tmx");

            using Game game = Start(Text, new Host { FindLevel = name => cellar }, new Setup { Level = hall });
            Actor imp = game.Spawn("Imp");
            Equal(game.LevelName, null);
            Play(game, 240);
            Equal(game.LevelName, "cellar");
            Equal((Math.Round(game.BodyOf(imp).Position.X), Math.Round(game.Get(imp, "tram").Num, 6)), (7.0, 6.0));
            game.SetLevel(hall);
        }

        public static void ASteadyFrameMakesNoGarbage()
        {
            const string Text = Yard + @"
                enum Mood { Calm, Angry }
                event Poke(how: Mood)
                extern query mood(after: text) -> Mood
                extern track hum()
                actor Imp {
                  var last: Mood = Calm
                  on Poke: { log(""ow""); sound(""ow""); send Poke(how: mood(""a poke"")) }
                  ai Brain { node Hum then Hum { at 0t..3t: hum() } }
                }";
            var world = new Walled();
            Host host = new Host { World = world, Animations = world }
                .Word("mood", call => call.Answer(call[0].Text == "a poke" ? "Angry" : "Calm"))
                .Word("hum", call => call.Random(), (caller, run) => { });
            using Game game = Start(Text, host);
            Actor hero = game.Spawn("Hero"), imp = game.Spawn("Imp");
            game.Spawn("Guard");
            using Snapshot snapshot = game.TakeSnapshot();
            long Garbage(int frames)
            {
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < frames; frame++)
                {
                    game.SetStick("Move", new Vec2(1, 0));
                    game.SetButton("Fire", false);
                    game.Send("Poke", imp, new Field("how", "Calm"));
                    game.Set(imp, "last", game.Get(imp, "last"));
                    game.Tick();
                    game.TakeSnapshot(snapshot);
                    int read = game.Events()[0]["how"].Text.Length * game.Logs().Length * game.Cues().Length;
                    read *= game.LastingCues().Length * game.Bodies().Length * game.Actors().Length;
                    read *= 1 + game.Nodes(imp).Length + game.Faults().Length + game.Shots().Length;
                    Equal(read > 0 && game.BodyOf(hero).Solid && game.LookOf(hero).HasValue, true);
                }

                return GC.GetAllocatedBytesForCurrentThread() - before;
            }

            Equal(Garbage(200) > 0, true);
            Equal(Garbage(600), 0);
        }

        /// <summary>A floor with a wall across it at x = 5, and a clip that rolls 2 m ahead in half a second.</summary>
        private sealed class Walled : IWorld, IAnimations
        {
            public bool Cast(Vec3 start, Vec3 finish, out Hit hit)
            {
                hit = new Hit { Point = new Vec3(5, start.Y, start.Z), Normal = new Vec3(Math.Sign(start.X - 5), 0, 0) };
                return (start.X < 5) != (finish.X < 5);
            }

            public int MoveBodies(Span<Body> bodies, double dt, Span<Bump> bumps)
            {
                int met = 0;
                foreach (ref Body body in bodies)
                {
                    body.Velocity = new Vec3(body.Velocity.X, 0, body.Velocity.Z);
                    body.Position += body.Velocity * dt;
                    body.Grounded = true;
                    if (body.Position.X > 5 - body.Radius)
                    {
                        bumps[met++] = new Bump { Actor = body.Actor, Normal = new Vec3(-1, 0, 0), Speed = body.Velocity.X };
                        (body.Position, body.Velocity) = (new Vec3(5 - body.Radius, 0, body.Position.Z), default);
                    }
                }

                return met;
            }

            public double? ClipLength(Actor actor, string clip) => clip == "roll" ? 0.5 : null;

            public RootMotion? RootMotion(Actor actor, string clip, double start, double finish) =>
                clip == "roll" ? new RootMotion { Shift = new Vec3(0, 0, 4 * (finish - start)) } : null;
        }
    }
}
