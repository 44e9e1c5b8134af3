#nullable enable
using System;

namespace FightTree
{
    /// <summary>A point or a direction, in metres; y is up.</summary>
    public readonly struct Vec3 : IEquatable<Vec3>
    {
        /// <summary>The vector of these parts.</summary>
        public Vec3(double x, double y, double z) => (X, Y, Z) = (x, y, z);

        /// <summary>Along the ground.</summary>
        public double X { get; }

        /// <summary>Upwards.</summary>
        public double Y { get; }

        /// <summary>Along the ground: the way that a new actor faces.</summary>
        public double Z { get; }

        /// <summary>The sum.</summary>
        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        /// <summary>The difference.</summary>
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        /// <summary>The vector, scaled.</summary>
        public static Vec3 operator *(Vec3 a, double scale) => new Vec3(a.X * scale, a.Y * scale, a.Z * scale);

        /// <summary>Whether all parts are equal.</summary>
        public static bool operator ==(Vec3 a, Vec3 b) => a.Equals(b);

        /// <summary>Whether any part differs.</summary>
        public static bool operator !=(Vec3 a, Vec3 b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Vec3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Vec3 other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y, Z);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A point or a direction on the ground.</summary>
    public readonly struct Vec2
    {
        /// <summary>The vector of these parts.</summary>
        public Vec2(double x, double z) => (X, Z) = (x, z);

        /// <summary>As for <see cref="Vec3"/>.</summary>
        public double X { get; }

        /// <summary>As for <see cref="Vec3"/>.</summary>
        public double Z { get; }
    }
}
