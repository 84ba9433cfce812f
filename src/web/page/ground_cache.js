/** The scenery and the terrain last used, which change only when the service starts again. */
class GroundCache {
  #source;
  #started = null;
  #scenery = null;
  #terrain = {};

  constructor(source) {
    this.#source = source;
  }

  async scenery(started) {
    if (started !== this.#started) {
      this.#scenery = await this.#source.scenery();
      this.#terrain = {};
      this.#started = started;
    }
    return this.#scenery;
  }

  async terrain(index) {
    if (this.#terrain.index !== index) {
      const terrain = await this.#source.terrain(index);
      if (terrain.mask) terrain.mask.image = await maskImage(terrain.mask);
      this.#terrain = { ...terrain, index };
    }
    return this.#terrain;
  }
}
