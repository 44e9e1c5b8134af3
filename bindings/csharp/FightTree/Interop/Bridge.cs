#nullable enable
using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace FightTree.Interop
{
    /// <summary>
    /// Takes the C library's callbacks to a <see cref="Host"/>. They are static methods, which is all that code compiled
    /// ahead of time can offer to C, and they find their host through the thread that they come on.
    /// </summary>
    internal sealed unsafe class Bridge
    {
        // C holds pointers to these for as long as the process lives.
        private static readonly CallFunction CallThunk = OnCall;
        private static readonly StopFunction StopThunk = OnStop;
        private static readonly SpawnedFunction SpawnedThunk = OnSpawned;
        private static readonly DespawnedFunction DespawnedThunk = OnDespawned;
        private static readonly CastFunction CastThunk = OnCast;
        private static readonly MoveFunction MoveThunk = OnMove;
        private static readonly ClipFunction ClipThunk = OnClip;
        private static readonly RootFunction RootThunk = OnRoot;
        private static readonly LevelFunction LevelThunk = OnLevel;

        [ThreadStatic]
        private static Bridge? current;

        private readonly Host host;
        private Exception? thrown;

        // Keeps the level that C is about to look at from being collected.
        private Level? found;

        public Bridge(Host host) => this.host = host.Copy();

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void CallFunction(IntPtr user, Native.Call* call);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void StopFunction(IntPtr user, nuint word, uint caller, ulong run);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void SpawnedFunction(IntPtr user, uint actor, byte* type);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate void DespawnedFunction(IntPtr user, uint actor);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte CastFunction(IntPtr user, Vec3* from, Vec3* to, Hit* hit);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate nuint MoveFunction(IntPtr user, Body* bodies, nuint count, double dt, Bump* bumps, nuint room);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate double ClipFunction(IntPtr user, uint actor, byte* clip);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate byte RootFunction(IntPtr user, uint actor, byte* clip, double from, double to, RootMotion* motion);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate IntPtr LevelFunction(IntPtr user, byte* name);

        private static Host Visited => current!.host;

        /// <summary>Comes before each call that may call back.</summary>
        public Visit Enter() => new Visit(this);

        /// <summary>Throws the first thing that a callback threw, or else what a status stands for.</summary>
        public void Check(int status)
        {
            Exception? first = thrown;
            thrown = null;
            if (first != null)
            {
                ExceptionDispatchInfo.Throw(first);
            }

            Native.Check(status);
        }

        public Native.Host Table(Scratch scratch)
        {
            Native.Word* words = scratch.Take<Native.Word>(host.Words.Count);
            for (int i = 0; i < host.Words.Count; i++)
            {
                words[i].Declaration = scratch.Copy(host.Words[i].Declaration);
                words[i].Call = Pointer(host.Words[i].Call, CallThunk);
                words[i].Stop = Pointer(host.Words[i].Stop, StopThunk);
            }

            return new Native.Host
            {
                Words = words,
                WordCount = (nuint)host.Words.Count,
                Spawned = Pointer(host.Spawned, SpawnedThunk),
                Despawned = Pointer(host.Despawned, DespawnedThunk),
                Cast = Pointer(host.World, CastThunk),
                MoveBodies = Pointer(host.World, MoveThunk),
                ClipLength = Pointer(host.Animations, ClipThunk),
                RootMotion = Pointer(host.Animations, RootThunk),
                Level = Pointer(host.FindLevel, LevelThunk),
            };
        }

        private static IntPtr Pointer<T>(object? handler, T thunk)
            where T : Delegate =>
            handler == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(thunk);

        /// <summary>No exception may unwind into C.</summary>
        private static void Keep(Exception exception) => current!.thrown ??= exception;

        [MonoPInvokeCallback(typeof(CallFunction))]
        private static void OnCall(IntPtr user, Native.Call* call)
        {
            try
            {
                Visited.Words[(int)call->Word].Call(new WordCall(call));
            }
            catch (Exception exception)
            {
                Keep(exception);
                new WordCall(call).Fail($"its host threw {exception.GetType().Name}");
            }
        }

        [MonoPInvokeCallback(typeof(StopFunction))]
        private static void OnStop(IntPtr user, nuint word, uint caller, ulong run)
        {
            try
            {
                Visited.Words[(int)word].Stop!(new Actor(caller), run);
            }
            catch (Exception exception)
            {
                Keep(exception);
            }
        }

        [MonoPInvokeCallback(typeof(SpawnedFunction))]
        private static void OnSpawned(IntPtr user, uint actor, byte* type)
        {
            try
            {
                Visited.Spawned!(new Actor(actor), Strings.Read(type));
            }
            catch (Exception exception)
            {
                Keep(exception);
            }
        }

        [MonoPInvokeCallback(typeof(DespawnedFunction))]
        private static void OnDespawned(IntPtr user, uint actor)
        {
            try
            {
                Visited.Despawned!(new Actor(actor));
            }
            catch (Exception exception)
            {
                Keep(exception);
            }
        }

        [MonoPInvokeCallback(typeof(CastFunction))]
        private static byte OnCast(IntPtr user, Vec3* from, Vec3* to, Hit* hit)
        {
            try
            {
                return Visited.World!.Cast(*from, *to, out *hit) ? (byte)1 : (byte)0;
            }
            catch (Exception exception)
            {
                Keep(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(MoveFunction))]
        private static nuint OnMove(IntPtr user, Body* bodies, nuint count, double dt, Bump* bumps, nuint room)
        {
            try
            {
                int met = Visited.World!.MoveBodies(new Span<Body>(bodies, (int)count), dt, new Span<Bump>(bumps, (int)room));
                return (nuint)Math.Max(met, 0);
            }
            catch (Exception exception)
            {
                Keep(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(ClipFunction))]
        private static double OnClip(IntPtr user, uint actor, byte* clip)
        {
            try
            {
                return Visited.Animations!.ClipLength(new Actor(actor), Strings.Read(clip)) ?? -1;
            }
            catch (Exception exception)
            {
                Keep(exception);
                return -1;
            }
        }

        [MonoPInvokeCallback(typeof(RootFunction))]
        private static byte OnRoot(IntPtr user, uint actor, byte* clip, double from, double to, RootMotion* motion)
        {
            try
            {
                RootMotion? moved = Visited.Animations!.RootMotion(new Actor(actor), Strings.Read(clip), from, to);
                *motion = moved.GetValueOrDefault();
                return moved.HasValue ? (byte)1 : (byte)0;
            }
            catch (Exception exception)
            {
                Keep(exception);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(LevelFunction))]
        private static IntPtr OnLevel(IntPtr user, byte* name)
        {
            try
            {
                current!.found = Visited.FindLevel!(Strings.Read(name));
                return current.found?.Handle.DangerousGetHandle() ?? IntPtr.Zero;
            }
            catch (Exception exception)
            {
                Keep(exception);
                return IntPtr.Zero;
            }
        }

        /// <summary>While this lasts, callbacks on this thread go to one bridge.</summary>
        public readonly ref struct Visit
        {
            private readonly Bridge? outer;

            public Visit(Bridge bridge) => (outer, current) = (current, bridge);

            public void Dispose() => current = outer;
        }
    }

    /// <summary>Mono and IL2CPP know a callback by an attribute of this name, wherever it is declared.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => Type = type;

        public Type Type { get; }
    }
}
