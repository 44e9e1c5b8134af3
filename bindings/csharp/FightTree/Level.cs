#nullable enable
using System;
using System.Runtime.InteropServices;
using FightTree.Interop;

namespace FightTree
{
    /// <summary>A level that is ready to be played in. Games can share one, and it may be disposed before them.</summary>
    public sealed class Level : IDisposable
    {
        internal Level(IntPtr handle) => Handle = new Handle(handle, Native.ft_level_free);

        internal Handle Handle { get; }

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>
    /// Describes a <see cref="Level"/>: its ground is triangles, or tiles with walls on them, or else an open plane. What
    /// makes no sense is reported by <see cref="Build"/>.
    /// </summary>
    public sealed unsafe class LevelBuilder : IDisposable
    {
        private readonly Handle handle;

        /// <summary>Starts empty, or from a Tiled, LDtk, Moving AI, OBJ or glTF file.</summary>
        public LevelBuilder(string? path = null)
        {
            Native.CheckVersion();
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_level_builder_new(path == null ? null : scratch.Copy(path), out IntPtr started));
            handle = new Handle(started, Native.ft_level_builder_free);
        }

        /// <summary>Adds to the ground. Each three indices are a triangle, counter-clockwise as seen from its front.</summary>
        public LevelBuilder Triangles(ReadOnlySpan<Vec3> vertices, ReadOnlySpan<int> indices)
        {
            fixed (Vec3* points = vertices)
            fixed (int* corners = indices)
            {
                return After(Native.ft_level_builder_triangles(handle, points, (nuint)vertices.Length, corners, (nuint)indices.Length));
            }
        }

        /// <summary>Says which triangles can be walked: the steepest slope, the highest step and the least headroom.</summary>
        public LevelBuilder Walkable(double slope, double step, double height) =>
            After(Native.ft_level_builder_walkable(handle, slope, step, height));

        /// <summary>Makes the ground a floor at y = 0, of square tiles row by row. All that lies outside is wall.</summary>
        public LevelBuilder Tiles(Vec2 origin, double tileSize, int columns, ReadOnlySpan<bool> solid)
        {
            fixed (byte* tiles = MemoryMarshal.AsBytes(solid))
            {
                return After(Native.ft_level_builder_tiles(handle, origin, tileSize, (nuint)Math.Max(columns, 0), tiles, (nuint)solid.Length));
            }
        }

        /// <summary>Stands a wall of any outline on the tiles.</summary>
        public LevelBuilder Wall(ReadOnlySpan<Vec2> outline)
        {
            fixed (Vec2* corners = outline)
            {
                return After(Native.ft_level_builder_wall(handle, corners, (nuint)outline.Length));
            }
        }

        /// <summary>Adds a point, for <c>marker(name)</c>, <c>markers(group)</c> and <c>walk_route(group)</c>.</summary>
        public LevelBuilder Marker(string name, string group, Vec3 position)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            return After(Native.ft_level_builder_marker(handle, scratch.Copy(name), scratch.Copy(group), position));
        }

        /// <summary>Adds a region of any height, for <c>in_zone(name)</c>, <c>Entered</c> and <c>Left</c>.</summary>
        public LevelBuilder Zone(string name, ReadOnlySpan<Vec2> outline)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            fixed (Vec2* corners = outline)
            {
                return After(Native.ft_level_builder_zone(handle, scratch.Copy(name), corners, (nuint)outline.Length));
            }
        }

        /// <summary>Adds a spline through these points, for <c>ride</c>.</summary>
        public LevelBuilder Rail(string name, ReadOnlySpan<Vec3> points)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            fixed (Vec3* first = points)
            {
                return After(Native.ft_level_builder_rail(handle, scratch.Copy(name), first, (nuint)points.Length));
            }
        }

        /// <summary>Makes the level.</summary>
        /// <param name="sandbox">Whether the physics that <c>fight</c> plays in takes the place of the host's world.</param>
        public Level Build(bool sandbox = false)
        {
            Native.Check(Native.ft_level_build(handle, sandbox ? (byte)1 : (byte)0, out IntPtr level));
            return new Level(level);
        }

        /// <inheritdoc/>
        public void Dispose() => handle.Dispose();

        private LevelBuilder After(int status)
        {
            Native.Check(status);
            return this;
        }
    }
}
