// Game WORLD_FILE STATE_FILE: a hunter slays one wolf and wounds the others. Run it again, and the
// dead wolf is still gone, and the others are back with their wounds.

using System;
using System.Collections.Generic;
using System.Linq;
using Populace;

sealed class Game : IWorld
{
    readonly SortedSet<ulong> wolves = new SortedSet<ulong>();
    ulong lastId;

    public ulong Spawn(SpawnOrder order, ref SpawnPose pose)
    {
        Console.WriteLine($"A {order.Kind} appears at {pose.X:F0}, {pose.Z:F0}: {order.State ?? "unhurt"}");
        wolves.Add(++lastId);
        return lastId;
    }

    public void Despawn(ulong entity) => wolves.Remove(entity);

    static void Main(string[] args)
    {
        var game = new Game();
        var setup = new ServiceSetup
        {
            WorldFile = args[0],
            Store = args[1],
            Events = new[] { "removed" },
            OnEvent = removed => Console.WriteLine($"One of the {removed.Name} is slain"),
        };
        using (var spawners = new SpawnerService(game, setup))
        {
            spawners.Poll();  // as on every tick

            spawners.RemoveEntity(game.wolves.Min, by: "hunter");
            foreach (var wolf in game.wolves.Skip(1))
                spawners.UpdateEntity(wolf, state: "{\"hp\": 40}");
            spawners.Poll();
        }
    }
}
