// The side panel's tabs.

const TABS = new Map([
  ["spawners", { rows: spawnerRows, count: () => 0 }],
  ["trouble", { rows: troubleRows, count: (world) => world.spawners.filter(isInTrouble).length, tone: "danger" }],
  ["bosses", { rows: bossRows, count: (world) => world.bosses.length }],
  ["jobs", { rows: jobRows, count: (world) => world.jobs.length }],
  ["nodes", { rows: nodeRows, count: (world) => world.status.nodes?.length }],
]);

function showTabs(world, choice) {
  fill(byId("tabs"), [...TABS].map(([name, { count, tone }]) =>
    element("button", { role: "tab", "data-tab": name, "aria-selected": name === choice.tab },
      capitalised(name), world && count(world) > 0 && badge(grouped(count(world)), tone))));
  byId("spawner-filter").hidden = choice.tab !== "spawners";
  fill(byId("rows"), world && TABS.get(choice.tab).rows(world, choice));
}
