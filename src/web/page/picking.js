// What a pointer on the map is at: a `spawner` or a player, its `words`, and perhaps its place.

const REACH_PIXELS = 9;

/** The nearest player, entity or lair within reach. */
function markerAt(scene, ground, reach) {
  let nearest = null;
  let least = reach;
  const consider = (at, describe) => {
    if (distance(at, ground) < least) [least, nearest] = [distance(at, ground), { at, ...describe() }];
  };
  for (const { at, name } of scene.players) consider(at, () => ({ words: name }));
  for (const { at: places, kind, spawner, ids } of scene.herds) {
    places.forEach((at, index) => consider(at, () => ({ words: scene.kinds.get(kind).words, spawner, entity: ids?.[index] })));
  }
  for (const { at, words, spawner } of scene.lairs) consider(at, () => ({ words, spawner }));
  return nearest;
}

/** The area whose edge is nearest within reach, or else the smallest that holds the point. */
function areaAt(scene, ground, reach) {
  const near = scene.areas.map((area) => ({ area, ...distanceTo(area, ground) })).filter(({ outside }) => outside <= reach);
  const sizeOf = ({ area }) => (area.polygon.length > 0 ? new GroundBox().addArea(area).size : 2 * area.radius);
  const [atEdge] = near.filter(({ edge }) => edge <= reach).sort((a, b) => a.edge - b.edge);
  const [smallest] = near.sort((a, b) => sizeOf(a) - sizeOf(b));
  const ringed = ringedAreas(scene).find((area) =>
    ringCentres(scene, area).some((at) => distance(at, ground) <= area.around.max_distance + reach));
  return (atEdge ?? smallest)?.area ?? ringed;
}

function thingAt(scene, pen, { x: left, y: top }, showsAreas) {
  const ground = pen.toGround([left, top]);
  const reach = REACH_PIXELS / pen.scale;
  const ofArea = (spawner) => spawner && { words: "Spawn area", spawner };
  const thing = markerAt(scene, ground, reach) ?? ofArea(pen.labelAt(left, top)?.spawner ?? (showsAreas && areaAt(scene, ground, reach)?.spawner));
  return thing && { ...thing, spawner: scene.spawners.get(thing.spawner) };
}
