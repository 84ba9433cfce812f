using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Populace
{
    /// <summary>The game, as populace sees it. Both methods may call the service.</summary>
    public interface IWorld
    {
        /// <summary>
        /// Makes an entity and answers its id, unique among the living, or 0 to decline. If it stands
        /// elsewhere than at <paramref name="pose"/>, change that.
        /// </summary>
        ulong Spawn(SpawnOrder order, ref SpawnPose pose);

        void Despawn(ulong entity);
    }

    /// <summary>Answers whether a spawn may land at a pose, and may move that. It must not call the service.</summary>
    public delegate bool PlacementPolicy(PlacementCandidate candidate, ref SpawnPose pose);

    /// <summary>It needs a <see cref="WorldFile"/> or a <see cref="WorldText"/>. The rest is optional.</summary>
    public sealed class ServiceSetup
    {
        public string WorldFile { get; set; }

        /// <summary>In place of the file's contents.</summary>
        public string WorldText { get; set; }

        /// <summary>A state file, or ":memory:" for a game that calls <see cref="SpawnerService.Save"/>.</summary>
        public string Store { get; set; }

        /// <summary>What <see cref="SpawnerService.Save"/> gave, to go on from.</summary>
        public byte[] Snapshot { get; set; }

        /// <summary>The first reading of a game's own clock; else <see cref="SpawnerService.Now"/>.</summary>
        public DateTimeOffset? Start { get; set; }

        public PlacementPolicy Placement { get; set; }

        /// <summary>It may call the service.</summary>
        public Action<SpawnerEvent> OnEvent { get; set; }

        /// <summary>The types that <see cref="OnEvent"/> gets, such as "removed"; else all.</summary>
        public IEnumerable<string> Events { get; set; }

        /// <summary>With a store: repeats the events after this <see cref="SpawnerEvent.Seq"/>.</summary>
        public ulong? EventsAfter { get; set; }

        /// <summary>Else messages go to standard error. It must not call the service.</summary>
        public Action<LogLevel, string> Log { get; set; }
    }

    /// <summary>populace reasons about X and Z, the ground, and passes the rest on.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SpawnPose
    {
        public double X, Z, Y, Facing;

        public SpawnPose(double x, double z, double y = 0, double facing = 0)
        {
            X = x;
            Z = z;
            Y = y;
            Facing = facing;
        }
    }

    /// <summary>An entity that the game is to make.</summary>
    public sealed class SpawnOrder
    {
        public ulong Spawner { get; set; }

        /// <summary>Of the spawner, set or boss.</summary>
        public string Name { get; set; }

        public string Zone { get; set; }

        /// <summary>0 is the zone itself.</summary>
        public ulong Instance { get; set; }

        public string Kind { get; set; }

        /// <summary>JSON, or null.</summary>
        public string Appearance { get; set; }

        /// <summary>JSON as last reported, or null.</summary>
        public string State { get; set; }

        /// <summary>The only players who should see it, or null.</summary>
        public IReadOnlyList<string> Audience { get; set; }

        /// <summary>It is back as it was left, after an unload or a restart.</summary>
        public bool Restored { get; set; }

        /// <summary>Of a boss; else 0.</summary>
        public long Power { get; set; }
    }

    /// <summary>A spawn that has not happened yet.</summary>
    public sealed class PlacementCandidate
    {
        /// <summary>0 for a garrison unit that is being laid out.</summary>
        public ulong Spawner { get; set; }

        /// <summary>0 except for such a unit.</summary>
        public ulong Job { get; set; }

        public string Zone { get; set; }
        public ulong Instance { get; set; }
        public string Kind { get; set; }
    }

    /// <summary>Any event. The fields that most games need are also given apart, and are 0 or "" if absent.</summary>
    public sealed class SpawnerEvent
    {
        /// <summary>Such as "removed".</summary>
        public string Type { get; set; }

        /// <summary>All of it.</summary>
        public string Json { get; set; }

        public ulong Seq { get; set; }
        public ulong Spawner { get; set; }

        /// <summary>Of the spawner, set, boss or encounter.</summary>
        public string Name { get; set; }

        public ulong Entity { get; set; }
    }

    public enum LogLevel
    {
        Warning = 1,
        Error = 2,
    }

    public enum ErrorCode
    {
        Internal = -1,
        InvalidArgument = 1,
        NotFound = 2,
        NameTaken = 3,
        InactiveInstance = 4,
        LimitExceeded = 5,

        /// <summary>The store has failed; a command may yet take effect.</summary>
        Unavailable = 6,
    }

    public sealed class PopulaceException : Exception
    {
        public PopulaceException(ErrorCode code, string message) : base(message)
        {
            Code = code;
        }

        public ErrorCode Code { get; }
    }
}
