// The lines under the header, and the outcome of a command.

const notices = new Map();

/** Replaces the notice on that topic; without words, removes it. */
function showNotice(topic, ...words) {
  notices.set(topic, present(words));
  const lines = [...notices.values()].filter((parts) => parts.length > 0);
  byId("notice").hidden = lines.length === 0;
  fill(byId("notice"), lines.map((parts) => element("p", {}, parts.map((part) => part.cloneNode?.(true) ?? part))));
}

function worldNotice(world) {
  if (!world) return "The service is down at this time.";
  const { zones, store_error } = world.status;
  if (store_error) return `The store fails: ${store_error}`;
  const unattached = zones.filter((zone) => !zone.attached && zone.spawners > 0).length;
  return unattached > 0 && `No world is attached to ${counted(unattached, "zone")}, so nothing spawns there.`;
}

/** For a link, or a choice, that leads to nothing. */
function absenceNotice({ world, census, choice: { place, chosen } }, when) {
  if (!world) return null;
  const isMissing = !census.place(place) && !isSamePlace(place, census.busiestPlace);
  const whatIsMissing = place.instance === "0" ? `zone ${quoted(place.zone)}` : `open instance ${place.instance} of ${quoted(place.zone)}`;
  const missing = present([isMissing && whatIsMissing, chosen !== null && !census.rowOf(chosen) && `spawner with the id ${chosen}`]);
  return missing.length > 0 && `There is no ${missing.join(" and no ")} ${when}.`;
}

let outcomeTimer;

/** A failure stays until it is dismissed. */
function showOutcome(words, { isFailure = false } = {}) {
  const outcome = byId("outcome");
  clearTimeout(outcomeTimer);
  outcome.className = isFailure ? "failure" : "";
  outcome.hidden = false;
  fill(outcome, words, element("button", { "aria-label": "Dismiss" }, "×"));
  outcome.lastChild.onclick = () => (outcome.hidden = true);
  if (!isFailure) outcomeTimer = setTimeout(() => (outcome.hidden = true), 6000);
}
