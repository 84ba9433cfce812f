// The side panel's tabs. Without `isThere`, one is left out while its `count` is 0.

const TABS = new Map([
  ["spawners", { rows: spawnerRows, isThere: () => true }],
  ["trouble", { rows: troubleRows, count: troubleCount, tone: "danger", isThere: () => true }],
  ["bosses", { rows: bossRows, count: ({ world }) => world.bosses.length }],
  ["encounters", { rows: encounterRows, count: ({ world }) => world.encounters.length }],
  ["caps", { rows: capRows, count: ({ world }) => world.caps.length }],
  ["flags", { rows: flagRows, isThere: () => true }],
  ["jobs", { rows: jobRows, count: ({ world }) => world.jobs.length }],
  ["nodes", { rows: nodeRows, count: ({ world }) => world.status.nodes.length }],
  ["controls", { rows: ({ mayChange }) => !mayChange && element("p", {}, "This page can only look."), isThere: ({ mayChange }) => mayChange }],
]);

function showTabs(state) {
  const { world, choice } = state;
  const toTab = ([name, { count, tone, isThere }]) => {
    const figure = (world && count?.(state)) ?? 0;
    const isChosen = name === choice.tab;
    return (isChosen || (isThere?.(state) ?? figure > 0)) &&
      element("button", { role: "tab", "data-tab": name, "aria-selected": isChosen, tabindex: isChosen ? 0 : -1 },
        capitalised(name), figure > 0 && [" ", badge(grouped(figure), tone)]);
  };
  fill(byId("tabs"), [...TABS].map(toTab));
  byId("spawner-filter").hidden = choice.tab !== "spawners";
  byId("controls").hidden = choice.tab !== "controls" || !state.mayChange;
  byId("rows").hidden = !byId("controls").hidden;
  fill(byId("rows"), world && TABS.get(choice.tab).rows(state));
  for (const option of byId("controls").querySelectorAll("[value=place]")) fill(option, placeWords(choice.place));
}

function onTabChosen(choose) {
  onButton(byId("tabs"), ({ tab }) => choose(tab));
  byId("tabs").onkeydown = (event) => {
    const tabs = [...byId("tabs").children];
    const index = tabs.indexOf(event.target);
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tabs.at(next).focus();
    choose(tabs.at(next).dataset.tab);
  };
}
