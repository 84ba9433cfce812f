// The searchable list of spawners, and the list of those in trouble.

const refusedShare = ({ refused, spawned }) => refused / (refused + spawned);
const isOftenRefused = (spawner) => spawner.refused >= 3 && refusedShare(spawner) >= 0.2;
const isInTrouble = (spawner) => spawner.starved || isOftenRefused(spawner);

const TYPE_WORDS = { spawner: null, instance_template: "template", set: "set", boss: "boss" };

function spawnerBadges(spawner) {
  return [
    TYPE_WORDS[spawner.type] && badge(TYPE_WORDS[spawner.type]),
    spawner.starved && badge("starved", "danger"),
    isOftenRefused(spawner) && badge(`${Math.round(100 * refusedShare(spawner))}% refused`, "warning"),
  ];
}

function spawnerRow(spawner, chosen) {
  return element("button.row", { "data-spawner": spawner.id, "aria-current": spawner.id === chosen },
    line(dot(spawnerColour(spawner)), nameText(spawnerWords(spawner)), spawnerBadges(spawner),
      figureText(outOf(spawner.alive, spawner.target))),
    line(aboutText(placeWords(spawner), spawner.kinds.slice(0, 6).map(kindWords).join(", ") || null),
      meter(spawner.alive, spawner.target)));
}

/** Those of the zone on the map; with a search, those of any zone. */
function spawnerRows(world, { place, chosen }) {
  const query = byId("search").value.trim();
  const toRow = (spawner) => spawnerRow(spawner, chosen);
  if (query === "") {
    const isHere = ({ zone, instance, type }) =>
      zone === place.zone && (instance === place.instance || type === "instance_template");
    return someRows(world.spawners.filter(isHere), toRow, "There is no spawner here.");
  }
  const matches = matcherFor(query);
  const textOf = (spawner) =>
    [spawnerWords(spawner), spawner.zone, ...spawner.kinds.flatMap(({ kind, label }) => [kind, label])].join(" ");
  return someRows(world.spawners.filter((spawner) => matches(textOf(spawner))), toRow, "No spawner matches.");
}

function troubleRows(world, { chosen }) {
  const toRow = (spawner) => spawnerRow(spawner, chosen);
  const missing = ({ target, alive }) => target - alive;
  const starved = world.spawners.filter((spawner) => spawner.starved).sort((a, b) => missing(b) - missing(a));
  const refused = world.spawners.filter(isOftenRefused).sort((a, b) => b.refused - a.refused);
  return [
    element("h3", {}, "Starved"),
    someRows(starved, toRow, "No spawner has room that it cannot fill.", 100),
    element("h3", {}, "Often refused"),
    someRows(refused, toRow, "No spawner has had a fifth of its spawns refused.", 100),
  ];
}
