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

function addressOf({ place, chosen, tab }, time) {
  const fields = new URLSearchParams(place ? { zone: place.zone } : {});
  if (place && place.instance !== "0") fields.set("instance", place.instance);
  if (chosen) fields.set("spawner", chosen);
  if (tab !== "spawners") fields.set("tab", tab);
  if (time !== undefined) fields.set("t", time);
  return `#${fields}`;
}

let addressTimer;

/** After a pause, since browsers limit how often the address may change. */
function updateAddress(address) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address), 300);
}

/** Back then returns to the view that is `left`. */
function pushAddress(left, entered) {
  clearTimeout(addressTimer);
  history.replaceState(null, "", left);
  if (entered !== left) history.pushState(null, "", entered);
}

function onAddressChange(follow) {
  onhashchange = () => {
    clearTimeout(addressTimer);
    follow(readAddress());
  };
}
