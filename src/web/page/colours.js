// The colours that are painted on canvases. Those of the page itself are in theme.css.

const themeColour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

const MAP_COLOURS = {
  grid: "#ffffff0b",
  gridText: "#6d7b90",
  text: "#e4e9f1",
  quietText: "#aab6c8",
  halo: "#0e131b",
  zone: "#5d6d86",
  zoneFill: "#9db4d80a",
  noGo: "#1b4468",
  noGoEdge: "#3b7db3",
  building: "#7b8494",
  town: "#d9bd86",
  player: "#ffffff",
  lair: "#ff8577",
  chosen: "#ffffff",
  area: "#93a0b4",
};

const KIND_PALETTE = [
  "#ffb454", "#5ad1ff", "#ff7096", "#9be564", "#c49bff", "#ffe761",
  "#3ee0c0", "#ff8552", "#7f9cff", "#f5a3e8", "#c9d6a3", "#d9a87c",
];

const kindColoursByZone = new Map();

/** Kinds are numbered as they are met in a zone, so that those on one map differ most. */
function kindColour(zone, kind) {
  if (!kindColoursByZone.has(zone)) kindColoursByZone.set(zone, new Map());
  const colours = kindColoursByZone.get(zone);
  if (!colours.has(kind)) {
    const goldenAngle = 137.5;
    colours.set(kind, KIND_PALETTE[colours.size] ?? `hsl(${(colours.size * goldenAngle) % 360} 70% 68%)`);
  }
  return colours.get(kind);
}

/** That of its first kind. */
function spawnerColour(spawner) {
  const [first] = spawner.kinds.map(({ kind }) => kindColour(spawner.zone, kind));
  return first ?? MAP_COLOURS.area;
}
