/** Holds what the reader has chosen, reads that from the source and has every part show it. */
class App {
  #source;
  #slider = null;
  #map = new MapView((spawner) => this.#choose({ chosen: spawner.id }));
  #chart;
  #scenery = null;
  #terrain = {};
  #world = null;
  #choice = {};
  /** Gives the ground to which the map moves at the next refresh. */
  #focus = null;
  #refreshing = null;
  #isStale = false;

  constructor(source) {
    this.#source = source;
    if (source.times) this.#slider = new TimeSlider(source, () => this.refresh());
    this.#chart = new PopulationChart(source.timeWords, (time) => this.#choose({ time }));
    fill(byId("source"), source.label);
    onButton(byId("zones"), ({ zone, instance }) => this.#choose({ place: { zone, instance }, chosen: null }, boxOfScene));
    onButton(byId("tabs"), ({ tab }) => this.#choose({ tab }));
    onButton(byId("rows"), ({ spawner, job }) => (job ? this.#goToJob(Number(job)) : this.#goToSpawner(Number(spawner))));
    onButton(byId("detail"), () => this.#choose({ chosen: null }));
    byId("search").oninput = byId("zone-search").oninput = () => this.#choice.place && this.#showLists();
    byId("chart-scope").onchange = () => this.refresh();
    onhashchange = () => this.#choose(readAddress(), boxOfScene);
    onhashchange();
  }

  /** Settles when the page is up to date. Calls that come meanwhile share one more reading. */
  refresh() {
    this.#isStale = true;
    return (this.#refreshing ??= this.#catchUp());
  }

  async #catchUp() {
    document.body.ariaBusy = true;
    while (this.#isStale) {
      this.#isStale = false;
      await this.#readAndShow().catch((error) => showNotice(`The page is not up to date: ${error.message}.`));
    }
    document.body.ariaBusy = false;
    this.#refreshing = null;
  }

  #choose({ time, ...changes }, focus) {
    if (this.#slider && time != null) this.#slider.time = time;
    this.#choice = { ...this.#choice, ...changes };
    this.#focus = focus ?? this.#focus;
    this.refresh();
  }

  #goToSpawner(id) {
    const spawner = this.#world.spawners.find((listed) => listed.id === id);
    if (!spawner) return;
    const { zone, type } = spawner;
    const shown = this.#choice.place;
    const copies = this.#world.instances.filter((place) => type === "instance_template" && place.zone === zone);
    const { instance } = copies.find((place) => place.instance === shown.instance) ?? copies[0] ?? spawner;
    this.#choose({ place: { zone, instance }, chosen: id }, (scene) => boxAroundSpawner(scene, spawner));
  }

  #goToJob(id) {
    const job = this.#world.jobs.find((listed) => listed.job === id);
    this.#choose({ place: { zone: job.zone, instance: "0" }, chosen: null }, () => new GroundBox().addDiscs([job]));
  }

  async #readAndShow() {
    const source = this.#source;
    const scenery = (this.#scenery ??= await source.scenery());
    const world = await source.world();
    this.#choice.place ??= { zone: busiestZone(zonesOf(world, scenery)), instance: "0" };
    const { place, chosen } = this.#choice;
    const focus = this.#focus;
    const elapsed = this.#slider?.time;
    this.#focus = null;
    const outline = scenery.zones.find(({ name }) => name === place.zone) ?? { polygon: [], terrain: 0 };
    const spawner = world?.spawners.find(({ id }) => id === chosen);
    const instance = spawner?.type === "instance_template" ? place.instance : spawner?.instance;
    const [terrain, view, history, explanation] = await Promise.all([
      this.#terrainAt(outline.terrain),
      source.place(place),
      source.history(place.zone),
      spawner && canBeExplained(spawner) ? source.explain(spawner, instance) : null,
    ]);

    this.#world = world;
    document.title = `${scenery.title} · populace`;
    fill(byId("title"), scenery.title);
    showHeader({ world, night: scenery.night, elapsed });
    this.#showLists();
    showDetail(spawner, { world, explanation, instance });
    const scene = sceneOf({ place, outline, terrain, world, view, chosen });
    showMapWords(scene);
    this.#map.show(scene, focus?.(scene));
    const zone = byId("chart-scope").value === "zone" ? place.zone : undefined;
    this.#chart.show(history, { zone, night: scenery.night, cursor: elapsed });
    if (focus) byId("zones").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    writeAddress(this.#choice, elapsed);
  }

  #showLists() {
    showZones(zonesOf(this.#world, this.#scenery), this.#world, this.#choice.place);
    showTabs(this.#world, this.#choice);
  }

  async #terrainAt(index) {
    if (this.#terrain.index !== index) {
      const terrain = await this.#source.terrain(index);
      if (terrain.mask) terrain.mask.image = await maskImage(terrain.mask);
      this.#terrain = { ...terrain, index };
    }
    return this.#terrain;
  }
}
