/** The map. Leaflet pans and zooms; one canvas is painted anew each time, which suits any crowd. */
class MapView {
  #box = byId("map");
  #canvas = byId("map-canvas");
  #tip = byId("map-tip");
  #leaflet = L.map(this.#box, {
    crs: L.CRS.Simple,
    minZoom: -24,
    maxZoom: 14,
    zoomSnap: 0,
    zoomAnimation: false,
    zoomControl: false,
    attributionControl: false,
    trackResize: false,
  }).setView([0, 0], 0);
  #scene = null;
  #pen = null;
  #repaintIsDue = false;

  constructor(chooseSpawner) {
    L.control.zoom({ position: "topright" }).addTo(this.#leaflet);
    this.#leaflet.on("move zoom", () => this.#repaintSoon());
    this.#leaflet.on("mousemove", (event) => this.#showTip(event.containerPoint));
    this.#leaflet.on("mouseout movestart", () => (this.#tip.hidden = true));
    this.#leaflet.on("click", (event) => {
      const spawner = this.#thingAt(event.containerPoint)?.spawner;
      if (spawner) chooseSpawner(spawner);
    });
    new ResizeObserver(() => this.#repaintSoon()).observe(this.#box);
    byId("fit").onclick = () => this.#scene && this.fit(boxOfScene(this.#scene));
    byId("layers").onchange = ({ target }) => {
      const { lat, lng } = this.#leaflet.getCenter();
      if (target.name === "flipped") this.#leaflet.panTo([-lat, lng], { animate: false });
      this.#repaintSoon();
    };
  }

  /** `focus` is the ground to move to; without it the view stays. */
  show(scene, focus) {
    this.#scene = scene;
    if (focus) this.fit(focus.withRoom());
    this.#paint();
  }

  fit({ west, east, south, north }) {
    const up = this.#shows("flipped") ? -1 : 1;
    this.#leaflet.invalidateSize({ animate: false });
    this.#leaflet.fitBounds([[up * south, west], [up * north, east]], { padding: [32, 32], animate: false });
  }

  #shows = (layer) => byId("layers").querySelector(`[name=${layer}]`).checked;

  #repaintSoon() {
    if (!this.#repaintIsDue) requestAnimationFrame(() => this.#paint());
    this.#repaintIsDue = true;
  }

  #paint() {
    this.#leaflet.invalidateSize({ animate: false });
    this.#repaintIsDue = false;
    const scene = this.#scene;
    if (!scene) return;
    const pen = (this.#pen = this.#freshPen());
    if (this.#shows("areas")) paintAreaTints(pen, scene);
    if (this.#shows("terrain")) paintTerrain(pen, scene);
    paintGrid(pen);
    if (this.#shows("areas")) paintAreas(pen, scene);
    paintEntities(pen, scene);
    paintChosen(pen, scene);
    paintPlayers(pen, scene);
    if (this.#shows("names")) {
      labelEntities(pen, scene);
      labelAreas(pen, scene);
      labelTowns(pen, scene);
    }
  }

  #freshPen() {
    const { x: width, y: height } = this.#leaflet.getSize();
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const context = this.#canvas.getContext("2d");
    context.scale(devicePixelRatio, devicePixelRatio);
    return new MapPen(context, {
      width,
      height,
      origin: this.#leaflet.latLngToContainerPoint([0, 0]),
      scale: 2 ** this.#leaflet.getZoom(),
      down: this.#shows("flipped") ? 1 : -1,
    });
  }

  /** The nearest player, entity, lair or middle of an area within a few pixels. */
  #thingAt({ x: left, y: top }) {
    if (!this.#pen) return null;
    const { players, herds, lairs, areas, spawners, kinds } = this.#scene;
    const [x, z] = this.#pen.toGround([left, top]);
    let nearest = null;
    let reach = 9 / this.#pen.scale;
    const consider = (at, words, spawner) => {
      const distance = Math.hypot(at[0] - x, at[1] - z);
      if (distance < reach) [reach, nearest] = [distance, { at, words, spawner: spawners.get(spawner) }];
    };
    for (const { at, name } of players) consider(at, name);
    for (const herd of herds) herd.at.forEach((at) => consider(at, kinds.get(herd.kind).words, herd.spawner));
    for (const lair of lairs) consider(lair.at, lair.words, lair.spawner);
    for (const area of areas) area.centres.forEach((at) => consider(at, "Spawn point", area.spawner));
    return nearest;
  }

  #showTip(point) {
    const thing = this.#thingAt(point);
    this.#tip.hidden = !thing;
    this.#box.classList.toggle("pointing", Boolean(thing?.spawner));
    if (!thing) return;
    fill(this.#tip,
      element("strong", {}, thing.words),
      element("div.quiet", {}, thing.spawner ? spawnerWords(thing.spawner) : "player"),
      element("div.quiet", {}, `x ${grouped(thing.at[0])}, z ${grouped(thing.at[1])}`));
    this.#tip.style.left = `${Math.min(point.x + 14, this.#pen.width - this.#tip.offsetWidth - 4)}px`;
    this.#tip.style.top = `${Math.min(point.y + 14, this.#pen.height - this.#tip.offsetHeight - 4)}px`;
  }
}
