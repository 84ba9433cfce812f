// The list of zones, each with its open instances.

const ZONE_ORDERS = {
  shortfall: (a, b) => sumOf(b, shortfall) - sumOf(a, shortfall) || ZONE_ORDERS.name(a, b),
  name: ([a], [b]) => compareNames(a.zone, b.zone),
};

function showZones(state) {
  const matches = matcherFor(byId("zone-search").value);
  const zones = state.census.zones.sort(ZONE_ORDERS[byId("zone-order").value]);
  const places = inHeldOrder(byId("zones"), zones, ([{ zone }]) => zone, ({ zone }) => zone).flat().filter((place) => matches(placeWords(place)));
  fill(byId("zones"), someRows(places, (place) => zoneRow(place, state), "No zone matches.", 500));
}

function zoneRow(place, { world, census, choice }) {
  const { zone, instance, rows, alive, target } = place;
  const isZoneItself = instance === "0";
  const name = nameText(isZoneItself ? zoneWords(zone) : `instance ${instance}`);
  const button = (leadsTo, ...children) => element(isZoneItself ? "button.row" : "button.row.instance",
    { "data-zone": zone, "data-instance": leadsTo, "aria-current": isSamePlace(place, choice.place) }, ...children);
  if (!world) return button(instance, line(name));
  if (isZoneItself && census.isOnlyInstanced(zone)) {
    const instances = census.instancesOf(zone);
    return button(instances[0]?.instance ?? "0", line(name, figureText(counted(instances.length, "instance"))));
  }
  const causes = shortfallWords(rows);
  return button(instance, line(name, figureText(outOf(alive, target))), meter(alive, target),
    causes !== "" && element("span.about.whole", {}, causes));
}

/** Scrolls the list alone: on a narrow screen the page must stay where the reader is. */
function revealCurrentZone() {
  const list = byId("zones");
  const row = list.querySelector("[aria-current=true]");
  if (row) list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight));
}
