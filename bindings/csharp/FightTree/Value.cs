#nullable enable
using System;
using System.Globalization;

namespace FightTree
{
    /// <summary>What a <see cref="Value"/> holds.</summary>
    public enum ValueKind
    {
        /// <summary>No actor, or no place.</summary>
        None,

        /// <summary>A <c>bool</c>.</summary>
        Bool,

        /// <summary>A <c>num</c>, a <c>time</c> in seconds or an <c>angle</c> in degrees.</summary>
        Num,

        /// <summary>A <c>text</c>, or the name of an enum's value, of a button, of a stick or of an actor type.</summary>
        Text,

        /// <summary>A <c>vec</c>, or a <c>place</c> that is a point.</summary>
        Vec,

        /// <summary>An actor, or a <c>place</c> that is one.</summary>
        Actor,
    }

    /// <summary>
    /// A value of any of the language's types, which C#'s convert to. To read it as another kind than its own throws
    /// <see cref="InvalidCastException"/>.
    /// </summary>
    public readonly struct Value
    {
        // A bool, a number or an actor's number is in X.
        private readonly Vec3 numbers;
        private readonly string? text;

        private Value(ValueKind kind, Vec3 numbers, string? text = null) =>
            (Kind, this.numbers, this.text) = (kind, numbers, text);

        /// <summary>What it holds.</summary>
        public ValueKind Kind { get; }

        /// <summary>It as a <c>bool</c>.</summary>
        public bool Bool => Numbers(ValueKind.Bool).X != 0;

        /// <summary>It as a number.</summary>
        public double Num => Numbers(ValueKind.Num).X;

        /// <summary>It as a text or a name.</summary>
        public string Text => text ?? throw Misread(ValueKind.Text);

        /// <summary>It as a <c>vec</c>.</summary>
        public Vec3 Vec => Numbers(ValueKind.Vec);

        /// <summary>It as an actor, which may be <see cref="Actor.None"/>.</summary>
        public Actor Actor => Kind == ValueKind.None ? Actor.None : new Actor((uint)Numbers(ValueKind.Actor).X);

        /// <summary>A <c>bool</c>.</summary>
        public static implicit operator Value(bool flag) => new Value(ValueKind.Bool, new Vec3(flag ? 1 : 0, 0, 0));

        /// <summary>A number.</summary>
        public static implicit operator Value(double num) => new Value(ValueKind.Num, new Vec3(num, 0, 0));

        /// <summary>A text or a name.</summary>
        public static implicit operator Value(string text) =>
            new Value(ValueKind.Text, default, text ?? throw new ArgumentNullException(nameof(text)));

        /// <summary>A <c>vec</c>.</summary>
        public static implicit operator Value(Vec3 vec) => new Value(ValueKind.Vec, vec);

        /// <summary>An actor, or <c>none</c>.</summary>
        public static implicit operator Value(Actor actor) =>
            actor == Actor.None ? default : new Value(ValueKind.Actor, new Vec3(actor.Number, 0, 0));

        /// <inheritdoc/>
        public override string ToString() => Kind switch
        {
            ValueKind.Bool => Bool ? "true" : "false",
            ValueKind.Num => Num.ToString("R", CultureInfo.InvariantCulture),
            ValueKind.Text => Text,
            ValueKind.Vec => Vec.ToString(),
            _ => Actor.ToString(),
        };

        private Vec3 Numbers(ValueKind wanted) => Kind == wanted ? numbers : throw Misread(wanted);

        private InvalidCastException Misread(ValueKind wanted) =>
            new InvalidCastException($"the value {this} is of kind {Kind}, not {wanted}");
    }

    /// <summary>A value with a name: a variable, a param, or a field of an event or a cue.</summary>
    public readonly struct Field
    {
        /// <summary>Names a value.</summary>
        public Field(string name, Value value) => (Name, Value) = (name, value);

        /// <summary>As declared.</summary>
        public string Name { get; }

        /// <summary>Its value.</summary>
        public Value Value { get; }

        internal static Value Find(ReadOnlySpan<Field> fields, string owner, string name)
        {
            foreach (Field field in fields)
            {
                if (field.Name == name)
                {
                    return field.Value;
                }
            }

            throw new FightException(FightError.Unknown, $"`{owner}` has no field `{name}`");
        }
    }
}
