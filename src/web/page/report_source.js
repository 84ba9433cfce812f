/** The run that is stored in this file. It answers as `LiveSource` does, for the chosen frame. */
class ReportSource {
  #data;
  #history;
  #definitions;
  #unpacked = {};

  constructor(data) {
    this.#data = data;
    this.#history = unpackJson(data.history);
    this.times = data.times;
    this.frame = data.times.length - 1;
  }

  timeWords = durationWords;
  session = () => ({ started: 0, read_only: true });
  scenery = () => unpackJson(this.#data.scenery);
  terrain = (index) => unpackJson(this.#data.terrains[index]);
  history = () => this.#history;

  /** Null while the service is down. */
  async world() {
    return (await this.#current()).world ?? null;
  }

  async place({ zone, instance }) {
    const { places } = await this.#current();
    return places.find((place) => place.zone === zone && place.instance === instance) ?? null;
  }

  async detail({ id, instance, definition }) {
    const { explanations } = await this.#current();
    return {
      explanation: explanations.find((one) => one.spawner === id && one.instance === instance),
      definition: (await (this.#definitions ??= unpackJson(this.#data.definitions)))[definition],
    };
  }

  #current() {
    if (this.#unpacked.index !== this.frame) {
      this.#unpacked = { index: this.frame, frame: unpackJson(this.#data.frames[this.frame]) };
    }
    return this.#unpacked.frame;
  }
}
