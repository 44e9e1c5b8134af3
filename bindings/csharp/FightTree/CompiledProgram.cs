#nullable enable
using System;
using FightTree.Interop;

namespace FightTree
{
    /// <summary>A game's <c>.fight</c> files, compiled. Games can share one, and it may be disposed before them.</summary>
    public sealed unsafe class CompiledProgram : IDisposable
    {
        private CompiledProgram(IntPtr handle)
        {
            Handle = new Handle(handle, Native.ft_program_free);
            Native.Check(Native.ft_program_tick_rate(Handle, out uint tickRate));
            Native.Check(Native.ft_program_warnings(Handle, out byte* warnings));
            TickRate = (int)tickRate;
            Warnings = Strings.Read(warnings).Split('\n', StringSplitOptions.RemoveEmptyEntries);
        }

        /// <summary>How many ticks make a second.</summary>
        public int TickRate { get; }

        /// <summary>What the compiler warned of, each with its place.</summary>
        public string[] Warnings { get; }

        internal Handle Handle { get; }

        /// <summary>Compiles files for 60 ticks a second. One whose name ends in <c>.lua</c> is Lua.</summary>
        public static CompiledProgram Compile(params (string Name, string Text)[] files) => Compile(60, files);

        /// <summary>Compiles files for so many ticks a second.</summary>
        public static CompiledProgram Compile(int tickRate, params (string Name, string Text)[] files)
        {
            Native.CheckVersion();
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.File* copies = scratch.Take<Native.File>(files.Length);
            for (int i = 0; i < files.Length; i++)
            {
                copies[i] = new Native.File { Name = scratch.Copy(files[i].Name), Text = scratch.Copy(files[i].Text) };
            }

            uint rate = (uint)Math.Max(tickRate, 0);
            Native.Check(Native.ft_program_compile(copies, (nuint)files.Length, rate, out IntPtr handle));
            return new CompiledProgram(handle);
        }

        /// <summary>Loads what <c>fight build</c> wrote. The bytes are verified, so they may come from anyone.</summary>
        public static CompiledProgram Load(ReadOnlySpan<byte> file)
        {
            Native.CheckVersion();
            fixed (byte* bytes = file)
            {
                Native.Check(Native.ft_program_load(bytes, (nuint)file.Length, out IntPtr handle));
                return new CompiledProgram(handle);
            }
        }

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }
}
