// The chosen spawner: why it has what it has, its definition, and what an operator can do to it.

/** `detail` is the source's answer, or has the `failure` of asking for it. */
function showDetail(state) {
  const { world, census, row, detail, mayChange } = state;
  byId("detail").hidden = !row;
  if (!row) return;
  const { explanation, definition, failure } = detail;
  const boss = world.bosses.find(({ id }) => id === row.id);
  const encounter = world.encounters.find(({ id }) => id === row.id);
  fill(byId("detail"),
    line(element("h2", {}, spawnerWords(row)), stateBadge(detail.paused ? { state: "paused" } : row),
      element("button", { "data-action": "close", "aria-label": "Close" }, "×")),
    element("p.quiet", {}, present([placeWords(row), row.kinds.map(kindWords).join(", ") || null]).join(" · ")),
    failure && element("p.failure", {}, `It cannot be explained now: ${failure}.`),
    boss && element("p", {}, `${bossWords(boss)}. Its power is ${boss.power}.`),
    explanation && (encounter ? reasonList(explanation) : explanationWords(row, explanation)),
    encounter && element("p", {}, encounterStatus(encounter, census).words),
    !encounter && element("dl", {}, detailFigures(row, explanation).map(([label, value]) => labelledFigure(label, value))),
    mayChange && isPlainOrTemplate(row) && spawnerActions(row, detail),
    mayChange && entityList(state),
    definition && element("section.definition", {}, element("h3", {}, "Definition"),
      definitionSentences(JSON.parse(definition), row).map((sentence) => element("p", {}, sentence))),
    detail.history && historyList(row, detail.history));
}

function revealDetail() {
  byId("detail").scrollTop = 0;
  byId("detail").scrollIntoView({ block: "nearest" });
}

/** By its button, or by an Escape that no dialog or field takes. */
function onDetailClosed(close) {
  const closeKeepingFocus = () => {
    if (byId("detail").contains(document.activeElement)) byId("rows").querySelector("[aria-current=true]")?.focus();
    close();
  };
  onButton(byId("detail"), ({ action }) => action === "close" && closeKeepingFocus());
  document.addEventListener("keydown", ({ key, target }) => {
    const isTaken = target.closest("dialog") || (target.type === "search" && target.value !== "");
    if (key === "Escape" && !isTaken && !byId("detail").hidden) closeKeepingFocus();
  });
}

function detailFigures(row, explanation) {
  const ofAll = row.copies.length > 1 ? " in all" : "";
  return [
    ["alive", outOf(explanation?.alive ?? row.alive, row.target)],
    ...["waiting", "remembered", "spent"].filter((name) => explanation?.[name]).map((name) => [name, grouped(explanation[name])]),
    [`spawned${ofAll}`, grouped(row.spawned)],
    [`refused${ofAll}`, grouped(row.refused)],
  ];
}

/** Writes "579.609 s" as the page writes every duration. Names, which are in quotes, stay. */
const withDurationWords = (reason) =>
  reason.replace(/".*"|(\d+(?:\.\d+)?) s\b/g, (whole, seconds) => (seconds ? durationWords(Number(seconds)) : whole));

const reasonList = ({ reasons }) => reasons.length > 0 && element("ul", {}, reasons.map((reason) => element("li", {}, withDurationWords(reason))));

/** A slot that no timer holds back may be freed at any time, by a death or a player. */
const NEXT_SPAWN_WORDS = { refused: "It tries again", held: "If nothing else happens, the next spawn is", starved: "If nothing else happens, the next spawn is" };

function explanationWords(row, explanation) {
  const { alive, next_spawn_seconds: wait } = explanation;
  const isFull = alive >= row.count;
  return [
    reasonList(explanation) || element("p", {}, isFull ? "It is full." : "Nothing holds it back."),
    !isFull && wait > 0 && element("p", {}, `${NEXT_SPAWN_WORDS[row.state] ?? "The next spawn is"} in ${durationWords(wait)}.`),
  ];
}
