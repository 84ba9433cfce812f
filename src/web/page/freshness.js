/** Says whether what the page shows is up to date, and how often a service may be read. */
class Freshness {
  #isLive;
  #readAt = null;
  #lastDurations = [0, 0];

  constructor(isLive) {
    this.#isLive = isLive;
  }

  /** A large world is read less often, so that the page never keeps the service busy. */
  get pauseMs() {
    return Math.min(30000, Math.max(1500, 8 * this.#usualMs));
  }

  /** `read` settles with whether the page may only look. */
  async watch(read) {
    const began = performance.now();
    const timer = this.#isLive && setTimeout(() => this.#showStale("the service does not answer"), Math.max(3000, 3 * this.#usualMs));
    try {
      this.#showFresh(await read());
      this.#lastDurations = [this.#lastDurations[1], performance.now() - began];
    } catch (error) {
      if (!(error instanceof RequestError)) console.error(error);
      this.#lastDurations = [0, 0];
      this.#showStale(error.message);
    }
    clearTimeout(timer);
  }

  /** One slow reading may only have waited for a service that stood still. */
  get #usualMs() {
    return Math.min(...this.#lastDurations);
  }

  #showFresh(isReadOnly) {
    this.#readAt = Date.now() / 1000;
    this.#showBadge(this.#isLive ? badge(isReadOnly ? "live, read-only" : "live", "good") : badge("simulation"), false);
    showNotice("freshness");
  }

  #showStale(cause) {
    this.#showBadge(badge("out of date", "danger"), true);
    const since = this.#isLive && this.#readAt ? ` It shows ${wallTimeWords(this.#readAt)}.` : "";
    showNotice("freshness", `The page is not up to date: ${cause}.${since}`);
  }

  #showBadge(words, isStale) {
    fill(byId("source"), words);
    document.body.classList.toggle("stale", isStale);
  }
}
