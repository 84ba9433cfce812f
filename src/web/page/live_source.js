/** A request that the service did not answer, or refused. */
class RequestError extends Error {}

/** Ids that may not fit a JavaScript number are given as BigInts. */
function commandJson(command) {
  const fields = Object.entries(command).filter(([, value]) => value !== undefined);
  return `{${fields.map(([name, value]) => `"${name}":${typeof value === "bigint" ? value : JSON.stringify(value)}`)}}`;
}

/** The service that this page came from. Paths are relative, so a proxy may put it anywhere. */
class LiveSource {
  /** A little more than the service's own patience, whose answer says more. */
  static TIMEOUT_MS = 35000;
  #token;

  constructor(token) {
    this.#token = token;
  }

  timeWords = wallTimeWords;
  session = () => this.#request("page/session");
  scenery = () => this.#request("page/scenery");
  terrain = (index) => this.#request(`page/terrain?index=${index}`);
  history = (zone) => this.#request(`page/history?${new URLSearchParams({ zone })}`);
  world = () => this.#request("page/world");
  place = (place) => this.#request(`page/place?${new URLSearchParams(place)}`);
  detail = ({ id, instance }) => this.#request(`page/spawner?${new URLSearchParams({ id, instance })}`);
  run = async (command) => (await this.#request("v1/commands", { method: "POST", body: commandJson(command) })).result;

  async #request(path, options = {}) {
    const unanswered = () => Promise.reject(new RequestError(`the service does not answer${options.body ? ", but may have done it" : ""}`));
    const signal = AbortSignal.timeout(LiveSource.TIMEOUT_MS);
    const response = await fetch(path, { ...options, headers: this.#token.headers, signal }).catch(unanswered);
    if (response.status === 401) {
      this.#token.ask();
      throw new RequestError("the service needs its token");
    }
    // What a proxy says of its own is no JSON.
    const answer = await response.json().catch(() => null);
    if (response.ok && answer) return answer;
    throw new RequestError(answer?.error?.message ?? `the answer to ${path.split("?")[0]}, with status ${response.status}, cannot be read`);
  }
}
