#nullable enable
using System;
using System.Collections.Generic;
using FightTree.Interop;

namespace FightTree
{
    /// <summary>How a <see cref="Game"/> starts.</summary>
    public sealed class Setup
    {
        /// <summary>Seeds every random stream.</summary>
        public ulong Seed { get; set; }

        /// <summary>Values for params, named as in <c>gravity</c> and <c>Guard.speed</c>. The later counts.</summary>
        public List<Field> Params { get; } = new List<Field>();

        /// <summary>The bot that plays each seat until a person's input is given to it.</summary>
        public string? Bot { get; set; }

        /// <summary>The level that it starts in. Without one, the world is an open plane.</summary>
        public Level? Level { get; set; }

        /// <summary>The most threads that a tick may use. No result depends on this.</summary>
        public int Threads { get; set; } = 1;

        /// <summary>Whether the <c>extern</c> words that the host lacks are stand-ins, and not errors.</summary>
        public bool StandIns { get; set; }

        internal unsafe Native.Setup Copy(Scratch scratch) => new Native.Setup
        {
            Seed = Seed,
            Params = scratch.Copy(Params.ToArray()),
            ParamCount = (nuint)Params.Count,
            Bot = Bot == null ? null : scratch.Copy(Bot),
            Level = Level?.Handle.DangerousGetHandle() ?? IntPtr.Zero,
            Threads = (uint)Math.Max(Threads, 1),
            StandIns = StandIns ? (byte)1 : (byte)0,
        };
    }
}
