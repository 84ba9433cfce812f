// Paints what moves: entities and players.

function paintEntities(pen, scene) {
  const inSight = scene.herds.map((herd) => herd.at.filter((at) => pen.sees(...pen.toScreen(at), 8)));
  const count = inSight.reduce((sum, points) => sum + points.length, 0);
  const pixels = count > 15000 ? 0.8 : count > 3000 ? 1.3 : count > 60 ? 3 : 4.5;
  scene.herds.forEach((herd, index) => {
    const colour = kindColour(scene.zone, herd.kind);
    if (pixels < 2) {
      pen.context.fillStyle = colour;
      for (const at of inSight[index]) pen.square(at, pixels);
    } else {
      pen.draw({ fill: colour, stroke: MAP_COLOURS.halo, strokeAlpha: 0.7 }, () =>
        inSight[index].forEach((at) => pen.traceCircle(at, pixels)));
    }
  });
}

function paintChosen(pen, scene) {
  const isChosen = (thing) => thing.spawner === scene.chosen;
  pen.draw({ stroke: MAP_COLOURS.chosen, strokeAlpha: 0.9, width: 1.5 }, () => {
    for (const area of scene.areas.filter(isChosen)) traceArea(pen, area);
    const points = scene.herds.filter(isChosen).flatMap((herd) => herd.at);
    if (points.length <= 1000) points.forEach((at) => pen.traceCircle(at, LEAST_AREA_PIXELS));
  });
}

/** A crowd of players is drawn small and unnamed, or it would hide what it hunts. */
const FEW_PLAYERS = 20;
const playersInSight = (pen, { players }) => players.filter(({ at }) => pen.sees(...pen.toScreen(at), 8));

function paintPlayers(pen, scene) {
  const players = playersInSight(pen, scene);
  const areFew = players.length <= FEW_PLAYERS;
  if (areFew) pen.draw({ fill: MAP_COLOURS.player, fillAlpha: 0.18 }, () => players.forEach(({ at }) => pen.traceCircle(at, 12)));
  pen.draw({ fill: MAP_COLOURS.player, stroke: MAP_COLOURS.halo, width: areFew ? 1.5 : 1 }, () =>
    players.forEach(({ at }) => pen.traceDiamond(at, areFew ? 7 : 4.5)));
}

function labelEntities(pen, scene) {
  const players = playersInSight(pen, scene);
  if (players.length <= FEW_PLAYERS) {
    for (const { name, at } of players) pen.label(name, at, { above: -20, colour: MAP_COLOURS.text, weight: 700 });
  }
  for (const { words, at, spawner } of scene.lairs) pen.label(words, at, { above: -19, colour: MAP_COLOURS.lair, spawner });
}
