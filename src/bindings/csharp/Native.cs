using System;
using System.Runtime.InteropServices;

namespace Populace
{
    /// <summary>populace.h, line for line. Every struct is blittable, and no code is unsafe.</summary>
    static class Native
    {
        const string Library = "populace";
        const CallingConvention C = CallingConvention.Cdecl;

        [StructLayout(LayoutKind.Sequential)]
        public struct Order
        {
            public IntPtr size;
            public ulong spawner;
            public IntPtr name, zone;
            public ulong instance;
            public IntPtr kind, appearance, state, audience;
            public byte restored;
            public long power;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Candidate
        {
            public IntPtr size;
            public ulong spawner, job;
            public IntPtr zone;
            public ulong instance;
            public IntPtr kind;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Event
        {
            public IntPtr size, type, json;
            public ulong seq, spawner;
            public IntPtr name;
            public ulong entity;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Config
        {
            public IntPtr size, world_file, world_text, store, snapshot, snapshot_size, start, events, events_after;
            public IntPtr context, spawn, despawn, place, @event, log;
        }

        [UnmanagedFunctionPointer(C)]
        public delegate ulong SpawnCallback(IntPtr context, [In] ref Order order, ref SpawnPose pose);

        [UnmanagedFunctionPointer(C)]
        public delegate void DespawnCallback(IntPtr context, ulong entity);

        [UnmanagedFunctionPointer(C)]
        public delegate byte PlaceCallback(IntPtr context, [In] ref Candidate candidate, ref SpawnPose pose);

        [UnmanagedFunctionPointer(C)]
        public delegate void EventCallback(IntPtr context, [In] ref Event raised);

        [UnmanagedFunctionPointer(C)]
        public delegate void LogCallback(IntPtr context, int level, IntPtr message);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr populace_error(IntPtr service);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr populace_version();

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_create([In] ref Config config, out IntPtr service);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_destroy(IntPtr service);

        [DllImport(Library, CallingConvention = C)]
        public static extern long populace_now();

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_poll(IntPtr service, long now);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_poll_within(IntPtr service, long now, long microseconds);

        [DllImport(Library, CallingConvention = C)]
        public static extern long populace_next_poll(IntPtr service);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_remove_entity(IntPtr service, ulong entity, byte defeated, byte[] by);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_update_entity(
            IntPtr service, ulong entity, [In] ref SpawnPose pose, byte[] state);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_update_entity(IntPtr service, ulong entity, IntPtr noPose, byte[] state);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_move_player(
            IntPtr service, byte[] player, byte[] zone, ulong instance, [In] ref SpawnPose pose);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_remove_player(IntPtr service, byte[] player);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_command(IntPtr service, byte[] command, out IntPtr result);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_reload(IntPtr service, byte[] worldFile, byte[] worldText, out IntPtr result);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_sync(IntPtr service);

        [DllImport(Library, CallingConvention = C)]
        public static extern int populace_save(IntPtr service, out IntPtr snapshot, out IntPtr size);
    }
}
