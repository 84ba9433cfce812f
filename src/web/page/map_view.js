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

  constructor(choose) {
    L.control.zoom({ position: "topright" }).addTo(this.#leaflet);
    this.#leaflet.on("move zoom", () => this.#repaintSoon());
    this.#leaflet.on("mousemove", (event) => this.#showTip(event.containerPoint));
    this.#leaflet.on("mouseout movestart", () => (this.#tip.hidden = true));
    this.#leaflet.on("click", (event) => {
      const thing = this.#thingAt(event.containerPoint);
      if (thing?.spawner) choose(thing);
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

  #thingAt(point) {
    return this.#pen && thingAt(this.#scene, this.#pen, point, this.#shows("areas"));
  }

  #showTip(point) {
    const thing = this.#thingAt(point);
    this.#tip.hidden = !thing;
    this.#box.classList.toggle("pointing", Boolean(thing?.spawner));
    if (!thing) return;
    fill(this.#tip,
      element("strong", {}, thing.words),
      element("div.quiet", {}, thing.spawner ? spawnerWords(thing.spawner) : "player"),
      thing.at && element("div.quiet", {}, measuredSpotWords({ x: thing.at[0], z: thing.at[1] })));
    this.#tip.style.left = `${Math.min(point.x + 14, this.#pen.width - this.#tip.offsetWidth - 4)}px`;
    this.#tip.style.top = `${Math.min(point.y + 14, this.#pen.height - this.#tip.offsetHeight - 4)}px`;
  }
}
