// Paints what stays put: the terrain, the zone's outline and the grid.

function paintTerrain(pen, { terrain, outline }) {
  if (terrain.mask) paintMask(pen, terrain.mask);
  pen.draw({ fill: MAP_COLOURS.zoneFill, stroke: MAP_COLOURS.zone, dash: [7, 5] }, () =>
    pen.tracePolygon(outline.polygon));
  for (const polygon of terrain.no_go) {
    pen.draw({ fill: MAP_COLOURS.noGo, stroke: MAP_COLOURS.noGoEdge }, () => pen.tracePolygon(polygon));
  }
  for (const { x, z, radius } of terrain.towns) {
    pen.draw({ fill: MAP_COLOURS.town, fillAlpha: 0.09, stroke: MAP_COLOURS.town, strokeAlpha: 0.5 }, () =>
      pen.traceCircle([x, z], radius * pen.scale));
  }
  paintBuildings(pen, terrain.buildings);
}

function paintMask(pen, { image, x, z, across, along }) {
  const context = pen.context;
  context.save();
  context.translate(...pen.toScreen([x, z]));
  context.scale(pen.scale, pen.scale * pen.down);
  context.imageSmoothingEnabled = across * pen.scale < image.width;
  context.drawImage(image, 0, 0, across, along);
  context.restore();
}

function paintBuildings(pen, buildings) {
  const pointSize = Math.min(3, Math.max(0.7, 4 * pen.scale));
  pen.context.fillStyle = MAP_COLOURS.building;
  pen.draw({ fill: MAP_COLOURS.building }, () => {
    for (const building of buildings) {
      const pixels = building[2] * pen.scale;
      if (pixels > 3) pen.traceCircle(building, pixels);
      else pen.square(building, Math.max(pixels, pointSize));
    }
  });
}

function paintGrid(pen) {
  const least = Math.min(90, pen.width / 6) / pen.scale;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * [1, 2, 5, 10].find((factor) => power * factor >= least);
  const marksBetween = (one, other) => {
    const first = Math.ceil(Math.min(one, other) / step);
    const length = Math.floor(Math.max(one, other) / step) - first + 1;
    return Array.from({ length }, (_, index) => (first + index) * step);
  };
  const [west, top] = pen.toGround([0, 0]);
  const [east, bottom] = pen.toGround([pen.width, pen.height]);
  const context = pen.context;
  const rule = (left, top, width, height) =>
    Object.assign(context, { fillStyle: MAP_COLOURS.grid }).fillRect(Math.round(left), Math.round(top), width, height);
  const write = (value, left, top) =>
    Object.assign(context, { fillStyle: MAP_COLOURS.gridText }).fillText(grouped(value + 0), left, top);
  context.font = `10px ${pen.font}`;
  for (const x of marksBetween(west, east)) {
    const [left] = pen.toScreen([x, 0]);
    rule(left, 0, 1, pen.height);
    if (left > 40 && left < pen.width - 40) write(x, left + 4, pen.height - 5);
  }
  for (const z of marksBetween(top, bottom)) {
    const [, level] = pen.toScreen([0, z]);
    rule(0, level, pen.width, 1);
    if (level > 16) write(z, 5, level - 4);
  }
}

function labelTowns(pen, { terrain }) {
  for (const { name, x, z, radius } of terrain.towns) {
    const pixels = radius * pen.scale;
    if (pixels > 4) pen.label(name, [x, z], { above: pixels + 9, colour: MAP_COLOURS.town });
  }
}
