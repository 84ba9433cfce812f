// The parts of a spawner's detail that only a running service has.

const actionButton = (action, words, data = {}) => element("button", { "data-action": action, ...data }, words);

function spawnerActions(row, { paused }) {
  const isInPlace = !isTemplate(row) || row.instance !== "0";
  return element("div.actions", {},
    actionButton("spawn_now", "Spawn now"),
    paused ? actionButton("resume", "Resume") : actionButton("pause", "Pause"),
    actionButton("pause_and_despawn", "Pause and despawn"),
    isInPlace && actionButton("reset", "Reset"));
}

/** The one that was picked on the map comes first. */
function entityList({ view, row, choice }) {
  const entities = view.herds.filter(({ spawner }) => spawner === row.id)
    .flatMap(({ kind, at, ids }) => ids.map((id, index) => ({ id, kind, x: at[index][0], z: at[index][1] })))
    .sort((a, b) => (b.id === choice.entity) - (a.id === choice.entity));
  const toLine = (entity) => element("p.line", { "aria-current": entity.id === choice.entity },
    nameText(kindWords(entity)), entity.id, figureText(measuredSpotWords(entity)), actionButton("despawn", "Despawn", { "data-entity": entity.id }));
  return entities.length > 0 && element("section.entities", {}, element("h3", {}, "Entities"), someRows(entities, toLine, "", 8));
}

function historyEntry(line) {
  const { t, event, kind, restored, defeated, by, reason } = JSON.parse(line);
  const entity = /"entity":(\d+)/.exec(line)[1]; // which may not fit a number
  const what = {
    spawned: restored ? "came back" : "spawned",
    removed: `was ${defeated ? "defeated" : "removed"}${by ? ` by ${by}` : ""}`,
    despawned: `was despawned (${reason?.replaceAll("_", " ")})`,
  }[event];
  return element("p", {}, element("time.quiet", {}, new Date(1000 * t).toLocaleString("en-GB")), ` ${kindWords({ kind })} ${entity} ${what}`);
}

function historyList(row, history) {
  const whenEmpty = row.type === "boss" ? "Nothing has happened yet." : "No events are kept. The field “history” says how many to keep.";
  return row.target > 0 && row.type !== "set" &&
    element("section.history", {}, element("h3", {}, "History"), someRows(history.toReversed(), historyEntry, whenEmpty, 1000));
}
