// The searchable list of spawners, and the list of those in trouble.

const refusedShare = ({ refused, spawned }) => refused / (refused + spawned);
const isOftenRefused = (row) => row.refused >= 3 && refusedShare(row) >= 0.2;
const isStarved = ({ state }) => ["starved", "refused", "no_anchor"].includes(state);

const stateBadge = ({ state }) => state in STATES && badge(...STATES[state]);

function spawnerBadges(row) {
  return [
    TYPE_WORDS[row.type] && badge(TYPE_WORDS[row.type]),
    row.state !== "full" && stateBadge(row),
    isOftenRefused(row) && row.state !== "refused" && badge(`${Math.round(100 * refusedShare(row))}% refused`, "warning"),
  ];
}

/** A button that chooses the spawner in the row's place. */
function spawnerButton(row, { place, chosen }, ...children) {
  const isCurrent = row.id === chosen && (!isTemplate(row) || row.instance === place.instance);
  return element("button.row", { "data-spawner": row.id, "data-zone": row.zone, "data-instance": row.instance, "aria-current": isCurrent },
    ...children);
}

const jobsById = (world) => new Map(world.jobs.map((job) => [job.job, job]));

function spawnerRow(row, choice, jobs) {
  return spawnerButton(row, choice,
    line(dot(spawnerColour(row)), nameText(spawnerWords(row)), spawnerBadges(row),
      row.type !== "encounter" && figureText(outOf(row.alive, row.target))),
    line(aboutText(placeWords(row), jobs.get(jobOf(row))?.town, row.kinds.slice(0, 6).map(kindWords).join(", ") || null),
      meter(row.alive, row.target)));
}

const SPAWNER_ORDERS = {
  shortfall: (a, b) => shortfall(b) - shortfall(a),
  name: (a, b) => compareNames(spawnerWords(a), spawnerWords(b)),
};

/** A template's own row stands only for want of an instance. */
const isRedundant = (row) => isTemplate(row) && row.instance === "0" && row.copies.length > 0;

function matchingRows(census, jobs, query) {
  const matches = matcherFor(query);
  const textOf = (row) => {
    const { town, garrison, side } = jobs.get(jobOf(row)) ?? {};
    const kinds = row.kinds.flatMap(({ kind, label }) => [kind, label]);
    return [spawnerWords(row), row.zone, ...kinds, ...row.tags, row.cap, town, garrison, side].join(" ");
  };
  return census.rows.filter((row) => !isRedundant(row) && matches(textOf(row)));
}

/** Those of the place on the map; with a search, those of any. */
function spawnerRows({ world, census, choice }) {
  const query = byId("search").value.trim();
  const jobs = jobsById(world);
  const rows = query ? matchingRows(census, jobs, query) : (census.place(choice.place)?.rows ?? []);
  const sorted = inHeldOrder(byId("rows"), rows.toSorted(SPAWNER_ORDERS[byId("spawner-order").value]),
    ({ id, instance }) => `${id} ${instance}`, ({ spawner, instance }) => `${spawner} ${instance}`);
  return someRows(sorted, (row) => spawnerRow(row, choice, jobs), query ? "No spawner matches." : "There is no spawner here.");
}

/** Refusals are counted for all of a template's instances together, so it is listed once. */
const oftenRefused = ({ rows }) => [...new Map(rows.filter(isOftenRefused).map((row) => [row.id, row])).values()];

const troubleCount = ({ census }) => new Set([...census.rows.filter(isStarved), ...oftenRefused(census)]).size;

function troubleRows({ world, census, choice }) {
  const jobs = jobsById(world);
  const toRow = (row) => spawnerRow(row, choice, jobs);
  return [
    element("h3", {}, "Starved"),
    someRows(census.rows.filter(isStarved).sort(SPAWNER_ORDERS.shortfall), toRow, "No spawner has room that it cannot fill.", 100),
    element("h3", {}, "Often refused"),
    someRows(oftenRefused(census).sort((a, b) => b.refused - a.refused), toRow, "No spawner has had a fifth of its spawns refused.", 100),
  ];
}
