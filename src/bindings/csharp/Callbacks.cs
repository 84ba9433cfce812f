using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Populace
{
    /// <summary>Unity's IL2CPP calls back only into static methods with an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) { }
    }

    /// <summary>Passes C's callbacks on to one game. An exception must not unwind through C, so it is kept.</summary>
    sealed class Callbacks : IDisposable
    {
        // In static fields, so that they are never collected.
        static readonly Native.SpawnCallback spawnCallback = Spawn;
        static readonly Native.DespawnCallback despawnCallback = Despawn;
        static readonly Native.PlaceCallback placeCallback = Place;
        static readonly Native.EventCallback eventCallback = Raise;
        static readonly Native.LogCallback logCallback = Log;

        readonly IWorld world;
        readonly PlacementPolicy placement;
        readonly Action<SpawnerEvent> onEvent;
        readonly Action<LogLevel, string> log;
        GCHandle context;
        int running;
        ExceptionDispatchInfo thrown;

        public Callbacks(IWorld world, ServiceSetup setup, ref Native.Config config)
        {
            this.world = world;
            placement = setup.Placement;
            onEvent = setup.OnEvent;
            log = setup.Log;
            context = GCHandle.Alloc(this);
            config.context = GCHandle.ToIntPtr(context);
            config.spawn = Marshal.GetFunctionPointerForDelegate(spawnCallback);
            config.despawn = Marshal.GetFunctionPointerForDelegate(despawnCallback);
            if (placement != null)
                config.place = Marshal.GetFunctionPointerForDelegate(placeCallback);
            if (onEvent != null)
                config.@event = Marshal.GetFunctionPointerForDelegate(eventCallback);
            if (log != null)
                config.log = Marshal.GetFunctionPointerForDelegate(logCallback);
        }

        public void Dispose() => context.Free();

        /// <summary>Throws the first exception that was kept, once the outermost call has returned.</summary>
        public void Rethrow()
        {
            if (thrown == null || running > 0)
                return;
            var first = thrown;
            thrown = null;
            first.Throw();
        }

        static Callbacks Enter(IntPtr context)
        {
            var self = (Callbacks)GCHandle.FromIntPtr(context).Target;
            ++self.running;
            return self;
        }

        void Keep(Exception exception) => thrown = thrown ?? ExceptionDispatchInfo.Capture(exception);

        [MonoPInvokeCallback(typeof(Native.SpawnCallback))]
        static ulong Spawn(IntPtr context, ref Native.Order order, ref SpawnPose pose)
        {
            var self = Enter(context);
            try
            {
                var given = new SpawnOrder
                {
                    Spawner = order.spawner,
                    Name = Utf8.Decode(order.name),
                    Zone = Utf8.Decode(order.zone),
                    Instance = order.instance,
                    Kind = Utf8.Decode(order.kind),
                    Appearance = Utf8.Decode(order.appearance),
                    State = Utf8.Decode(order.state),
                    Audience = Utf8.DecodeAll(order.audience),
                    Restored = order.restored != 0,
                    Power = order.power,
                };
                return self.world.Spawn(given, ref pose);
            }
            catch (Exception exception) { self.Keep(exception); }
            finally { --self.running; }
            return 0;
        }

        [MonoPInvokeCallback(typeof(Native.DespawnCallback))]
        static void Despawn(IntPtr context, ulong entity)
        {
            var self = Enter(context);
            try { self.world.Despawn(entity); }
            catch (Exception exception) { self.Keep(exception); }
            finally { --self.running; }
        }

        [MonoPInvokeCallback(typeof(Native.PlaceCallback))]
        static byte Place(IntPtr context, ref Native.Candidate candidate, ref SpawnPose pose)
        {
            var self = Enter(context);
            try
            {
                var given = new PlacementCandidate
                {
                    Spawner = candidate.spawner,
                    Job = candidate.job,
                    Zone = Utf8.Decode(candidate.zone),
                    Instance = candidate.instance,
                    Kind = Utf8.Decode(candidate.kind),
                };
                return Convert.ToByte(self.placement(given, ref pose));
            }
            catch (Exception exception) { self.Keep(exception); }
            finally { --self.running; }
            return 0;
        }

        [MonoPInvokeCallback(typeof(Native.EventCallback))]
        static void Raise(IntPtr context, ref Native.Event raised)
        {
            var self = Enter(context);
            try
            {
                self.onEvent(new SpawnerEvent
                {
                    Type = Utf8.Decode(raised.type),
                    Json = Utf8.Decode(raised.json),
                    Seq = raised.seq,
                    Spawner = raised.spawner,
                    Name = Utf8.Decode(raised.name),
                    Entity = raised.entity,
                });
            }
            catch (Exception exception) { self.Keep(exception); }
            finally { --self.running; }
        }

        [MonoPInvokeCallback(typeof(Native.LogCallback))]
        static void Log(IntPtr context, int level, IntPtr message)
        {
            var self = Enter(context);
            try { self.log((LogLevel)level, Utf8.Decode(message)); }
            catch (Exception exception) { self.Keep(exception); }
            finally { --self.running; }
        }
    }
}
