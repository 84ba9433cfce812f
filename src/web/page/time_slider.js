/** Moves through a report's frames. `refresh` settles once the page shows the chosen one. */
class TimeSlider {
  #slider = byId("slider");
  #source;
  #refresh;
  #playing = null;

  constructor(source, refresh) {
    this.#source = source;
    this.#refresh = refresh;
    byId("player").hidden = false;
    this.#slider.max = source.times.length - 1;
    this.#slider.value = source.frame;
    this.#slider.oninput = () => {
      this.#setPlaying(null);
      this.#goTo(Number(this.#slider.value));
    };
    byId("play").onclick = () => (this.#playing ? this.#setPlaying(null) : this.#play());
  }

  get time() {
    return this.#source.times[this.#source.frame];
  }

  /** Chooses the nearest frame, for the next refresh. */
  set time(seconds) {
    const distances = this.#source.times.map((time) => Math.abs(time - seconds));
    this.#slider.value = this.#source.frame = distances.indexOf(Math.min(...distances));
  }

  #goTo(frame) {
    this.#slider.value = this.#source.frame = frame;
    return this.#refresh();
  }

  #setPlaying(run) {
    this.#playing = run;
    fill(byId("play"), run ? "Pause" : "Play");
  }

  async #play() {
    const run = Symbol();
    const last = this.#source.times.length - 1;
    const pause = Math.min(600, 40000 / (last + 1));
    this.#setPlaying(run);
    await this.#goTo(this.#source.frame % Math.max(last, 1));
    while (this.#playing === run && this.#source.frame < last) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (this.#playing === run) await this.#goTo(Math.min(this.#source.frame + 1, last));
    }
    if (this.#playing === run) this.#setPlaying(null);
  }
}
