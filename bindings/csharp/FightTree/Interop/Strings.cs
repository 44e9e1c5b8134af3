#nullable enable
using System;
using System.Text;

namespace FightTree.Interop
{
    /// <summary>Makes strings of the C library's, and gives the same one again for a text that it has seen lately.</summary>
    internal static unsafe class Strings
    {
        private const int LongestKept = 256;
        private const int Ways = 8;

        // Threads may race for a place: the loser only makes its string again.
        private static readonly string?[] Kept = new string?[1024 * Ways];
        private static uint evictions;

        public static string Read(byte* text)
        {
            uint hash = 2166136261;
            int length = 0;
            for (; text[length] != 0; length++)
            {
                hash = unchecked((hash ^ text[length]) * 16777619);
            }

            if (length > LongestKept)
            {
                return Encoding.UTF8.GetString(text, length);
            }

            Span<char> letters = stackalloc char[LongestKept];
            letters = letters[..Encoding.UTF8.GetChars(new ReadOnlySpan<byte>(text, length), letters)];
            Span<string?> places = Kept.AsSpan((int)((hash >> 8) % (uint)(Kept.Length / Ways)) * Ways, Ways);
            foreach (string? kept in places)
            {
                if (kept != null && letters.SequenceEqual(kept))
                {
                    return kept;
                }
            }

            int free = 0;
            while (free < Ways && places[free] != null)
            {
                free++;
            }

            return places[free < Ways ? free : (int)(unchecked(evictions++) % Ways)] = new string(letters);
        }
    }
}
