#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace FightTree.Interop
{
    /// <summary>Memory for the arguments of one call: on the stack, and beyond that from the native heap.</summary>
    internal readonly unsafe ref struct Scratch
    {
        public const int Size = 512;
        private const int Alignment = sizeof(double);

        private readonly State* state;

        /// <param name="stack">From <c>stackalloc</c>, so that it does not move.</param>
        public Scratch(Span<byte> stack)
        {
            fixed (byte* start = stack)
            {
                state = (State*)Align(start);
                *state = new State { Next = (byte*)(state + 1), End = start + stack.Length };
            }
        }

        public T* Take<T>(int count)
            where T : unmanaged
        {
            int size = checked(count * sizeof(T));
            byte* start = Align(state->Next);
            if (size <= state->End - start)
            {
                state->Next = start + size;
                return (T*)start;
            }

            // Each block starts with the one before it.
            var block = (IntPtr*)Marshal.AllocHGlobal(checked(Alignment + size));
            *block = state->Blocks;
            state->Blocks = (IntPtr)block;
            return (T*)((byte*)block + Alignment);
        }

        public byte* Copy(string text)
        {
            if ((text ?? throw new ArgumentNullException(nameof(text))).Contains('\0', StringComparison.Ordinal))
            {
                throw new ArgumentException("a text cannot hold a zero character", nameof(text));
            }

            int length = Encoding.UTF8.GetByteCount(text);
            byte* copy = Take<byte>(length + 1);
            copy[Encoding.UTF8.GetBytes(text, new Span<byte>(copy, length))] = 0;
            return copy;
        }

        public Native.Value Copy(Value value) => new Native.Value
        {
            Kind = value.Kind,
            Actor = value.Kind == ValueKind.Actor ? value.Actor : default,
            Num = value.Kind == ValueKind.Num ? value.Num : 0,
            Vec = value.Kind == ValueKind.Vec ? value.Vec : default,
            Text = value.Kind == ValueKind.Text ? Copy(value.Text) : null,
            Flag = value.Kind == ValueKind.Bool && value.Bool ? (byte)1 : (byte)0,
        };

        public Native.Field* Copy(ReadOnlySpan<Field> fields)
        {
            Native.Field* copies = Take<Native.Field>(fields.Length);
            for (int i = 0; i < fields.Length; i++)
            {
                copies[i] = new Native.Field { Name = Copy(fields[i].Name), Value = Copy(fields[i].Value) };
            }

            return copies;
        }

        public void Dispose()
        {
            while (state->Blocks != IntPtr.Zero)
            {
                IntPtr block = state->Blocks;
                state->Blocks = *(IntPtr*)block;
                Marshal.FreeHGlobal(block);
            }
        }

        private static byte* Align(byte* at) => (byte*)(((nuint)at + Alignment - 1) & ~(nuint)(Alignment - 1));

        private struct State
        {
            public byte* Next;
            public byte* End;
            public IntPtr Blocks;
        }
    }
}
