/** Gathers all that the map shows of one place. `world` and `view` are null where there is none. */
function sceneOf({ world, view, choice: { place, chosen } }, { outline, terrain }) {
  const spawners = new Map(world?.spawners.map((spawner) => [spawner.id, spawner]));
  // A running service is read in several requests, between which a spawner may come or go.
  const isListed = (thing) => spawners.has(thing.spawner);
  const herds = view?.herds.filter(isListed) ?? [];
  const populated = new Set(herds.map((herd) => herd.spawner));
  const isTheZoneItself = world && place.instance === "0";
  return {
    ...place,
    outline,
    terrain,
    chosen,
    spawners,
    herds,
    kinds: kindsAmong(herds, spawners),
    // Of two that lie on each other, the one with entities is named and picked.
    areas: view?.areas.filter(isListed).sort((a, b) => populated.has(b.spawner) - populated.has(a.spawner)) ?? [],
    players: view?.players ?? [],
    partial: view?.partial ?? false,
    lairs: isTheZoneItself ? lairsIn(place.zone, world.bosses) : [],
    jobs: isTheZoneItself ? standingJobs(world).filter((job) => job.zone === place.zone) : [],
  };
}

function kindsAmong(herds, spawners) {
  const kinds = new Map();
  for (const { spawner, kind, at } of herds) {
    if (!kinds.has(kind)) {
      const named = spawners.get(spawner).kinds.find((known) => known.kind === kind);
      kinds.set(kind, { kind, words: kindWords(named ?? { kind }), count: 0 });
    }
    kinds.get(kind).count += at.length;
  }
  return kinds;
}

const isAnchorMissing = (boss, lair) => lair.name === boss.lair && bossState(boss) === "no_anchor";

function lairsIn(zone, bosses) {
  return bosses.flatMap((boss) =>
    boss.lairs
      .filter((lair) => lair.zone === zone && lair.at && !isAnchorMissing(boss, lair))
      .map((lair) => ({ spawner: boss.id, at: lair.at, words: `${boss.name}'s lair`, isNext: lair.name === boss.lair })));
}

/** For each job whose groups are spawned, how many of its units live. */
function aliveByJob(world) {
  const alive = new Map();
  for (const spawner of world.spawners) {
    const job = jobOf(spawner);
    if (job) alive.set(job, (alive.get(job) ?? 0) + spawner.alive);
  }
  return alive;
}

function standingJobs(world) {
  const alive = aliveByJob(world);
  return world.jobs.filter((job) => alive.has(job.job));
}
