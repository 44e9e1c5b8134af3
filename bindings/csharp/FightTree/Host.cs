#nullable enable
using System;
using System.Collections.Generic;

namespace FightTree
{
    /// <summary>Answers a query, which must change nothing; does an action; or gives a track its tick.</summary>
    public delegate void WordHandler(WordCall call);

    /// <summary>Takes a track's effect away, once for each run, whether that is done, has failed or is stopped.</summary>
    public delegate void StopHandler(Actor caller, ulong run);

    /// <summary>The engine's walls and bodies, for the standard vocabulary.</summary>
    public interface IWorld
    {
        /// <summary>Whether the line between two points meets the level (not an actor), and where it first does.</summary>
        bool Cast(Vec3 start, Vec3 finish, out Hit hit);

        /// <summary>Moves each body for <paramref name="dt"/> seconds, out of the way of the level and of the others.</summary>
        /// <returns>How many <paramref name="bumps"/> it has written.</returns>
        int MoveBodies(Span<Body> bodies, double dt, Span<Bump> bumps);
    }

    /// <summary>The engine's clips, for the word <c>animation</c>.</summary>
    public interface IAnimations
    {
        /// <summary>How many seconds a clip lasts, which ends its word; null if it loops or is unknown.</summary>
        double? ClipLength(Actor actor, string clip);

        /// <summary>How the clip that an actor shows moves it between two times, in place of any drive; or null.</summary>
        RootMotion? RootMotion(Actor actor, string clip, double start, double finish);
    }

    /// <summary>
    /// The engine that a <see cref="Game"/> runs in, which copies this as it starts. Callbacks come on the thread that
    /// calls the game, and must not call it themselves. If one throws, the game finishes its work and then throws that.
    /// </summary>
    public sealed class Host
    {
        /// <summary>Hears of each new actor, and the name of its type.</summary>
        public Action<Actor, string>? Spawned { get; set; }

        /// <summary>Hears of each actor that has been despawned.</summary>
        public Action<Actor>? Despawned { get; set; }

        /// <summary>Without one, the world is an open plane at y = 0.</summary>
        public IWorld? World { get; set; }

        /// <summary>Without these, an animation lasts until it is stopped.</summary>
        public IAnimations? Animations { get; set; }

        /// <summary>The level that <c>load_level</c> names, or that a save was made in; null if there is none.</summary>
        public Func<string, Level?>? FindLevel { get; set; }

        internal List<(string Declaration, WordHandler Call, StopHandler? Stop)> Words { get; private set; } = new();

        /// <summary>Supplies an <c>extern</c> word.</summary>
        /// <param name="declaration">
        /// As a <c>.fight</c> file declares it, without default values: <c>query stamina() -&gt; num</c>. A bare name
        /// fits any.
        /// </param>
        /// <param name="call">What it does.</param>
        /// <param name="stop">For a track.</param>
        public Host Word(string declaration, WordHandler call, StopHandler? stop = null)
        {
            Words.Add((declaration, call ?? throw new ArgumentNullException(nameof(call)), stop));
            return this;
        }

        internal Host Copy()
        {
            var copy = (Host)MemberwiseClone();
            copy.Words = new(Words);
            return copy;
        }
    }
}
