#nullable enable
using System;
using System.Runtime.InteropServices;

namespace FightTree.Interop
{
    // The structs of fighttree.h. A C bool is a byte, which keeps each one blittable.
    internal static unsafe partial class Native
    {
        [StructLayout(LayoutKind.Sequential)]
        public struct Value
        {
            public ValueKind Kind;
            public Actor Actor;
            public double Num;
            public Vec3 Vec;
            public byte* Text;
            public byte Flag;

            public readonly FightTree.Value Read() => Kind switch
            {
                ValueKind.Bool => Flag != 0,
                ValueKind.Num => Num,
                ValueKind.Text => Strings.Read(Text),
                ValueKind.Vec => Vec,
                _ => Actor,
            };
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Field
        {
            public byte* Name;
            public Value Value;

            public static Memory<FightTree.Field> Read(Field* fields, nuint count, Shelf<FightTree.Field> shelf)
            {
                Memory<FightTree.Field> room = shelf.Take((int)count);
                for (int i = 0; i < room.Length; i++)
                {
                    room.Span[i] = new FightTree.Field(Strings.Read(fields[i].Name), fields[i].Value.Read());
                }

                return room;
            }
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct File
        {
            public byte* Name;
            public byte* Text;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Setup
        {
            public ulong Seed;
            public Field* Params;
            public nuint ParamCount;
            public byte* Bot;
            public IntPtr Level;
            public uint Threads;
            public byte StandIns;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Word
        {
            public byte* Declaration;
            public IntPtr Call;
            public IntPtr Stop;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Host
        {
            public IntPtr User;
            public Word* Words;
            public nuint WordCount;
            public IntPtr Spawned;
            public IntPtr Despawned;
            public IntPtr Cast;
            public IntPtr MoveBodies;
            public IntPtr Reach;
            public IntPtr ClipLength;
            public IntPtr RootMotion;
            public IntPtr Level;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Call
        {
            public nuint Word;
            public Value* Arguments;
            public nuint ArgumentCount;
            public ulong Run;
            public Actor Caller;
            public byte IsFirst;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Event
        {
            public byte* Name;
            public Field* Fields;
            public nuint FieldCount;
            public Actor Sender;
            public Actor Receiver;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Log
        {
            public byte* Text;
            public Actor Actor;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Fault
        {
            public byte* Message;
            public byte* File;
            public uint Line;
            public uint Column;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Cue
        {
            public byte* Name;
            public Field* Fields;
            public nuint FieldCount;
            public ulong Id;
            public Actor Actor;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Shot
        {
            public Vec3 Position;
            public Vec3 Velocity;
            public double Radius;
            public byte* Colour;
        }
    }
}
