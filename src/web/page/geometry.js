// Distances on the ground.

const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

function distanceToSegment(point, [ax, az], [bx, bz]) {
  const [dx, dz] = [bx - ax, bz - az];
  const along = Math.min(1, Math.max(0, ((point[0] - ax) * dx + (point[1] - az) * dz) / (dx * dx + dz * dz) || 0));
  return distance(point, [ax + along * dx, az + along * dz]);
}

/** How far a point is from an area's `edge`, and how far `outside` it, which is 0 within. */
function distanceTo({ centres, radius, polygon }, point) {
  const [x, z] = point;
  let edge = Infinity;
  let isInside = false;
  polygon.forEach((corner, index) => {
    const before = polygon.at(index - 1);
    const [[ax, az], [bx, bz]] = [before, corner];
    edge = Math.min(edge, distanceToSegment(point, before, corner));
    if (az > z !== bz > z && x < ax + ((z - az) / (bz - az)) * (bx - ax)) isInside = !isInside;
  });
  for (const centre of centres) {
    edge = Math.min(edge, Math.abs(distance(point, centre) - radius));
    isInside ||= distance(point, centre) <= radius;
  }
  return { edge, outside: isInside ? 0 : edge };
}
