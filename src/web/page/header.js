// The clock, the totals and the notice under them.

function showHeader({ world, night, elapsed }) {
  const clock = world?.clock;
  fill(byId("clock"),
    clock && [
      element("strong", {}, `${capitalised(clock.weekday)} ${clock.time}`),
      clock.phase !== "" && badge(clock.phase, clock.phase === night ? "night" : "warning"),
      element("span.quiet", {}, `day ${grouped(clock.day)}`),
      clock.speed !== 1 && badge(clock.speed === 0 ? "paused" : `speed ${grouped(clock.speed)}`),
    ],
    elapsed !== undefined && element("span.quiet", { id: "elapsed" }, `${durationWords(elapsed)} into the run`));
  const zones = world?.status.zones ?? [];
  const total = (field) => zones.reduce((sum, zone) => sum + zone[field], 0);
  fill(byId("totals"), world && [
    labelledFigure("alive / target", outOf(total("alive"), total("target"))),
    labelledFigure("spawners", grouped(total("spawners"))),
    labelledFigure("zones", grouped(zones.length)),
    labelledFigure("players", grouped(total("players"))),
  ]);
  showNotice(noticeFor(world));
}

function noticeFor(world) {
  if (!world) return "The service is down at this time.";
  const { zones, store_error } = world.status;
  if (store_error) return `The store fails: ${store_error}`;
  const unattached = zones.filter((zone) => !zone.attached && zone.spawners > 0).length;
  return unattached > 0 ? `No world is attached to ${counted(unattached, "zone")}, so nothing spawns there.` : "";
}

function showNotice(text) {
  byId("notice").hidden = !text;
  fill(byId("notice"), text);
}
