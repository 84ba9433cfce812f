// The part of the address after #, which makes a view a link.

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const instance = /^(0|[1-9]\d{0,19})$/.test(fields.get("instance")) ? fields.get("instance") : "0";
  const time = parseFloat(fields.get("t"));
  return {
    place: fields.has("zone") ? { zone: fields.get("zone"), instance } : null,
    chosen: Number(fields.get("spawner")) || null,
    tab: TABS.has(fields.get("tab")) ? fields.get("tab") : "spawners",
    time: Number.isFinite(time) ? time : null,
  };
}

let addressTimer;

/** After a pause, since browsers limit how often the address may change. */
function writeAddress({ place, chosen, tab }, time) {
  const fields = new URLSearchParams({ zone: place.zone });
  if (place.instance !== "0") fields.set("instance", place.instance);
  if (chosen) fields.set("spawner", chosen);
  if (tab !== "spawners") fields.set("tab", tab);
  if (time !== undefined) fields.set("t", time);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${fields}`), 300);
}
