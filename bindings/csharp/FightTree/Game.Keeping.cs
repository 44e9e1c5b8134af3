#nullable enable
using System;
using FightTree.Interop;

namespace FightTree
{
    /// <summary>A game between two ticks, for rollback. It is for games of the same program, in this process.</summary>
    public sealed class Snapshot : IDisposable
    {
        internal Snapshot(IntPtr handle) => Handle = new Handle(handle, Native.ft_snapshot_free);

        internal Handle Handle { get; }

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }

    public sealed unsafe partial class Game
    {
        /// <summary>What the last load or reload could not keep, in a sentence each.</summary>
        public string[] Losses()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_losses(handle, out IntPtr* found, out nuint count));
            return new Shelf<string>().Fill(found, count, static loss => Strings.Read((byte*)loss)).ToArray();
        }

        /// <summary>Starts a game from a save. The host is not told of the actors, and its tracks go on.</summary>
        public static Game Load(CompiledProgram program, ReadOnlySpan<byte> save, Host? host = null, Setup? setup = null) =>
            new Game(program, host, setup, true, save);

        /// <summary>The game as a file, which loads in an edited program and in a later release. It holds no level.</summary>
        public byte[] Save()
        {
            using Bridge.Visit visit = bridge.Enter();
            using var hold = new Hold(handle);
            bridge.Check(Native.ft_game_save(handle, out byte* bytes, out nuint size));
            return new ReadOnlySpan<byte>(bytes, (int)size).ToArray();
        }

        /// <summary>Takes up an edited program. Actors keep their handles, variables and places in their trees.</summary>
        public void Reload(CompiledProgram program)
        {
            using Bridge.Visit visit = bridge.Enter();
            bridge.Check(Native.ft_game_reload(handle, program.Handle));
        }

        /// <summary>
        /// Serves the Gym for this game, to this computer alone, and gives its address. Whoever has that can edit the
        /// files in the folder, and each tick takes up what has been saved.
        /// </summary>
        public string AttachGym(string folder)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_attach_gym(handle, scratch.Copy(folder), out byte* address));
            return Strings.Read(address);
        }

        /// <summary>A hash of all that decides how the game goes on, the same on every platform.</summary>
        public ulong Hash()
        {
            Native.Check(Native.ft_game_hash(handle, out ulong hash));
            return hash;
        }

        /// <summary>The game as it stands.</summary>
        public Snapshot TakeSnapshot()
        {
            Native.Check(Native.ft_game_snapshot(handle, out IntPtr snapshot));
            return new Snapshot(snapshot);
        }

        /// <summary>The same over an old snapshot, which makes no garbage.</summary>
        public void TakeSnapshot(Snapshot old) => Native.Check(Native.ft_game_snapshot_into(handle, old.Handle));

        /// <summary>Goes back, or forward, to a snapshot. The host hears nothing, so it restores its own state too.</summary>
        public void Restore(Snapshot snapshot) => Native.Check(Native.ft_game_restore(handle, snapshot.Handle));
    }
}
