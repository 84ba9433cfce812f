/** The service that this page came from. Paths are relative, so a proxy may put it anywhere. */
class LiveSource {
  label = "live";
  #signingIn = null;

  timeWords = wallTimeWords;
  scenery = () => this.#read("page/scenery");
  terrain = (index) => this.#read(`page/terrain?index=${index}`);
  history = (zone) => this.#read(`page/history?${new URLSearchParams({ zone })}`);
  world = () => this.#read("page/world");
  place = (place) => this.#read(`page/place?${new URLSearchParams(place)}`);
  detail = ({ id, instance }) => this.#read(`page/spawner?${new URLSearchParams({ id, instance })}`);

  async #read(path) {
    const answer = await this.#send(path);
    if (answer.error) throw new Error(answer.error.message);
    return answer;
  }

  async #send(path, options = {}) {
    for (;;) {
      const token = sessionStorage.getItem("token");
      const headers = token ? { Authorization: `Bearer ${token}` } : {};
      const response = await fetch(path, { ...options, headers }).catch(() => {
        throw new Error("the service does not answer");
      });
      if (response.status !== 401) return response.json();
      await (this.#signingIn ??= this.#signIn(token));
    }
  }

  async #signIn(refusedToken) {
    const dialog = byId("sign-in");
    if (refusedToken) fill(byId("sign-in-note"), "That token was refused.");
    dialog.oncancel = (event) => event.preventDefault();
    dialog.showModal();
    await new Promise((resolve) => {
      dialog.onsubmit = (event) => resolve(event.preventDefault());
    });
    sessionStorage.setItem("token", byId("token").value.trim());
    byId("token").value = "";
    dialog.close();
    this.#signingIn = null;
  }
}
