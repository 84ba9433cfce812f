// The words above and below the map.

function showMapWords(scene) {
  const kinds = [...scene.kinds.values()].sort((a, b) => b.count - a.count);
  const entities = kinds.reduce((sum, kind) => sum + kind.count, 0);
  fill(byId("place"), placeWords(scene));
  fill(byId("place-note"), present([
    scene.outline.side && `side ${scene.outline.side}`,
    `${grouped(entities)} ${scene.partial ? "shown, not all" : "alive"}`,
    scene.players.length > 0 && counted(scene.players.length, "player"),
  ].map((part) => part || null)).join(" · "));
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
