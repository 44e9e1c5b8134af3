#nullable enable
using System;
using System.Runtime.InteropServices;
using FightTree.Interop;

namespace FightTree
{
    /// <summary>One call of an <c>extern</c> word.</summary>
    public readonly unsafe ref struct WordCall
    {
        private readonly Native.Call* call;

        internal WordCall(Native.Call* call) => this.call = call;

        /// <summary>The actor that calls; <see cref="Actor.None"/> for a scenario.</summary>
        public Actor Caller => call->Caller;

        /// <summary>A number that this run of a track has on each of its ticks, and no other run has.</summary>
        public ulong Run => call->Run;

        /// <summary>Whether this is a track's first tick. After a restore or a load, a run goes on without one.</summary>
        public bool IsFirst => call->IsFirst != 0;

        /// <summary>How many arguments it has.</summary>
        public int Count => (int)call->ArgumentCount;

        /// <summary>The argument at this position.</summary>
        public Value this[int position] => new ReadOnlySpan<Native.Value>(call->Arguments, Count)[position].Read();

        /// <summary>Gives a query its value, or a set one more member.</summary>
        public void Answer(Value value)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_call_answer(call, scratch.Copy(value)));
        }

        /// <summary>Says that a track is done, so that what follows it starts on this same tick.</summary>
        public void Finish() => Native.Check(Native.ft_call_finish(call));

        /// <summary>Has the word fail. The tree handles that if it can, and otherwise it is a fault.</summary>
        public void Fail(string reason)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_call_fail(call, scratch.Copy(reason)));
        }

        /// <summary>Sends an event from the caller, with all of its fields. A query must not.</summary>
        public void Send(string name, Audience to, ReadOnlySpan<Field> fields = default)
        {
            using var scratch = new Scratch(stackalloc byte[Scratch.Size]);
            Native.Check(Native.ft_call_send(call, scratch.Copy(name), to.Number, scratch.Copy(fields), (nuint)fields.Length));
        }

        /// <summary>Sends an event that has one field.</summary>
        public void Send(string name, Audience to, Field field) =>
            Send(name, to, MemoryMarshal.CreateReadOnlySpan(ref field, 1));

        /// <summary>Draws from the caller's seeded stream: from 0 up to but not including 1.</summary>
        public double Random()
        {
            Native.Check(Native.ft_call_random(call, out double number));
            return number;
        }
    }
}
