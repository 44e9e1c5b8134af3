#nullable enable
using System;

namespace FightTree.Interop
{
    /// <summary>A list whose memory is used again each time that it is filled.</summary>
    internal sealed unsafe class Shelf<T>
    {
        private T[] items = Array.Empty<T>();
        private int used;

        public Shelf<T> Clear()
        {
            used = 0;
            return this;
        }

        /// <summary>Room for more. What was taken before stays where it is.</summary>
        public Memory<T> Take(int count)
        {
            if (used + count > items.Length)
            {
                items = new T[2 * (used + count)];
            }

            used += count;
            return items.AsMemory(used - count, count);
        }

        public Span<T> Fill<TFrom>(TFrom* found, nuint count, Func<TFrom, T> read)
            where TFrom : unmanaged =>
            Fill(found, count, read, static (item, readOne) => readOne(item));

        public Span<T> Fill<TFrom, TWith>(TFrom* found, nuint count, TWith with, Func<TFrom, TWith, T> read)
            where TFrom : unmanaged
        {
            Span<T> room = Clear().Take((int)count).Span;
            for (int i = 0; i < room.Length; i++)
            {
                room[i] = read(found[i], with);
            }

            return room;
        }
    }
}
