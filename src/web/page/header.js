// The clock and the totals.

function showHeader({ world, census }, { night, elapsed }) {
  const clock = world?.clock;
  fill(byId("clock"),
    clock && [
      element("strong", {}, `${capitalised(clock.weekday)} ${clock.time}`),
      clock.phase !== "" && badge(clock.phase, clock.phase === night ? "night" : "warning"),
      element("span.quiet", {}, `day ${grouped(clock.day)}`),
      clock.speed !== 1 && badge(clock.speed === 0 ? "paused" : `speed ${grouped(clock.speed)}`),
    ]);
  fill(byId("elapsed"), elapsed !== undefined && `${durationWords(elapsed)} into the run`);
  fill(byId("totals"), world && totals(world, census).map(([label, value]) => labelledFigure(label, value)));
}

/** Spawners and their target are counted as `simulate` counts them; what else the chart counts follows a plus. */
function totals({ status: { zones }, spawners, released }, census) {
  const total = (field) => sumOf(zones, (zone) => zone[field]);
  const target = sumOf(census.rows.filter(isPlainOrTemplate), (row) => row.target);
  const others = sumOf(census.rows, (row) => row.target) - target;
  return [
    ["alive", grouped(total("alive"))],
    released > 0 && ["released to the game", grouped(released)],
    others > 0 ? ["target + bosses, sets", `${grouped(target)} + ${grouped(others)}`] : ["target", grouped(target)],
    ["spawners", grouped(spawners.filter(isPlainOrTemplate).length)],
    ["zones", grouped(census.zones.length)],
    ["players", grouped(total("players"))],
  ].filter(Boolean);
}
