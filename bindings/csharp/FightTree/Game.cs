#nullable enable
using System;
using System.Runtime.InteropServices;
using FightTree.Interop;

namespace FightTree
{
    /// <summary>
    /// One running game, for one thread at a time. Once it is steady, nothing that a frame does with it makes garbage,
    /// but for texts that it has not seen lately. So each span that it gives lasts only until that method is next called.
    /// </summary>
    public sealed unsafe partial class Game : IDisposable
    {
        private readonly Handle handle;
        private readonly Bridge bridge;
        private readonly Shelf<Actor> actors = new();
        private readonly Shelf<string> nodes = new();
        private readonly Shelf<GameEvent> events = new();
        private readonly Shelf<Field> eventFields = new();
        private readonly Shelf<LogLine> logs = new();
        private readonly Shelf<Fault> faults = new();

        /// <summary>Starts a game, and spawns the objects of its level.</summary>
        /// <exception cref="FightException">The host does not supply each <c>extern</c> word as it is declared.</exception>
        public Game(CompiledProgram program, Host? host = null, Setup? setup = null)
            : this(program, host, setup, false, default)
        {
        }

        private Game(CompiledProgram program, Host? host, Setup? setup, bool isLoad, ReadOnlySpan<byte> save)
        {
            bridge = new Bridge(host ?? new Host());
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            using Bridge.Visit visit = bridge.Enter();
            Native.Setup options = (setup ?? new Setup()).Copy(scratch);
            Native.Host table = bridge.Table(scratch);
            IntPtr started;
            int status;
            fixed (byte* bytes = save)
            {
                status = isLoad
                    ? Native.ft_game_load(program.Handle, &options, &table, bytes, (nuint)save.Length, out started)
                    : Native.ft_game_new(program.Handle, &options, &table, out started);
            }

            GC.KeepAlive(setup);
            handle = new Handle(status == 0 ? started : IntPtr.Zero, Native.ft_game_free);
            bridge.Check(status);
        }

        /// <summary>How many ticks have run.</summary>
        public long Ticks
        {
            get
            {
                Native.Check(Native.ft_game_ticks(handle, out long ticks));
                return ticks;
            }
        }

        /// <summary>Runs one tick.</summary>
        public void Tick()
        {
            using Bridge.Visit visit = bridge.Enter();
            bridge.Check(Native.ft_game_tick(handle));
        }

        /// <summary>Spawns an actor that first runs on the next tick.</summary>
        /// <param name="actorType">As declared.</param>
        /// <param name="given">Replaces starting values, and may have <c>at</c> and <c>facing</c>.</param>
        public Actor Spawn(string actorType, params Field[] given)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            using Bridge.Visit visit = bridge.Enter();
            bridge.Check(Native.ft_game_spawn(handle, scratch.Copy(actorType), scratch.Copy(given), (nuint)given.Length, out Actor actor));
            return actor;
        }

        /// <summary>Has an actor leave at the end of the next tick.</summary>
        public void Despawn(Actor actor) => Native.Check(Native.ft_game_despawn(handle, actor.Number));

        /// <summary>Reads a variable or param of an actor, or with <see cref="Actor.None"/> of the top level.</summary>
        public Value Get(Actor owner, string name)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_get(handle, owner.Number, scratch.Copy(name), out Native.Value value));
            return value.Read();
        }

        /// <summary>Writes a variable or param of an actor, or with <see cref="Actor.None"/> of the top level.</summary>
        public void Set(Actor owner, string name, Value value)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_game_set(handle, owner.Number, scratch.Copy(name), scratch.Copy(value)));
        }

        /// <summary>Sends an event, to arrive on the next tick. Each of its fields must be given, in any order.</summary>
        public void Send(string name, Audience to, ReadOnlySpan<Field> fields = default, Actor sender = default)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_game_send(handle, scratch.Copy(name), sender.Number, to.Number, scratch.Copy(fields), (nuint)fields.Length));
        }

        /// <summary>Sends an event that has one field.</summary>
        public void Send(string name, Audience to, Field field, Actor sender = default) =>
            Send(name, to, MemoryMarshal.CreateReadOnlySpan(ref field, 1), sender);

        /// <summary>The name of an actor's type.</summary>
        public string TypeOf(Actor actor)
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_actor_type(handle, actor.Number, out byte* name));
            return Strings.Read(name);
        }

        /// <summary>The actors that have not been despawned, in spawn order.</summary>
        public ReadOnlySpan<Actor> Actors()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_actors(handle, out Actor* found, out nuint count));
            return actors.Fill(found, count, static actor => actor);
        }

        /// <summary>The path of the running node of each of an actor's trees, as in <c>Brain.Pursuit.Chase</c>.</summary>
        public ReadOnlySpan<string> Nodes(Actor actor)
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_nodes(handle, actor.Number, out IntPtr* found, out nuint count));
            return nodes.Fill(found, count, static path => Strings.Read((byte*)path));
        }

        /// <summary>The events that will arrive on the next tick: the last tick's in the order sent, then the host's.</summary>
        public ReadOnlySpan<GameEvent> Events()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_events(handle, out Native.Event* found, out nuint count));
            return events.Fill(found, count, eventFields.Clear(), static (sent, fields) => new GameEvent(sent, fields));
        }

        /// <summary>What the last tick logged.</summary>
        public ReadOnlySpan<LogLine> Logs()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_logs(handle, out Native.Log* found, out nuint count));
            return logs.Fill(found, count, static log => new LogLine(log));
        }

        /// <summary>The faults of the last tick. Each place in the text is reported once.</summary>
        public ReadOnlySpan<Fault> Faults()
        {
            using var hold = new Hold(handle);
            Native.Check(Native.ft_game_faults(handle, out Native.Fault* found, out nuint count));
            return faults.Fill(found, count, static fault => new Fault(fault));
        }

        /// <summary>Ends the game. The host hears nothing of it: no track is stopped, and no actor despawned.</summary>
        public void Dispose() => handle.Dispose();
    }
}
