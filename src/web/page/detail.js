// The chosen spawner, with its answer to `explain`.

const canBeExplained = ({ type }) => type === "spawner" || type === "instance_template";

function showDetail(spawner, { world, explanation, instance }) {
  byId("detail").hidden = !spawner;
  if (!spawner) return;
  const boss = world.bosses.find(({ id }) => id === spawner.id);
  const figures = [
    ["alive", explanation ? outOf(explanation.alive, spawner.count) : outOf(spawner.alive, spawner.target)],
    ...["waiting", "remembered", "spent"].filter((name) => explanation?.[name]).map((name) => [name, grouped(explanation[name])]),
    ["spawned", grouped(spawner.spawned)],
    ["refused", grouped(spawner.refused)],
  ];
  fill(byId("detail"),
    line(element("h2", {}, spawnerWords(spawner)), explanation && postureBadge(explanation),
      element("button", { "aria-label": "Close" }, "×")),
    element("p.quiet", {}, present([placeWords({ zone: spawner.zone, instance }), spawner.kinds.map(kindWords).join(", ") || null]).join(" · ")),
    element("dl", {}, figures.map(([label, value]) => labelledFigure(label, value))),
    boss && element("p", {}, `${bossWords(boss)}, with power ${boss.power}.`),
    spawner.type === "set" && element("p", {}, "A set spawns at its pace, and never respawns."),
    explanation && explanationWords(explanation));
}

function postureBadge({ open, loaded }) {
  if (!open) return badge("closed", "warning");
  return loaded ? badge("open", "good") : badge("not loaded", "warning");
}

function explanationWords({ reasons, next_spawn_seconds: wait }) {
  return [
    wait != null && element("p", {}, `The next spawn is in ${durationWords(wait)}.`),
    reasons.length > 0
      ? element("ul", {}, reasons.map((reason) => element("li", {}, reason)))
      : element("p", {}, "Nothing holds it back."),
  ];
}
