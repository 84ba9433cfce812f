/** Holds what the reader has chosen, reads that from the source and has every part show it. */
class App {
  #source;
  #slider = null;
  #map = new MapView((spawner) => this.#choose({ chosen: spawner.id }));
  #chart;
  #scenery = null;
  #terrain = {};
  #state = null;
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
    onButton(byId("rows"), ({ spawner, job, ...place }) => (job ? this.#goToJob(Number(job)) : this.#goToSpawner(Number(spawner), place)));
    onButton(byId("detail"), () => this.#choose({ chosen: null }));
    for (const id of ["search", "zone-search", "spawner-order", "zone-order"]) byId(id).oninput = () => this.#state && this.#showLists();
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

  #goToSpawner(id, place) {
    const row = this.#state.census.rowOf(id, place);
    if (row) this.#choose({ place: { zone: row.zone, instance: row.instance }, chosen: id }, (scene) => boxAroundSpawner(scene, row));
  }

  #goToJob(id) {
    const job = this.#state.world.jobs.find((listed) => listed.job === id);
    this.#choose({ place: { zone: job.zone, instance: "0" }, chosen: null }, () => new GroundBox().addDiscs([job]));
  }

  async #readAndShow() {
    const source = this.#source;
    const scenery = (this.#scenery ??= await source.scenery());
    const world = await source.world();
    const census = new Census(world, scenery);
    this.#choice.place ??= census.busiestPlace;
    const { place, chosen } = this.#choice;
    const focus = this.#focus;
    const elapsed = this.#slider?.time;
    this.#focus = null;
    const outline = scenery.zones.find(({ name }) => name === place.zone) ?? { polygon: [], terrain: 0 };
    const row = census.rowOf(chosen, place);
    const [terrain, view, history, detail] = await Promise.all([
      this.#terrainAt(outline.terrain),
      source.place(place),
      source.history(place.zone),
      row && source.detail(row).catch((error) => ({ failure: error.message })),
    ]);

    this.#state = { world, census, view, choice: this.#choice };
    document.title = `${scenery.title} · populace`;
    fill(byId("title"), scenery.title);
    showHeader({ world, night: scenery.night, elapsed });
    this.#showLists();
    showDetail(this.#state, row, detail);
    const scene = sceneOf({ place, outline, terrain, world, view, chosen });
    showMapWords(scene);
    this.#map.show(scene, focus?.(scene));
    const zone = byId("chart-scope").value === "zone" ? place.zone : undefined;
    this.#chart.show(history, { zone, night: scenery.night, cursor: elapsed });
    if (focus) byId("zones").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
    writeAddress(this.#choice, elapsed);
  }

  #showLists() {
    showZones(this.#state);
    showTabs(this.#state);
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
