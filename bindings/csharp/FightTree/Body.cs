#nullable enable
using System.Runtime.InteropServices;

namespace FightTree
{
    // The structs here have the layouts of the C library's, so their members keep their order.

    /// <summary>How a host moves a <see cref="Body"/>.</summary>
    public enum BodyMotion
    {
        /// <summary>By its velocity, which has gravity in it: along walls, up steps and slopes.</summary>
        Upright,

        /// <summary>By its velocity, along whatever it meets. It has no use for a floor.</summary>
        Flying,

        /// <summary>As a rigid box. Only in this motion does the host add gravity, and turn it.</summary>
        Tumbling,
    }

    /// <summary>Where an actor is, how it moves and what it is made of. Metres and seconds; y is up.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Body
    {
        /// <summary>Whose it is.</summary>
        public Actor Actor { get; }

        /// <summary>How it is to be moved.</summary>
        public BodyMotion Motion { get; }

        /// <summary>Its feet.</summary>
        public Vec3 Position { get; set; }

        /// <summary>The way its nose points, of length 1.</summary>
        public Vec3 Facing { get; set; }

        /// <summary>The way its head points, of length 1.</summary>
        public Vec3 Up { get; set; }

        /// <summary>In m/s.</summary>
        public Vec3 Velocity { get; set; }

        /// <summary>Radians a second, counter-clockwise about this axis.</summary>
        public Vec3 Spin { get; set; }

        /// <summary>0 for an actor without the word <c>body</c>.</summary>
        public double Radius { get; }

        /// <summary>From its feet to its top.</summary>
        public double Height { get; }

        /// <summary>Kilograms.</summary>
        public double Mass { get; }

        /// <summary>The gap that it keeps from the floor.</summary>
        public double Hover { get; }

        /// <summary>In m/s², downwards.</summary>
        public double Gravity { get; }

        /// <summary>Whether it stands, lies or hovers on a floor.</summary>
        public bool Grounded
        {
            readonly get => GroundedByte != 0;
            set => GroundedByte = value ? (byte)1 : (byte)0;
        }

        /// <summary>Whether a spawn or a teleport has put it here. The engine's own body is to jump there.</summary>
        public readonly bool Placed => PlacedByte != 0;

        /// <summary>Whether other bodies run into it.</summary>
        public readonly bool Solid => SolidByte != 0;

        private byte GroundedByte { get; set; }

        private byte PlacedByte { get; }

        private byte SolidByte { get; }
    }

    /// <summary>Where a line meets the level.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Hit
    {
        /// <summary>On the surface.</summary>
        public Vec3 Point { get; set; }

        /// <summary>Out of the surface, on the side that the line came from.</summary>
        public Vec3 Normal { get; set; }
    }

    /// <summary>One body's side of a contact, which may become a <c>Bumped</c> event.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Bump
    {
        /// <summary>Whose body it is.</summary>
        public Actor Actor { get; set; }

        /// <summary><see cref="Actor.None"/> for the level. An upright body does not bump into the floor.</summary>
        public Actor Other { get; set; }

        /// <summary>Where they touch.</summary>
        public Vec3 Point { get; set; }

        /// <summary>Away from what it ran into.</summary>
        public Vec3 Normal { get; set; }

        /// <summary>How fast they were closing, in m/s.</summary>
        public double Speed { get; set; }
    }

    /// <summary>How far an animation moves its actor over a stretch of its clip.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RootMotion
    {
        /// <summary>Metres to the actor's right, up and ahead.</summary>
        public Vec3 Shift { get; set; }

        /// <summary>Degrees to its left.</summary>
        public double Turn { get; set; }
    }
}
