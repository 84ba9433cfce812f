using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;
using Populace;

/// <summary>Each public method that begins with Test runs on a game of its own.</summary>
sealed class BindingTest : IWorld
{
    readonly ServiceSetup setup = new ServiceSetup
    {
        WorldText = Json("{'populations': [{'name': 'wolves', 'count': 3, 'respawn_seconds': 1}]}"),
        Start = At(0),
    };
    readonly List<SpawnOrder> orders = new List<SpawnOrder>();
    readonly List<SpawnPose> poses = new List<SpawnPose>();
    readonly List<SpawnerEvent> events = new List<SpawnerEvent>();
    readonly List<ulong> despawned = new List<ulong>();
    ulong lastId;
    Action onSpawn;

    public ulong Spawn(SpawnOrder order, ref SpawnPose pose)
    {
        onSpawn?.Invoke();
        orders.Add(order);
        poses.Add(pose);
        pose.Y += 100;
        return ++lastId;
    }

    public void Despawn(ulong entity) => despawned.Add(entity);

    public void TestOrdersAndPlayers()
    {
        setup.WorldText = Json(@"{
            'populations': [{'name': 'Geist', 'zone': 'Höhle', 'kind': 'ghost', 'count': 1, 'instance_template': true,
                             'appearance': ['👻'], 'when': {'player_flags': ['cursed']}}],
            'bosses': [{'name': 'wyrm', 'first_days': 0, 'lairs': [{'name': 'pit', 'zone': 'mine', 'x': 1, 'z': 2}]}]}");
        using (var spawners = new SpawnerService(this, setup))
        {
            spawners.Command(Json("{'do': 'activate_instance', 'zone': 'Höhle', 'instance': 7}"));
            spawners.Command(Json("{'do': 'set_flag', 'flag': 'cursed', 'player': 'Zoë'}"));
            spawners.MovePlayer("Zoë", new SpawnPose(0, 0), "Höhle", 7);
            spawners.Poll(At(1));
            SpawnOrder boss = orders[0], ghost = orders[1];
            Expect($"{boss.Name} {boss.Power} {boss.Restored} {poses[0].X} {poses[0].Z}", "wyrm 1 False 1 2");
            Expect(boss.Appearance ?? boss.State ?? (object)boss.Audience, null);
            Expect($"{ghost.Spawner} {ghost.Zone} {ghost.Instance} {ghost.Kind} {ghost.Appearance} {ghost.Audience.Single()}",
                   Json("1 Höhle 7 ghost ['👻'] Zoë"));
            spawners.RemovePlayer("Zoë");
            spawners.Poll(At(2));
            Expect(despawned.Single(), 2UL);
        }
    }

    public void TestCallbacksMayRefuseAndMoveWhileTheCollectorRuns()
    {
        var candidates = 0;
        lastId = ulong.MaxValue - 1;
        setup.WorldText = Json("{'populations': [{'name': 'a', 'zone': 'z', 'kind': 'k', 'count': 1}]}");
        setup.OnEvent = events.Add;
        setup.Placement = (PlacementCandidate candidate, ref SpawnPose pose) =>
        {
            GC.Collect();
            Expect($"{candidate.Spawner} {candidate.Job} {candidate.Zone} {candidate.Instance} {candidate.Kind}", "1 0 z 0 k");
            pose = new SpawnPose(1, 2, 3, 4);
            return ++candidates > 1;
        };
        using (var spawners = new SpawnerService(this, setup))
            Task.Run(() => spawners.Poll(At(60000))).Wait();
        Expect(string.Join(" ", events.Select(raised => raised.Type)), "placement_refused spawned");
        Expect($"{events[1].Seq} {events[1].Spawner} {events[1].Name} {events[1].Entity}", $"2 1 a {ulong.MaxValue}");
        ExpectWords(events[1].Json, Json("'x':1,'z':2,'y':103,'facing':4"));
    }

    public void TestASnapshotBringsEntitiesBackAndRepeatsEvents()
    {
        setup.Store = ":memory:";
        using (var spawners = new SpawnerService(this, setup))
        {
            spawners.Poll(At(0));
            spawners.RemoveEntity(1);
            spawners.RemoveEntity(2, defeated: false, by: "ann");
            spawners.UpdateEntity(3, new SpawnPose(5, 6, facing: 8));
            spawners.UpdateEntity(3, state: "40");
            spawners.Sync();
            setup.Snapshot = spawners.Save();
        }
        setup.Events = new[] { "removed", "released" };
        setup.EventsAfter = 0;
        setup.OnEvent = events.Add;
        using (var spawners = new SpawnerService(this, setup))
        {
            spawners.Poll(At(999), TimeSpan.MaxValue);
            Expect($"{orders.Count} {orders[3].Restored} {orders[3].State} {poses[3].X} {poses[3].Facing}", "4 True 40 5 8");
            Expect(events.Count, 2);
            ExpectWords(events[0].Json, Json("'defeated':true"));
            ExpectWords(events[1].Json, Json("'defeated':false,'kind':'','by':'ann'"));
            Expect(spawners.NextPoll, At(1000));
        }
    }

    public void TestAReloadAnswersAndLogs()
    {
        string logged = null;
        setup.Log = (level, message) => logged = $"{level}: {message}";
        using (var spawners = new SpawnerService(this, setup))
            ExpectWords(spawners.Reload(worldText: Json("{'tick_seconds': 1}")), Json("'removed':1"));
        Expect(logged, "Warning: these take effect only at a restart: tick_seconds");
    }

    public void TestMistakesAreNamed()
    {
        var spawners = new SpawnerService(this, setup);
        var missing = Thrown<PopulaceException>(() => spawners.Command(Json("{'do': 'explain', 'spawner': 'Bär'}")));
        Expect(missing.Code, ErrorCode.NotFound);
        ExpectWords(missing.Message, "Bär");
        Expect(Thrown<ArgumentException>(() => spawners.RemovePlayer("ann\0bob")).ParamName, "player");
        Expect(Thrown<PopulaceException>(() => spawners.RemovePlayer(null)).Message, "player: is required");
        spawners.Dispose();
        spawners.Dispose();
        Thrown<ObjectDisposedException>(() => spawners.Poll());

        setup.Snapshot = new byte[0];
        ExpectWords(Thrown<PopulaceException>(() => new SpawnerService(this, setup)).Message, "snapshot");
    }

    public void TestACallbacksExceptionLeavesTheOutermostCallAndLosesNothingElse()
    {
        var mishap = new InvalidOperationException();
        using (var spawners = new SpawnerService(this, setup))
        {
            onSpawn = () =>
            {
                onSpawn = () => ExpectWords(Thrown<PopulaceException>(spawners.Dispose).Message, "must not destroy");
                throw mishap;
            };
            Expect(Thrown<InvalidOperationException>(() => spawners.Poll(At(0))), mishap);
            ExpectWords(mishap.StackTrace, "BindingTest.Spawn");
            Expect(orders.Count, 2);
            spawners.Poll(At(60000));
            Expect(orders.Count, 3);
        }
    }

    static DateTimeOffset At(long milliseconds) => DateTimeOffset.FromUnixTimeMilliseconds(milliseconds);

    static string Json(string text) => text.Replace('\'', '"');

    static void Expect(object given, object wanted)
    {
        if (!Equals(given, wanted))
            throw new Exception($"expected {wanted}, but got {given}");
    }

    static void ExpectWords(string text, string words)
    {
        if (!text.Contains(words))
            throw new Exception($"expected {words} in {text}");
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T exception) { return exception; }
        throw new Exception($"expected {typeof(T)}");
    }

    static void Main()
    {
        var tests = typeof(BindingTest).GetTypeInfo().DeclaredMethods.Where(method => method.Name.StartsWith("Test")).ToList();
        tests.ForEach(test => test.Invoke(new BindingTest(), null));
        Console.WriteLine($"{tests.Count} passed");
    }
}
