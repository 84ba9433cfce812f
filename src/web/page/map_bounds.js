// Which ground the map shows at first, and for a chosen spawner or job.

class GroundBox {
  west = Infinity;
  east = -Infinity;
  south = Infinity;
  north = -Infinity;

  get isEmpty() {
    return this.west > this.east;
  }

  get size() {
    return Math.max(this.east - this.west, this.north - this.south);
  }

  add(points, radius = 0) {
    for (const [x, z] of points) {
      this.west = Math.min(this.west, x - radius);
      this.east = Math.max(this.east, x + radius);
      this.south = Math.min(this.south, z - radius);
      this.north = Math.max(this.north, z + radius);
    }
    return this;
  }

  addDiscs(discs) {
    for (const { x, z, radius } of discs) this.add([[x, z]], radius);
    return this;
  }

  addArea({ centres, radius, polygon }) {
    return this.add(centres, radius).add(polygon);
  }

  addSpawners(scene, isWanted) {
    for (const area of scene.areas.filter(isWanted)) {
      this.addArea(area);
      if (area.around) this.add(scene.players.map((player) => player.at), area.around.max_distance);
    }
    for (const herd of scene.herds.filter(isWanted)) this.add(herd.at);
    return this.add(scene.lairs.filter(isWanted).map((lair) => lair.at));
  }

  /** A lone point gets some ground around it. */
  withRoom() {
    if (this.isEmpty) this.add([[0, 0]]);
    return this.size === 0 ? this.add([[this.west, this.south]], 20) : this;
  }
}

function boxOfScene(scene) {
  const { outline, terrain } = scene;
  const box = new GroundBox();
  if (terrain.mask && outline.terrain !== 0) {
    const { x, z, across, along } = terrain.mask;
    return box.add([[x, z], [x + across, z + along]]);
  }
  box.add(outline.polygon).addSpawners(scene, () => true).addDiscs(scene.jobs);
  box.add(scene.players.map((player) => player.at));
  // The world's terrain may reach far beyond this zone.
  if (outline.terrain !== 0 || box.isEmpty) {
    box.add(terrain.no_go.flat()).add(terrain.buildings).addDiscs(terrain.towns);
  }
  return box.withRoom();
}

/** The whole scene, unless the spawner would be lost in it. A group is shown with its garrison. */
function boxAroundSpawner(scene, spawner) {
  const whole = boxOfScene(scene);
  const own = new GroundBox()
    .addSpawners(scene, (thing) => thing.spawner === spawner.id)
    .addDiscs(scene.jobs.filter((job) => job.job === jobOf(spawner)));
  const isLost = !own.isEmpty && (jobOf(spawner) || (scene.areas.length > 100 && own.size < whole.size / 20));
  if (!isLost) return whole;
  return own.add([[own.west, own.south], [own.east, own.north]], own.size / 2 || whole.size / 50);
}
