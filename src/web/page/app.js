/** Holds what the reader has chosen, reads that from the source and has every part show it. */
class App {
  #source;
  #freshness;
  #slider = null;
  #map = new MapView(({ spawner, entity }) => this.#choose({ chosen: spawner.id, entity }));
  #chart;
  #ground;
  #choice = {};
  /** What was last read: the `world`, its `census`, the place's `view`, the chosen `row` and its `detail`. */
  #state = null;
  /** Gives the ground to which the map moves at the next refresh. */
  #focus = null;
  #refreshing = null;
  #isStale = false;

  constructor(source, freshness) {
    this.#source = source;
    this.#freshness = freshness;
    this.#ground = new GroundCache(source);
    if (source.times) this.#slider = new TimeSlider(source, () => this.refresh());
    this.#chart = new PopulationChart(source.timeWords, this.#slider, (time, place) => this.#goToTime(time, place));
    if (source.run) new Controls(source, () => this.#state, () => this.refresh());
    onButton(byId("zones"), (place) => this.#choose({ place: { ...place }, chosen: null }, boxOfScene));
    onButton(byId("rows"), ({ spawner, job, ...place }) => (job ? this.#goToJob(Number(job)) : this.#goToSpawner(Number(spawner), place)));
    onTabChosen((tab) => this.#choose({ tab }));
    onDetailClosed(() => this.#choose({ chosen: null }));
    for (const id of ["search", "zone-search", "spawner-order", "zone-order"]) byId(id).oninput = () => this.#state && this.#showLists();
    byId("chart-scope").onchange = () => this.refresh();
    onAddressChange((address) => this.#follow(address));
    this.#follow(readAddress());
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
      await this.#freshness.watch(() => this.#readAndShow());
    }
    document.body.ariaBusy = false;
    this.#refreshing = null;
  }

  #follow({ time, ...choice }) {
    if (this.#slider && time !== null) this.#slider.time = time;
    if (!choice.place || !this.#choice.place || !isSamePlace(choice.place, this.#choice.place)) this.#focus = boxOfScene;
    this.#choice = choice;
    this.refresh();
  }

  #choose(changes, focus) {
    const left = addressOf(this.#choice, this.#slider?.time);
    this.#choice = { ...this.#choice, ...changes };
    this.#focus = focus ?? this.#focus;
    pushAddress(left, addressOf(this.#choice, this.#slider?.time));
    this.refresh().then(() => changes.chosen && revealDetail());
  }

  #goToTime(time, place) {
    if (this.#slider) this.#slider.time = time;
    if (place) this.#choose({ place, chosen: null }, boxOfScene);
    else this.refresh();
  }

  #goToSpawner(id, place) {
    const row = this.#state.census.rowOf(id, place);
    this.#choose({ place, chosen: id }, (scene) => boxAroundSpawner(scene, row));
  }

  #goToJob(id) {
    const job = this.#state.world.jobs.find((listed) => listed.job === id);
    this.#choose({ place: { zone: job.zone, instance: "0" }, chosen: null }, () => new GroundBox().addDiscs([job]));
  }

  /** Settles with whether the page may only look. */
  async #readAndShow() {
    const source = this.#source;
    const elapsed = this.#slider?.time;
    const session = await source.session();
    const [scenery, world] = await Promise.all([this.#ground.scenery(session.started), source.world()]);
    const census = new Census(world, scenery);
    const { zone, instance } = this.#choice.place ?? census.rowOf(this.#choice.chosen) ?? census.busiestPlace;
    const choice = (this.#choice = { ...this.#choice, place: { zone, instance } });
    const row = census.rowOf(choice.chosen, choice.place);
    const outline = scenery.zones.find(({ name }) => name === zone) ?? { polygon: [], terrain: 0 };
    const [terrain, view, history, detail] = await Promise.all([
      this.#ground.terrain(outline.terrain),
      source.place(choice.place),
      source.history(zone),
      row && source.detail(row).catch((error) => ({ failure: error.message })),
    ]);
    // If another choice was made meanwhile, its own reading follows.
    if (choice === this.#choice) {
      this.#state = { world, census, view, row, detail, choice, mayChange: !session.read_only };
      this.#show({ scenery, outline, terrain, history, elapsed });
    }
    return session.read_only;
  }

  #show({ scenery: { title, night }, outline, terrain, history, elapsed }) {
    const state = this.#state;
    const { world, choice } = state;
    const focus = this.#focus;
    this.#focus = null;
    document.title = `${title} · populace`;
    fill(byId("title"), title);
    showHeader(state, { night, elapsed });
    showNotice("world", worldNotice(world));
    showNotice("absence", absenceNotice(state, this.#slider ? "at this time" : "now"));
    this.#showLists();
    showDetail(state);
    const zone = byId("chart-scope").value === "zone" ? choice.place.zone : undefined;
    this.#chart.show(history, { zone, night, cursor: elapsed });
    const scene = sceneOf(state, { outline, terrain });
    showMapWords(scene, state);
    this.#map.show(scene, focus?.(scene));
    if (focus) revealCurrentZone();
    updateAddress(addressOf(choice, elapsed));
  }

  #showLists() {
    showZones(this.#state);
    showTabs(this.#state);
  }
}
