#nullable enable
using System;
using System.Runtime.InteropServices;

namespace FightTree.Interop
{
    /// <summary>Owns one of the C library's handles.</summary>
    internal sealed class Handle : SafeHandle
    {
        private readonly Func<IntPtr, int> free;

        public Handle(IntPtr owned, Func<IntPtr, int> free)
            : base(IntPtr.Zero, true)
        {
            this.free = free;
            SetHandle(owned);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => free(handle) == 0;
    }

    /// <summary>Keeps a handle from being freed, by a finalizer or another thread, while its memory is read.</summary>
    internal readonly ref struct Hold
    {
        private readonly Handle handle;

        public Hold(Handle handle)
        {
            bool isHeld = false;
            handle.DangerousAddRef(ref isHeld);
            this.handle = handle;
        }

        public void Dispose() => handle.DangerousRelease();
    }
}
