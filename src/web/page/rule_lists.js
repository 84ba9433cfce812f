// The lists of encounters, caps, flags and schedules.

const ENCOUNTER_TONES = { idle: "plain", running: "danger", cleared: "good", failed: "warning" };

/** By the sets of its waves while there are any, and else by its newest event. */
function encounterStatus({ id, waves, state, wave, instance }, census) {
  const { name, zone } = census.rowOf(id);
  const where = (place) => (place.instance === "0" ? "" : ` in ${placeWords(place)}`);
  const outOfWaves = waves > 0 ? ` of ${grouped(waves)}` : "";
  const sets = census.rows.filter((row) => row.type === "set" && row.zone === zone && row.name.replace(/\/\d+$/, "") === name && row.name !== name);
  if (sets.length > 0) {
    const words = (set) => `Wave ${set.name.slice(name.length + 1)}${outOfWaves}${where(set)}: ${grouped(set.alive)} alive.`;
    return { state: "running", words: sets.slice(0, 10).map(words).join(" ") };
  }
  const place = { zone, instance };
  if (state === "idle" || (state === "running" && !census.place(place))) return { state: "idle", words: "No wave is running." };
  const words = { running: `Past wave ${wave}${outOfWaves}`, cleared: "Last cleared", failed: `Last failed at wave ${wave}${outOfWaves}` };
  return { state, words: `${words[state]}${where(place)}.` };
}

function encounterRows({ world, census, choice }) {
  const toRow = (encounter) => {
    const row = census.rowOf(encounter.id);
    const { state, words } = encounterStatus(encounter, census);
    return spawnerButton(row, choice, line(nameText(row.name), badge(state, ENCOUNTER_TONES[state]), figureText(zoneWords(row.zone))),
      element("span.about.whole", {}, words));
  };
  return someRows(world.encounters, toRow, "There is no encounter.");
}

/** For each cap, how many entities are under it in each place. */
function capUse({ rows }) {
  const use = new Map();
  for (const row of rows.filter(({ cap, target }) => cap !== undefined && target > 0)) {
    if (!use.has(row.cap)) use.set(row.cap, new Map());
    const places = use.get(row.cap);
    places.set(placeWords(row), (places.get(placeWords(row)) ?? 0) + row.alive);
  }
  return use;
}

function capRows({ world, census }) {
  const use = capUse(census);
  const toRow = ({ name, max }) => {
    const places = [...(use.get(name) ?? [])].sort((a, b) => b[1] - a[1]);
    return element("div.row", {},
      line(nameText(name), places[0]?.[1] >= max && badge("reached", "warning"), figureText(`at most ${grouped(max)}`)),
      element("span.about.whole", {}, listed(places.map(([place, alive]) => `${grouped(alive)} in ${place}`)) || "No spawner is under it."));
  };
  return someRows(world.caps, toRow, "There is no cap.");
}

function scheduleRow({ flag, value, next_change: next }, world) {
  const isOverridden = value !== world.flags.includes(flag);
  return element("div.row", {},
    line(nameText(flag), badge(value ? "on" : "off", value ? "good" : "plain"), isOverridden && badge("overridden", "warning")),
    aboutText(next ? `${value ? "Ends" : "Begins"} ${next.replace("T", " ").replace(/(:00)?Z$/, " UTC")}` : "It will not change again"));
}

function flagRows({ world, view, choice }) {
  const toRow = (flag) => element("div.row", {}, line(nameText(flag)));
  return [
    world.schedules.length > 0 && [element("h3", {}, "Schedules"), ...someRows(world.schedules, (one) => scheduleRow(one, world))],
    element("h3", {}, "Set for the world"),
    someRows(world.flags, toRow, "None."),
    view?.flags && [element("h3", {}, `Set in ${placeWords(choice.place)}`), ...someRows(view.flags, toRow, "None.")],
  ];
}
