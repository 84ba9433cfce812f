// A definition in plain words. It comes without the fields that have their defaults.

function weightedKindWords({ kind, weight, min, max, cooldown_seconds: cooldown }) {
  const notes = present([
    weight !== undefined && `weight ${grouped(weight)}`,
    min !== undefined && `at least ${grouped(min)}`,
    max !== undefined && `at most ${grouped(max)}`,
    cooldown !== undefined && `not for ${durationWords(cooldown)} after a defeat`,
  ]);
  return notes.length > 0 ? `${kind} (${notes.join(", ")})` : kind;
}

function areaWords(definition) {
  const { points = [], polygon, radius, around_players: around } = definition;
  const used = points.filter(({ weight }) => weight !== 0);
  if (used.length > 0) return `${radius ? `within ${grouped(radius)} of` : "at"} ${counted(used.length, "point")}`;
  if (polygon) return `inside a polygon of ${polygon.length} corners`;
  if (radius) return `within ${grouped(radius)} of ${spotWords(definition)}`;
  return around ? "around players" : `at ${spotWords(definition)}`;
}

function pointsWords(points) {
  const note = (has, words) => {
    const count = points.filter(has).length;
    return count > 0 && `${words}: ${counted(count, "point")}.`;
  };
  return [
    note(({ weight }) => weight === 0, "Left out by a weight of 0"),
    note(({ weight }) => weight > 0, "With a weight of their own"),
    note(({ kind, kinds }) => kind ?? kinds, "With kinds of their own"),
    note((point) => point.respawn_seconds, "With a delay of their own"),
  ];
}

function whenWords({ times, days, flags, any_flags: any, unless, player_flags: held }) {
  const conditions = present([
    times && `at ${listed(times, "or")}`,
    days && `on ${listed(days, "or")}`,
    flags && `with ${listed(flags.map(quoted))} set`,
    any && `with any of ${listed(any.map(quoted), "or")} set`,
    unless && `without ${listed(unless.map(quoted), "or")} set`,
    held && `for players who hold ${listed(held.map(quoted))}`,
  ]);
  return `Open only ${conditions.join(", ")}.`;
}

function respawnWords(respawn) {
  if (respawn === "never") return "Never respawns after a defeat.";
  if (respawn === "next_window") return "Respawns when it next opens.";
  return `Respawns after ${respawn.days ? counted(respawn.days, "midnight") : counted(respawn.game_hours, "game hour")}.`;
}

function proximityWords(proximity) {
  if (proximity === "zone") return "Loaded only while a player is in its zone.";
  const { load, unload = 1.25 * load, height } = proximity;
  const floor = height === undefined ? "" : ` and within ${grouped(height)} of its height`;
  return `Loads when a player is within ${grouped(load)}${floor}, and unloads past ${grouped(unload)}.`;
}

function aroundWords({ min_distance: min = 0, max_distance: max, per_player: each, drop_distance: drop = 1.5 * max }) {
  return `Spawns ${grouped(each)} for each player, ${grouped(min)} to ${grouped(max)} from them, and drops those left ${grouped(drop)} behind.`;
}

function waveWords({ total = 1, kind, kinds, delay_seconds: delay, pacing_seconds: pace }, index) {
  const what = kinds ? ` of ${listed(kinds.map((one) => one.kind), "or")}` : kind ? ` of ${kind}` : "";
  return `Wave ${index + 1}: ${grouped(total)}${what}${delay ? `, after ${durationWords(delay)}` : ""}${pace > 0 ? `, ${durationWords(pace)} apart` : ""}.`;
}

const lairWords = (lair) =>
  `Lair ${quoted(lair.name ?? "")}: in ${zoneWords(lair.zone)}, at ${lair.anchor ? `the anchor ${quoted(lair.anchor)}` : spotWords(lair)}.`;

/** Those that the heading, the state or the opening sentence tells. */
const FIELDS_TOLD_FIRST = ["name", "zone", "instance", "count", "x", "z", "radius", "polygon", "tags", "enabled"];

/** For each other field, its sentences from its value and the owner's type. */
const FIELD_WORDS = new Map(Object.entries({
  instance_template: () => "Runs in each instance of its zone.",
  points: pointsWords,
  y: (y) => `At a height of ${grouped(y)}.`,
  facing: (facing) => `Faces ${grouped(facing)}.`,
  kind: (kind) => `Its kind is ${kind}.`,
  kinds: (kinds) => `Draws ${listed(kinds.map(weightedKindWords), "or")}.`,
  appearance: () => "Hands the game an appearance.",
  respawn_seconds: (seconds) => `Respawns after ${durationWords(seconds)}.`,
  respawn_jitter_seconds: (seconds) => `Adds up to ${durationWords(seconds)} to each delay.`,
  respawn: respawnWords,
  when: whenWords,
  cleared_flag: (flag) => `Sets ${quoted(flag)} when it is cleared.`,
  chance: (chance) => `Each spawn has a chance of ${percent(chance)}.`,
  proximity: proximityWords,
  avoid_players: (distance) => `Never spawns within ${grouped(distance)} of a player.`,
  forget_after_seconds: (seconds) => `Forgets unloaded entities after ${durationWords(seconds)}.`,
  chance_step: (step) => `Each lost roll adds ${percent(step)} to the chance.`,
  on_close: () => "Its entities stay when it closes.",
  down_flag: (flag) => `Sets ${quoted(flag)} from when it is cleared until it spawns again.`,
  reset_on: (flag) => `Is reset when ${quoted(flag)} becomes set.`,
  retry_seconds: (seconds) => `Tries again ${durationWords(seconds)} after finding no place.`,
  refill_below: (left) => `Refills all at once, and only when ${left === 1 ? "none is" : `fewer than ${grouped(left)} are`} left.`,
  pacing_seconds: (seconds, type) => `${type === "set" ? "Spawns" : "Respawns"} one at a time, ${durationWords(seconds)} apart.`,
  min_cycle_seconds: (seconds) => `A slot spawns at most once in ${durationWords(seconds)}.`,
  scale_by_players: ({ above, min_seconds: least = 10 }) =>
    `Delays shrink with more than ${counted(above, "player")}, down to ${durationWords(least)}.`,
  lifetime_seconds: (seconds) => `An entity expires after ${durationWords(seconds)}.`,
  linger_near: (distance) => `None expires with a player within ${grouped(distance)}.`,
  spacing: (distance) => `Its entities spawn at least ${grouped(distance)} apart.`,
  pack_radius: (distance) => `Spawns as a pack, within ${grouped(distance)} of the first.`,
  cap: (cap) => `Shares the cap ${quoted(cap)}.`,
  around_players: aroundWords,
  history: (events) => `Keeps its newest ${counted(events, "event")}.`,
  waves: (waves) => [...waves.slice(0, 20).map(waveWords), waves.length > 20 && `And ${counted(waves.length - 20, "more wave")}.`],
  respawn_days: (days) => `Comes back after ${counted(days, "day")}.`,
  first_days: (days) => `First appears after ${counted(days, "day")}.`,
  max_power: (power) => `Its power rises to ${grouped(power)}.`,
  lairs: (lairs) => lairs.slice(0, 20).map(lairWords),
}));

function openingSentence(definition, type) {
  const count = grouped(definition.count ?? 1);
  if (type === "boss" || type === "encounter") return null;
  if (type === "set") return `Spawns ${count} ${areaWords(definition)}, and never respawns them.`;
  return `Keeps ${definition.around_players ? "up to " : ""}${count} alive ${areaWords(definition)}.`;
}

/** A field without words is shown as it is written, so that nothing is left out. */
function definitionSentences(definition, { type, tags }) {
  const fieldWords = ([field, value]) => FIELD_WORDS.get(field)?.(value, type) ?? element("code", {}, `${field}: ${JSON.stringify(value)}`);
  return present([
    openingSentence(definition, type),
    Object.entries(definition).filter(([field]) => !FIELDS_TOLD_FIRST.includes(field)).map(fieldWords),
    tags.length > 0 && `Tagged ${listed(tags.map(quoted), "and", 50)}.`,
  ]);
}
