// The lists of bosses, jobs and nodes.

function bossWords(boss) {
  const where = boss.lair ? ` at ${boss.lair}` : "";
  const anchor = boss.lairs.find(({ name }) => name === boss.lair)?.anchor;
  return {
    counting: `Appears${where} in ${counted(boss.days_to_spawn, "day")}`,
    due: `Due${where}`,
    buried: `Waits${where} to be released`,
    active: `In the world${where}`,
    no_anchor: `Due${where}, but its anchor ${anchor ? `${quoted(anchor)} ` : ""}is missing`,
    disabled: "It is disabled, and does not appear",
  }[bossState(boss)];
}

function bossRows({ world, census, choice }) {
  const toRow = (boss) =>
    spawnerButton(census.rowOf(boss.id), choice,
      line(nameText(boss.name), badge(...STATES[bossState(boss)]), figureText(`power ${boss.power}`)),
      element("span.about.whole", {}, bossWords(boss)));
  return someRows(world.bosses, toRow, "There is no boss.");
}

const JOB_TONES = { queued: "plain", running: "warning", completed: "good", failed: "danger", cancelled: "plain" };

function jobRows({ world }) {
  const alive = aliveByJob(world);
  const toRow = (job) =>
    element("button.row", { "data-job": job.job },
      line(nameText(`${job.job}. ${job.town ?? job.garrison}`), badge(job.status, JOB_TONES[job.status]),
        figureText(alive.has(job.job) ? `${grouped(alive.get(job.job))} alive` : "not spawned")),
      aboutText(job.town && job.garrison, zoneWords(job.zone), job.side,
        job.status === "completed" && `placed ${grouped(job.placed)} of ${grouped(job.requested)}`),
      job.error && element("span.about.whole", {}, job.error));
  return someRows(world.jobs, toRow, "No garrison has been generated.", 1000);
}

function nodeRows({ world: { status } }) {
  if (status.nodes.length === 0) {
    return element("div.row", {}, line(nameText("One node"), badge("home", "good")),
      aboutText(`It runs ${counted(status.zones.length, "zone")}, the clock, bosses and jobs.`));
  }
  const placeOf = ({ zone, instance }) => placeWords({ zone, instance: String(instance) });
  return status.nodes.map(({ node, address, home, draining, zones }) =>
    element("div.row", {},
      line(nameText(String(node)), home && badge("home", "good"), draining && badge("draining", "warning"),
        figureText(counted(zones.length, "zone"))),
      aboutText(address),
      element("span.about.whole", {}, zones.slice(0, 30).map(placeOf).join(", "), zones.length > 30 && ", …")));
}
