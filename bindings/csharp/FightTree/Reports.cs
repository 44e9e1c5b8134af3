#nullable enable
using System;
using FightTree.Interop;

namespace FightTree
{
    /// <summary>How a game has ended.</summary>
    public enum Outcome
    {
        /// <summary>It has not.</summary>
        Undecided,

        /// <summary>By <c>win()</c>.</summary>
        Won,

        /// <summary>By <c>lose()</c>.</summary>
        Lost,
    }

    /// <summary>What one <c>log</c> printed.</summary>
    public readonly struct LogLine
    {
        internal unsafe LogLine(Native.Log log) => (Text, Actor) = (Strings.Read(log.Text), log.Actor);

        /// <summary>With its <c>{…}</c> filled in.</summary>
        public string Text { get; }

        /// <summary><see cref="Actor.None"/> for a scenario.</summary>
        public Actor Actor { get; }
    }

    /// <summary>A failure that no tree caught. The game goes on.</summary>
    public readonly struct Fault
    {
        internal unsafe Fault(Native.Fault fault) =>
            (Message, File, Line, Column) =
                (Strings.Read(fault.Message), Strings.Read(fault.File), (int)fault.Line, (int)fault.Column);

        /// <summary>Why, and for whom.</summary>
        public string Message { get; }

        /// <summary>As the compiler was given it.</summary>
        public string File { get; }

        /// <summary>From 1.</summary>
        public int Line { get; }

        /// <summary>In characters, from 1.</summary>
        public int Column { get; }

        /// <inheritdoc/>
        public override string ToString() => $"{File}:{Line}:{Column}: {Message}";
    }

    /// <summary>An event on its way. Its fields last as long as the list that it came in.</summary>
    public readonly struct GameEvent
    {
        private readonly ReadOnlyMemory<Field> fields;

        internal unsafe GameEvent(Native.Event sent, Shelf<Field> shelf) =>
            (Name, Sender, Receiver, fields) =
                (Strings.Read(sent.Name), sent.Sender, sent.Receiver, Native.Field.Read(sent.Fields, sent.FieldCount, shelf));

        /// <summary>As declared.</summary>
        public string Name { get; }

        /// <summary><see cref="Actor.None"/> from a scenario or the host.</summary>
        public Actor Sender { get; }

        /// <summary><see cref="Actor.None"/> unless it is sent to one actor.</summary>
        public Actor Receiver { get; }

        /// <summary>In the order declared.</summary>
        public ReadOnlySpan<Field> Fields => fields.Span;

        /// <summary>The field of this name.</summary>
        public Value this[string field] => Field.Find(Fields, Name, field);
    }

    /// <summary>Something to show. Its fields last as long as the list that it came in.</summary>
    public readonly struct Cue
    {
        private readonly ReadOnlyMemory<Field> fields;

        internal unsafe Cue(Native.Cue cue, Shelf<Field> shelf) =>
            (Name, Actor, Id, fields) =
                (Strings.Read(cue.Name), cue.Actor, cue.Id, Native.Field.Read(cue.Fields, cue.FieldCount, shelf));

        /// <summary>The word that gave it, such as <c>sound</c>.</summary>
        public string Name { get; }

        /// <summary><see cref="Actor.None"/> for a scenario.</summary>
        public Actor Actor { get; }

        /// <summary>For a lasting cue, a number that no other has had in this game.</summary>
        public ulong Id { get; }

        /// <summary>Its fields.</summary>
        public ReadOnlySpan<Field> Fields => fields.Span;

        /// <summary>The field of this name.</summary>
        public Value this[string field] => Field.Find(Fields, Name, field);
    }

    /// <summary>A projectile in the air.</summary>
    public readonly struct Shot
    {
        internal unsafe Shot(Native.Shot shot) =>
            (Position, Velocity, Radius, Colour) = (shot.Position, shot.Velocity, shot.Radius, Strings.Read(shot.Colour));

        /// <summary>Its middle.</summary>
        public Vec3 Position { get; }

        /// <summary>In m/s.</summary>
        public Vec3 Velocity { get; }

        /// <summary>Metres.</summary>
        public double Radius { get; }

        /// <summary>As given to <c>fire</c>.</summary>
        public string Colour { get; }
    }
}
