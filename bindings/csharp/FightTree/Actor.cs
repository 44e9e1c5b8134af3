#nullable enable
using System;

namespace FightTree
{
    /// <summary>A handle to an actor. It stays good across reloads, saves and restores.</summary>
    public readonly struct Actor : IEquatable<Actor>
    {
        /// <summary>The handle with this <see cref="Number"/>.</summary>
        public Actor(uint number) => Number = number;

        /// <summary>No actor, which is the default. As the owner of a variable it is the top level.</summary>
        public static Actor None => default;

        /// <summary>Its place in spawn order, from 1: the 3 of <c>Guard#3</c>.</summary>
        public uint Number { get; }

        /// <summary>Whether the two are the same actor.</summary>
        public static bool operator ==(Actor left, Actor right) => left.Equals(right);

        /// <summary>Whether the two are different actors.</summary>
        public static bool operator !=(Actor left, Actor right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(Actor other) => Number == other.Number;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Actor other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => (int)Number;

        /// <inheritdoc/>
        public override string ToString() => this == None ? "none" : $"actor {Number}";
    }

    /// <summary>Who hears an event: an <see cref="Actor"/>, which converts to this, or one of the properties.</summary>
    public readonly struct Audience
    {
        private Audience(uint number) => Number = number;

        /// <summary>No actor: only the scenarios, which hear every event.</summary>
        public static Audience Scenarios => default;

        /// <summary>Every actor.</summary>
        public static Audience All => new Audience(uint.MaxValue);

        internal uint Number { get; }

        /// <summary>One actor.</summary>
        public static implicit operator Audience(Actor actor) => new Audience(actor.Number);
    }
}
