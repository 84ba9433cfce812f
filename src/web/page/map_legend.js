// The words above and below the map.

function populationWords(scene, { world, census }) {
  if (!world) return "unknown while the service is down";
  if (!census.place(scene)) return null;
  if (scene.instance === "0" && census.isOnlyInstanced(scene.zone)) return "spawns only in instances";
  return `${grouped(sumOf(scene.herds, (herd) => herd.at.length))} ${scene.partial ? "shown, not all" : "alive"}`;
}

function showMapWords(scene, state) {
  const kinds = [...scene.kinds.values()].sort((a, b) => b.count - a.count);
  fill(byId("place"), placeWords(scene));
  fill(byId("place-note"), [
    scene.outline.side && `side ${scene.outline.side}`,
    populationWords(scene, state),
    scene.players.length > 0 && counted(scene.players.length, "player"),
  ].filter(Boolean).join(" · "));
  const mostKinds = 60;
  fill(byId("legend"),
    kinds.slice(0, mostKinds).map(({ kind, words, count }) =>
      element("span.line.kind", {}, dot(kindColour(scene.zone, kind)), nameText(words), figureText(grouped(count)))),
    kinds.length > mostKinds && figureText(`and ${counted(kinds.length - mostKinds, "more kind")}`),
    groundKeys(scene).map(([words, style]) => element("span.line.quiet", {}, element("i.mark", { style }), words)));
}

function groundKeys({ terrain, areas, jobs, players }) {
  const ring = (colour, stroke = "solid") => `border: 1px ${stroke} ${colour}; border-radius: 50%`;
  return [
    [players.length, "player", `background: ${MAP_COLOURS.player}; transform: rotate(45deg) scale(0.8)`],
    [areas.some((area) => !area.around), "spawn area", ring(MAP_COLOURS.area)],
    [areas.some((area) => area.around && hasOutline(area)), "biome", ring(MAP_COLOURS.area, "dashed")],
    [areas.some((area) => area.around) && players.length, "spawns around a player", `border: 3px double ${MAP_COLOURS.area}; border-radius: 50%`],
    [jobs.length, "garrison", ring(MAP_COLOURS.area, "dotted")],
    [terrain.towns.length, "town", ring(MAP_COLOURS.town)],
    [terrain.buildings.length, "building", `background: ${MAP_COLOURS.building}`],
    [terrain.no_go.length, "no-go", `background: ${MAP_COLOURS.noGo}`],
    [terrain.mask, "open ground", `background: rgb(${MASK_LIGHTEST})`],
    [terrain.mask, "blocked", `background: rgb(${MASK_NO_GO}); outline: 1px solid ${MAP_COLOURS.noGo}`],
  ].filter(([isThere]) => isThere).map(([, ...key]) => key);
}
