/** Moves through a report's frames, which are not evenly spaced. `refresh` settles once the page shows the chosen one. */
class TimeSlider {
  #slider = byId("slider");
  #source;
  #refresh;
  #playing = null;

  constructor(source, refresh) {
    this.#source = source;
    this.#refresh = refresh;
    byId("player").hidden = false;
    this.#slider.max = source.times.at(-1);
    this.#setFrame(source.frame);
    this.#slider.oninput = () => this.#stopAt(nearestIndex(source.times, Number(this.#slider.value)));
    this.#slider.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      this.#stopAt(Math.min(Math.max(source.frame + step, 0), source.times.length - 1));
    };
    byId("play").onclick = () => (this.#playing ? this.#setPlaying(null) : this.#play());
  }

  get time() {
    return this.#source.times[this.#source.frame];
  }

  /** Chooses the nearest frame, for the next refresh. */
  set time(seconds) {
    this.#setFrame(nearestIndex(this.#source.times, seconds));
  }

  frameTimeNear(seconds) {
    return this.#source.times[nearestIndex(this.#source.times, seconds)];
  }

  #setFrame(frame) {
    this.#source.frame = frame;
    this.#slider.value = this.time;
    this.#slider.ariaValueText = durationWords(this.time);
  }

  #goTo(frame) {
    this.#setFrame(frame);
    return this.#refresh();
  }

  #stopAt(frame) {
    this.#setPlaying(null);
    this.#goTo(frame);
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
