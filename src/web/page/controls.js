// An operator's commands. Each action gives its `command`, the words for its result when it is `done`,
// and a `warning` to confirm if entities can be lost.

const CLOSING_WARNING = "Spawners that this closes or resets lose their entities.";

/** Each takes the fields that pick spawners, and words for them. */
const SPAWNER_ACTIONS = {
  spawn_now: (which) => ({ command: { do: "spawn_now", ...which }, done: (slots) => `Ended the wait of ${counted(slots, "slot")}.` }),
  pause: (which) => ({ command: { do: "pause_spawners", ...which }, done: (count) => `Paused ${counted(count, "spawner")}.` }),
  resume: (which) => ({ command: { do: "resume_spawners", ...which }, done: (count) => `Resumed ${counted(count, "spawner")}.` }),
  pause_and_despawn: (which, words) => ({
    ...SPAWNER_ACTIONS.pause({ ...which, despawn: true }),
    warning: `Pause ${words}, and despawn every entity there?`,
  }),
  reset: (which, words) => ({
    command: { do: "reset_spawner", ...which },
    warning: `Reset ${words}? Its entities are despawned and its timers cleared.`,
    done: (found) => (found ? "It is reset." : "It was gone already."),
  }),
};

const despawnAction = (entity) => ({
  command: { do: "despawn_entity", entity: BigInt(entity) },
  warning: `Despawn entity ${entity}?`,
  done: (found) => (found ? `Entity ${entity} is despawned.` : `Entity ${entity} was gone already.`),
});

/** A template's own row stands for all its instances. */
function actionOnRow(action, row) {
  const instance = isTemplate(row) && row.instance === "0" ? undefined : BigInt(row.instance);
  return SPAWNER_ACTIONS[action]({ spawner: row.id, zone: row.zone, instance }, `${quoted(spawnerWords(row))} in ${placeWords(row)}`);
}

const numberOrNothing = (text) => (text === "" ? undefined : Number(text));

/** By the id of their form. Each takes the form's fields, with the pressed button's, and the place on the map. */
const FORM_ACTIONS = {
  "spawners-form": ({ action, scope, tag }, place) => {
    const where = scope === "place" ? { zone: place.zone, instance: place.instance === "0" ? undefined : BigInt(place.instance) } : {};
    const words = `the spawners${tag ? ` tagged ${quoted(tag)}` : ""} in ${scope === "place" ? placeWords(place) : "all zones"}`;
    return SPAWNER_ACTIONS[action]({ ...where, tag: tag || undefined }, words);
  },
  "rate-form": ({ scope, tag, rate, seconds }, { zone }) => ({
    command: {
      do: "set_respawn_rate",
      rate: Number(rate),
      zone: scope === "zone" ? zone : undefined,
      tag: tag || undefined,
      for_seconds: numberOrNothing(seconds),
    },
    done: () => `The respawn rate is ${rate}.`,
  }),
  "flag-form": ({ action, flag, scope, player, seconds }, { zone, instance }) => ({
    command: {
      do: "set_flag",
      flag,
      value: action === "set",
      for_seconds: action === "set" ? numberOrNothing(seconds) : undefined,
      ...{ place: { zone, instance: BigInt(instance) }, player: { player } }[scope],
    },
    warning: `${capitalised(action)} ${quoted(flag)}? ${CLOSING_WARNING}`,
    done: () => `${quoted(flag)} is ${action === "set" ? "set" : "cleared"}.`,
  }),
  "speed-form": ({ speed }) => ({ command: { do: "set_speed", speed: Number(speed) }, done: () => `The clock's speed is ${speed}.` }),
  "skip-form": ({ hours }) => clockJump({ do: "skip_time", game_hours: Number(hours) }, `by ${counted(Number(hours), "hour")}`),
  "time-form": ({ time }) => clockJump({ do: "set_time", time }, `to ${time}`),
};

const clockJump = (command, words) => ({
  command,
  warning: `Move the clock ahead ${words}? It cannot go back. ${CLOSING_WARNING}`,
  done: () => `The clock has moved ${words}.`,
});

function confirmed(warning) {
  const dialog = byId("confirmation");
  fill(byId("warning"), warning);
  dialog.returnValue = "";
  dialog.onclick = ({ target }) => target.value && dialog.close(target.value);
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

class Controls {
  #source;
  #refresh;

  /** `shown` gives the state that the page shows. */
  constructor(source, shown, refresh) {
    this.#source = source;
    this.#refresh = refresh;
    onButton(byId("detail"), ({ action, entity }) => {
      if (action === "despawn") this.#perform(despawnAction(entity));
      else if (action in SPAWNER_ACTIONS) this.#perform(actionOnRow(action, shown().row));
    });
    byId("controls").onsubmit = (event) => {
      event.preventDefault();
      const fields = { ...Object.fromEntries(new FormData(event.target)), action: event.submitter?.value };
      this.#perform(FORM_ACTIONS[event.target.id](fields, shown().choice.place));
    };
  }

  async #perform({ command, warning, done }) {
    if (warning && !(await confirmed(warning))) return;
    await this.#source.run(command).then(
      (result) => showOutcome(done(result)),
      (error) => showOutcome(`${command.do} failed: ${error.message}`, { isFailure: true }));
    this.#refresh();
  }
}
