#nullable enable
using System;

namespace FightTree
{
    /// <summary>Why a request was refused.</summary>
    public enum FightError
    {
        /// <summary>An argument makes no sense.</summary>
        Argument = 1,

        /// <summary>Something that was passed has been disposed.</summary>
        Handle,

        /// <summary>The game is in use, by another thread or by the call that this callback is part of.</summary>
        Busy,

        /// <summary>A defect of the library. The game can only be disposed.</summary>
        Panic,

        /// <summary>The text has errors, one to a line of the message.</summary>
        Compile,

        /// <summary>The bytes are not a compiled program, or not a save, that this release can open.</summary>
        File,

        /// <summary>The program's <c>extern</c> words are not the host's, one to a line of the message.</summary>
        Words,

        /// <summary>The program has nothing of that name.</summary>
        Unknown,

        /// <summary>A value does not fit where it was to go.</summary>
        Value,

        /// <summary>The actor has been despawned, or never was.</summary>
        Gone,

        /// <summary>There would be too many actors or events.</summary>
        Limit,

        /// <summary>The C library is of another release, or was built without a feature that this needs.</summary>
        Feature,

        /// <summary>A level, or an object in it, cannot be used.</summary>
        Level,

        /// <summary>The snapshot is of another program.</summary>
        Snapshot,

        /// <summary>The program's Lua could not be loaded.</summary>
        Lua,

        /// <summary>The Gym could not be served.</summary>
        Attach,

        /// <summary>None of these.</summary>
        Other,
    }

    /// <summary>A request that was refused.</summary>
    public sealed class FightException : Exception
    {
        internal FightException(FightError error, string message)
            : base(message) => Error = error;

        /// <summary>The kind of cause.</summary>
        public FightError Error { get; }
    }
}
