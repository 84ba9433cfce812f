// The list of zones, each with its open instances.

/** Those that run, and those that are only declared. */
function zonesOf(world, scenery) {
  const zones = new Map(scenery.zones.map(({ name }) => [name, { zone: name, alive: 0, target: 0 }]));
  for (const status of world?.status.zones ?? []) zones.set(status.zone, status);
  return [...zones.values()].sort((a, b) => (a.zone < b.zone ? -1 : 1));
}

const busiestZone = (zones) => zones.toSorted((a, b) => b.alive - a.alive || b.target - a.target)[0]?.zone ?? "";

function showZones(zones, world, current) {
  const instances = new Map(zones.map(({ zone }) => [zone, []]));
  for (const place of world?.instances ?? []) instances.get(place.zone)?.push(place);
  const matches = matcherFor(byId("zone-search").value);
  const places = zones
    .flatMap((zone) => [{ ...zone, instance: "0" }, ...instances.get(zone.zone)])
    .filter((place) => matches(placeWords(place)));
  fill(byId("zones"), someRows(places, (place) => zoneRow(place, current), "No zone matches.", 500));
}

function zoneRow({ zone, instance, alive, target }, current) {
  const attributes = {
    "data-zone": zone,
    "data-instance": instance,
    "aria-current": zone === current.zone && instance === current.instance,
  };
  return instance === "0"
    ? element("button.row", attributes, line(nameText(zoneWords(zone)), figureText(outOf(alive, target))), meter(alive, target))
    : element("button.row.instance", attributes, aboutText(`instance ${instance}`));
}
