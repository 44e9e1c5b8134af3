#nullable enable
using System;
using FightTree.Interop;

namespace FightTree
{
    public sealed unsafe partial class Game
    {
        private readonly Shelf<Body> bodies = new();
        private readonly Shelf<Cue> cues = new();
        private readonly Shelf<Field> cueFields = new();
        private readonly Shelf<Cue> lastingCues = new();
        private readonly Shelf<Field> lastingFields = new();
        private readonly Shelf<Field> lookFields = new();
        private readonly Shelf<Shot> shots = new();

        /// <summary>The first <c>win()</c> or <c>lose()</c>. The game can be ticked on after it.</summary>
        public Outcome Outcome
        {
            get
            {
                Native.Check(Native.ft_game_outcome(handle, out Outcome outcome));
                return outcome;
            }
        }

        /// <summary>The level that <c>load_level</c> last led to; null in the one that the game started in.</summary>
        public string? LevelName
        {
            get
            {
                using var hold = new Hold(handle);
                Native.Check(Native.ft_game_level_name(handle, out byte* name));
                return name == null ? null : Strings.Read(name);
            }
        }

        /// <summary>Holds a button down or lets it go, for the actor that is <c>controlled</c> from a seat.</summary>
        public void SetButton(string name, bool down, uint seat = 1)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_game_set_button(handle, seat, scratch.Copy(name), down ? (byte)1 : (byte)0));
        }

        /// <summary>Tilts a seat's stick along the world's x and z. It is cut to length 1.</summary>
        public void SetStick(string name, Vec2 tilt, uint seat = 1)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_game_set_stick(handle, seat, scratch.Copy(name), tilt));
        }

        /// <summary>The actor that has a seat, or <see cref="Actor.None"/>.</summary>
        public Actor Seated(uint seat = 1)
        {
            Native.Check(Native.ft_game_seated(handle, seat, out Actor actor));
            return actor;
        }

        /// <summary>Puts an actor somewhere at once. Without a way to face, it keeps its heading.</summary>
        public void Place(Actor actor, Vec3 position, Vec3 facing = default) =>
            Native.Check(Native.ft_game_place(handle, actor.Number, position, facing));

        /// <summary>Where an actor is.</summary>
        public Body BodyOf(Actor actor)
        {
            Native.Check(Native.ft_game_body(handle, actor.Number, out Body body));
            return body;
        }

        /// <summary>Every body.</summary>
        public ReadOnlySpan<Body> Bodies()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_bodies(handle, out Body* found, out nuint count));
            return bodies.Fill(found, count, static body => body);
        }

        /// <summary>The cues that the last tick gave once, in order: sounds, effects, shakes and messages.</summary>
        public ReadOnlySpan<Cue> Cues()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_cues(handle, out Native.Cue* found, out nuint count));
            return cues.Fill(found, count, cueFields.Clear(), static (cue, fields) => new Cue(cue, fields));
        }

        /// <summary>The cues whose words are running, oldest first: animations, lights, cameras and the HUD.</summary>
        public ReadOnlySpan<Cue> LastingCues()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_lasting_cues(handle, out Native.Cue* found, out nuint count));
            return lastingCues.Fill(found, count, lastingFields.Clear(), static (cue, fields) => new Cue(cue, fields));
        }

        /// <summary>How an actor is to be drawn, if it has said so with <c>look</c>.</summary>
        public Cue? LookOf(Actor actor)
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_look(handle, actor.Number, out Native.Cue* look));
            return look == null ? null : new Cue(*look, lookFields.Clear());
        }

        /// <summary>The projectiles in the air.</summary>
        public ReadOnlySpan<Shot> Shots()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_shots(handle, out Native.Shot* found, out nuint count));
            return shots.Fill(found, count, static shot => new Shot(shot));
        }

        /// <summary>Swaps the level for a changed one. Walkers find new paths, and nothing is spawned.</summary>
        public void SetLevel(Level level) => Native.Check(Native.ft_game_set_level(handle, level.Handle));
    }
}
