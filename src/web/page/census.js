// Who stands where. A template counts once in each instance, with that instance's figures.

/** For each state: its words and the tone of its badge. */
const STATES = {
  full: ["full", "good"],
  paused: ["paused", "warning"],
  closed: ["closed", "plain"],
  not_loaded: ["not loaded", "plain"],
  no_world: ["no world", "warning"],
  refused: ["refused", "danger"],
  starved: ["starved", "danger"],
  held: ["held by a rule", "plain"],
  waiting: ["waiting", "plain"],
  spent: ["spent", "plain"],
  // A boss's.
  counting: ["counting down", "plain"],
  due: ["due", "warning"],
  buried: ["buried", "warning"],
  active: ["active", "good"],
  no_anchor: ["no anchor", "danger"],
  disabled: ["disabled", "plain"],
};

const TYPE_WORDS = { spawner: null, instance_template: "template", set: "set", boss: "boss", encounter: "encounter" };

const isTemplate = ({ type }) => type === "instance_template";
const isPlainOrTemplate = (spawner) => spawner.type === "spawner" || isTemplate(spawner);
const placeKey = ({ zone, instance }) => `${instance} ${zone}`;
const isSamePlace = (one, other) => placeKey(one) === placeKey(other);
const sumOf = (items, figure) => items.reduce((sum, item) => sum + figure(item), 0);
const shortfall = ({ target, alive }) => Math.max(0, target - alive);

/** A garrison's group is named `job-J-group-G`. */
const jobOf = (spawner) => Number(/^job-(\d+)-group-/.exec(spawner.name)?.[1]);

function bossState({ state, enabled, can_release }) {
  if (state === "active") return state;
  if (!enabled) return "disabled";
  return state === "counting" || can_release ? state : "no_anchor";
}

/** Each has the spawner's fields, and the `instance`, `alive`, `target` and `state` of one place. */
function rowsOfSpawner(spawner, bosses) {
  const boss = spawner.type === "boss" && bosses.find(({ id }) => id === spawner.id);
  if (boss) return [{ ...spawner, target: spawner.count, state: bossState(boss) }];
  const idle = { ...spawner, alive: 0, target: 0 };
  if (spawner.type === "encounter") return [idle]; // its waves are counted
  if (!isTemplate(spawner)) return [{ ...spawner, target: spawner.count }];
  return [idle, ...spawner.copies.map((copy) => ({ ...spawner, ...copy, target: spawner.count }))];
}

class Census {
  rows;
  #places = new Map();
  #zones = new Map();

  /** `world` is null while the service is down, and then only the declared zones are known. */
  constructor(world, scenery) {
    this.rows = world?.spawners.flatMap((spawner) => rowsOfSpawner(spawner, world.bosses)) ?? [];
    for (const { name } of scenery.zones) this.#add({ zone: name, instance: "0" });
    for (const { zone } of world?.status.zones ?? []) this.#add({ zone, instance: "0" });
    for (const place of world?.instances ?? []) this.#add(place);
    for (const row of this.rows) {
      const place = this.#add(row);
      place.rows.push(row);
      place.alive += row.alive;
      place.target += row.target;
    }
  }

  /** For each zone, the zone itself and then its instances. */
  get zones() {
    return [...this.#zones.values()];
  }

  /** With its `rows`, `alive` and `target`; undefined if there is no such place. */
  place(place) {
    return this.#places.get(placeKey(place));
  }

  instancesOf(zone) {
    return this.#zones.get(zone)?.slice(1) ?? [];
  }

  /** Whether nothing spawns in that zone itself, but only in its instances. */
  isOnlyInstanced(zone) {
    const rows = this.place({ zone, instance: "0" })?.rows ?? [];
    return rows.some(isTemplate) ? rows.every(({ target }) => target === 0) : rows.length === 0 && this.instancesOf(zone).length > 0;
  }

  get busiestPlace() {
    const [{ zone, instance } = { zone: "", instance: "0" }] =
      [...this.#places.values()].sort((a, b) => b.alive - a.alive || b.target - a.target || compareNames(a.zone, b.zone));
    return { zone, instance };
  }

  /** That spawner's row in the place if it has one there, or else its last. */
  rowOf(id, place) {
    const rows = this.rows.filter((row) => row.id === id);
    return rows.find((row) => place && isSamePlace(row, place)) ?? rows.at(-1);
  }

  #add({ zone, instance }) {
    if (!this.place({ zone, instance })) {
      if (instance === "0") this.#zones.set(zone, []);
      else this.#add({ zone, instance: "0" });
      const place = { zone, instance, rows: [], alive: 0, target: 0 };
      this.#places.set(placeKey(place), place);
      this.#zones.get(zone).push(place);
    }
    return this.place({ zone, instance });
  }
}

/** "8 closed · 5 not loaded": the empty slots by their cause, the most first. */
function shortfallWords(rows) {
  const causes = new Map();
  for (const row of rows.filter(shortfall)) {
    const cause = STATES[row.state]?.[0] ?? (row.type === "set" ? "in sets" : "not yet asked");
    causes.set(cause, (causes.get(cause) ?? 0) + shortfall(row));
  }
  return [...causes].sort((a, b) => b[1] - a[1]).map(([cause, slots]) => `${grouped(slots)} ${cause}`.replaceAll(" ", "\u00a0")).join(" · ");
}
