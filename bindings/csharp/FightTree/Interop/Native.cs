#nullable enable
using System;
using System.Runtime.InteropServices;

namespace FightTree.Interop
{
    /// <summary>The functions of fighttree.h.</summary>
    internal static unsafe partial class Native
    {
#if (UNITY_IOS || UNITY_TVOS) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "fighttree_c";
#endif
        private const CallingConvention Cdecl = CallingConvention.Cdecl;
        private const uint AbiVersion = 1;

        /// <summary>Throws what a status stands for.</summary>
        public static void Check(int status)
        {
            if (status != 0)
            {
                throw new FightException((FightError)status, Marshal.PtrToStringUTF8(ft_last_error()));
            }
        }

        /// <summary>Comes before the first handle of any kind is made.</summary>
        public static void CheckVersion()
        {
            if (ft_abi_version() != AbiVersion)
            {
                throw new FightException(FightError.Feature, $"{Library} is of version {ft_abi_version()}, not {AbiVersion}");
            }
        }

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_program_compile(File* files, nuint count, uint tickRate, out IntPtr program);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_program_load(byte* bytes, nuint size, out IntPtr program);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_program_warnings(Handle program, out byte* warnings);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_program_tick_rate(Handle program, out uint tickRate);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_program_free(IntPtr program);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_call_answer(Call* call, Value value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_call_finish(Call* call);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_call_fail(Call* call, byte* reason);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_call_send(Call* call, byte* name, uint to, Field* fields, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_call_random(Call* call, out double number);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_new(Handle program, Setup* setup, Host* host, out IntPtr game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_free(IntPtr game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_tick(Handle game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_spawn(Handle game, byte* type, Field* given, nuint count, out Actor actor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_despawn(Handle game, uint actor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_set(Handle game, uint owner, byte* name, Value value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_send(Handle game, byte* name, uint from, uint to, Field* fields, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_ticks(Handle game, out long ticks);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_get(Handle game, uint owner, byte* name, out Value value);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_actors(Handle game, out Actor* actors, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_actor_type(Handle game, uint actor, out byte* name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_nodes(Handle game, uint actor, out IntPtr* paths, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_events(Handle game, out Event* events, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_logs(Handle game, out Log* logs, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_faults(Handle game, out Fault* faults, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_hash(Handle game, out ulong hash);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_snapshot(Handle game, out IntPtr snapshot);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_snapshot_into(Handle game, Handle snapshot);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_restore(Handle game, Handle snapshot);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_snapshot_free(IntPtr snapshot);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_save(Handle game, out byte* bytes, out nuint size);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_load(Handle program, Setup* setup, Host* host, byte* bytes, nuint size, out IntPtr game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_reload(Handle game, Handle program);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_attach_gym(Handle game, byte* folder, out byte* address);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_losses(Handle game, out IntPtr* losses, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_new(byte* path, out IntPtr builder);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_triangles(Handle builder, Vec3* vertices, nuint count, int* indices, nuint indexCount);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_walkable(Handle builder, double slope, double step, double height);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_tiles(Handle builder, Vec2 origin, double size, nuint columns, byte* tiles, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_wall(Handle builder, Vec2* outline, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_marker(Handle builder, byte* name, byte* group, Vec3 position);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_zone(Handle builder, byte* name, Vec2* outline, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_rail(Handle builder, byte* name, Vec3* points, nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_build(Handle builder, byte sandbox, out IntPtr level);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_builder_free(IntPtr builder);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_level_free(IntPtr level);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_set_button(Handle game, uint seat, byte* name, byte down);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_set_stick(Handle game, uint seat, byte* name, Vec2 tilt);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_seated(Handle game, uint seat, out Actor actor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_place(Handle game, uint actor, Vec3 position, Vec3 facing);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_body(Handle game, uint actor, out Body body);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_bodies(Handle game, out Body* bodies, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_cues(Handle game, out Cue* cues, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_lasting_cues(Handle game, out Cue* cues, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_look(Handle game, uint actor, out Cue* look);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_shots(Handle game, out Shot* shots, out nuint count);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_outcome(Handle game, out Outcome outcome);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_level_name(Handle game, out byte* name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int ft_game_set_level(Handle game, Handle level);

        [DllImport(Library, CallingConvention = Cdecl)]
        private static extern uint ft_abi_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        private static extern IntPtr ft_last_error();
    }
}
