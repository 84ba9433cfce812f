// The side panel's tabs. One that has a `count` is left out while that is 0, unless it is `always` there.

const TABS = new Map([
  ["spawners", { rows: spawnerRows, always: true }],
  ["trouble", { rows: troubleRows, count: troubleCount, tone: "danger", always: true }],
  ["bosses", { rows: bossRows, count: ({ world }) => world.bosses.length }],
  ["encounters", { rows: encounterRows, count: ({ world }) => world.encounters.length }],
  ["caps", { rows: capRows, count: ({ world }) => world.caps.length }],
  ["flags", { rows: flagRows, always: true }],
  ["jobs", { rows: jobRows, count: ({ world }) => world.jobs.length }],
  ["nodes", { rows: nodeRows, count: ({ world }) => world.status.nodes.length }],
]);

function showTabs(state) {
  const { world, choice } = state;
  const toTab = ([name, { count, tone, always }]) => {
    const figure = (world && count?.(state)) ?? 0;
    const isChosen = name === choice.tab;
    return (always || isChosen || figure > 0) &&
      element("button", { role: "tab", "data-tab": name, "aria-selected": isChosen }, capitalised(name), figure > 0 && badge(grouped(figure), tone));
  };
  fill(byId("tabs"), [...TABS].map(toTab));
  byId("spawner-filter").hidden = choice.tab !== "spawners";
  fill(byId("rows"), world && TABS.get(choice.tab).rows(state));
}
