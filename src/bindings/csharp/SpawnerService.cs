using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Populace
{
    /// <summary>
    /// populace for a game with a tick loop. It is for one thread at a time, and holds its state file until it is
    /// disposed. A failure is a <see cref="PopulaceException"/>. If a callback throws, the call that ran it
    /// finishes its work and then throws that exception.
    /// </summary>
    public sealed class SpawnerService : IDisposable
    {
        readonly Callbacks callbacks;
        IntPtr service;

        /// <summary>Nothing spawns before the first poll or command.</summary>
        public SpawnerService(IWorld world, ServiceSetup setup)
        {
            if (world == null || setup == null)
                throw new ArgumentNullException(world == null ? nameof(world) : nameof(setup));
            var events = setup.Events == null ? null : string.Join(",", setup.Events);
            using (var pins = new Pins())
            {
                var config = new Native.Config
                {
                    size = (IntPtr)Marshal.SizeOf<Native.Config>(),
                    world_file = pins.Add(Utf8.Encode(setup.WorldFile, nameof(setup.WorldFile))),
                    world_text = pins.Add(Utf8.Encode(setup.WorldText, nameof(setup.WorldText))),
                    store = pins.Add(Utf8.Encode(setup.Store, nameof(setup.Store))),
                    snapshot = pins.Add(setup.Snapshot),
                    snapshot_size = (IntPtr)(setup.Snapshot?.Length ?? 0),
                    start = pins.Add(setup.Start?.ToUnixTimeMilliseconds()),
                    events = pins.Add(Utf8.Encode(events, nameof(setup.Events))),
                    events_after = pins.Add(setup.EventsAfter),
                };
                callbacks = new Callbacks(world, setup, ref config);
                try
                {
                    Check(Native.populace_create(ref config, out service));
                }
                catch
                {
                    if (service != IntPtr.Zero)
                        Native.populace_destroy(service);
                    callbacks.Dispose();
                    throw;
                }
            }
        }

        /// <summary>The C library's release.</summary>
        public static string Version => Utf8.Decode(Native.populace_version());

        /// <summary>The wall time, but it never runs back.</summary>
        public static DateTimeOffset Now => DateTimeOffset.FromUnixTimeMilliseconds(Native.populace_now());

        /// <summary>When a poll is next needed, if ever. Any call may bring it forward.</summary>
        public DateTimeOffset? NextPoll
        {
            get
            {
                var next = Native.populace_next_poll(Handle);
                if (next > DateTimeOffset.MaxValue.ToUnixTimeMilliseconds())
                    return null;
                return DateTimeOffset.FromUnixTimeMilliseconds(next);
            }
        }

        IntPtr Handle => service != IntPtr.Zero ? service : throw new ObjectDisposedException(nameof(SpawnerService));

        /// <summary>Commits what has been reported. It leaves the game's entities alone.</summary>
        public void Dispose()
        {
            if (service == IntPtr.Zero)
                return;
            Check(Native.populace_destroy(service));
            service = IntPtr.Zero;
            callbacks.Dispose();
        }

        /// <summary>Does all that is due, or as much as fits in a budget. Call it on every tick.</summary>
        public void Poll(DateTimeOffset? now = null, TimeSpan? budget = null)
        {
            const long ticksPerMicrosecond = TimeSpan.TicksPerMillisecond / 1000;
            var time = now?.ToUnixTimeMilliseconds() ?? Native.populace_now();
            Check(budget.HasValue
                ? Native.populace_poll_within(Handle, time, budget.Value.Ticks / ticksPerMicrosecond)
                : Native.populace_poll(Handle, time));
        }

        /// <summary>Any entity is gone, owned or not. It was not defeated in a clean-up.</summary>
        public void RemoveEntity(ulong entity, bool defeated = true, string by = null) =>
            Check(Native.populace_remove_entity(Handle, entity, Convert.ToByte(defeated), Utf8.Encode(by, nameof(by))));

        /// <summary>How an entity is to come back after an unload or a restart. The state is any JSON.</summary>
        public void UpdateEntity(ulong entity, SpawnPose? pose = null, string state = null)
        {
            var json = Utf8.Encode(state, nameof(state));
            var given = pose.GetValueOrDefault();
            Check(pose.HasValue
                ? Native.populace_update_entity(Handle, entity, ref given, json)
                : Native.populace_update_entity(Handle, entity, IntPtr.Zero, json));
        }

        /// <summary>Puts a player in the world, or moves them.</summary>
        public void MovePlayer(string player, SpawnPose pose, string zone = null, ulong instance = 0) =>
            Check(Native.populace_move_player(
                Handle, Utf8.Encode(player, nameof(player)), Utf8.Encode(zone, nameof(zone)), instance, ref pose));

        public void RemovePlayer(string player) =>
            Check(Native.populace_remove_player(Handle, Utf8.Encode(player, nameof(player))));

        /// <summary>Runs any command, such as {"do": "set_flag", "flag": "war"}, and answers JSON.</summary>
        public string Command(string json)
        {
            Check(Native.populace_command(Handle, Utf8.Encode(json, nameof(json)), out var result));
            return Utf8.Decode(result);
        }

        /// <summary>Applies a world to what runs, and answers the JSON of "apply_world".</summary>
        public string Reload(string worldFile = null, string worldText = null)
        {
            Check(Native.populace_reload(
                Handle, Utf8.Encode(worldFile, nameof(worldFile)), Utf8.Encode(worldText, nameof(worldText)),
                out var result));
            return Utf8.Decode(result);
        }

        /// <summary>Returns once all that has been reported is committed.</summary>
        public void Sync() => Check(Native.populace_sync(Handle));

        /// <summary>A sync, and then the whole state. The store must be ":memory:".</summary>
        public byte[] Save()
        {
            Check(Native.populace_save(Handle, out var snapshot, out var size));
            var bytes = new byte[size.ToInt32()];
            Marshal.Copy(snapshot, bytes, 0, bytes.Length);
            return bytes;
        }

        void Check(int status)
        {
            callbacks.Rethrow();
            if (status != 0)
                throw new PopulaceException((ErrorCode)status, Utf8.Decode(Native.populace_error(service)));
        }

        /// <summary>Holds arrays and boxed numbers in place while C reads them.</summary>
        sealed class Pins : IDisposable
        {
            readonly List<GCHandle> handles = new List<GCHandle>();

            public IntPtr Add(object value)
            {
                if (value == null)
                    return IntPtr.Zero;
                var handle = GCHandle.Alloc(value, GCHandleType.Pinned);
                handles.Add(handle);
                return handle.AddrOfPinnedObject();
            }

            public void Dispose() => handles.ForEach(handle => handle.Free());
        }
    }
}
