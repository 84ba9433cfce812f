// Paints where things may spawn: areas, rings about players, garrisons and lairs.

const LEAST_AREA_PIXELS = 6;
/** More would hide the ground with their tints, and each other with their names. */
const FEW_AREAS = 12;

const areaColour = (scene, area) => spawnerColour(scene.spawners.get(area.spawner));
const hasOutline = ({ centres, polygon }) => centres.length + polygon.length > 0;

function traceArea(pen, area) {
  pen.tracePolygon(area.polygon);
  for (const centre of area.centres) pen.traceCircle(centre, Math.max(area.radius * pen.scale, LEAST_AREA_PIXELS));
}

/** These go under the terrain, whose colours must keep their meaning. */
function paintAreaTints(pen, scene) {
  if (scene.areas.length > FEW_AREAS) return;
  for (const area of scene.areas) pen.draw({ fill: areaColour(scene, area), fillAlpha: 0.06 }, () => traceArea(pen, area));
}

function paintAreas(pen, scene) {
  for (const area of scene.areas) {
    pen.draw({ stroke: areaColour(scene, area), strokeAlpha: 0.5, dash: area.around ? [9, 4] : [] }, () => traceArea(pen, area));
  }
  for (const area of ringedAreas(scene)) {
    pen.draw({ stroke: areaColour(scene, area), strokeAlpha: 0.8, dash: [3, 3] }, () => traceRings(pen, scene, area));
  }
  for (const { x, z, radius } of scene.jobs) {
    pen.draw({ stroke: MAP_COLOURS.area, strokeAlpha: 0.7, dash: [2, 4] }, () => pen.traceCircle([x, z], radius * pen.scale));
  }
  for (const lair of scene.lairs) {
    pen.draw({ fill: lair.isNext && MAP_COLOURS.lair, fillAlpha: 0.3, stroke: MAP_COLOURS.lair, width: 1.5 }, () =>
      pen.traceDiamond(lair.at, 9));
  }
}

/** Those that spawn around players. In a crowd, only the chosen one. */
function ringedAreas({ areas, players, chosen }) {
  const around = areas.filter((area) => area.around);
  return around.length * players.length <= 40 ? around : around.filter((area) => area.spawner === chosen);
}

/** The places of the players who are within reach of the biome. */
const ringCentres = ({ players }, area) =>
  players.map(({ at }) => at).filter((at) => !hasOutline(area) || distanceTo(area, at).outside <= area.around.max_distance);

function traceRings(pen, scene, area) {
  const { min_distance: min, max_distance: max } = area.around;
  for (const at of ringCentres(scene, area)) {
    pen.traceCircle(at, min * pen.scale);
    pen.traceCircle(at, max * pen.scale);
  }
}

function labelAreas(pen, scene) {
  const outlined = scene.areas.filter(hasOutline);
  const chosen = outlined.filter((area) => area.spawner === scene.chosen);
  for (const area of scene.areas.length <= FEW_AREAS ? new Set([...chosen, ...outlined]) : chosen) {
    // Between its points, the name might stand over another's.
    const topmost = area.centres.toSorted((a, b) => pen.down * (a[1] - b[1])).slice(0, 1);
    const { west, east, south, north } = new GroundBox().addArea({ ...area, centres: topmost });
    pen.label(spawnerWords(scene.spawners.get(area.spawner)), [(west + east) / 2, (south + north) / 2], {
      above: Math.max(((north - south) / 2) * pen.scale, LEAST_AREA_PIXELS) + 10,
      colour: area.spawner === scene.chosen ? MAP_COLOURS.text : MAP_COLOURS.quietText,
      spawner: area.spawner,
    });
  }
}
