/** Draws on the map's canvas in the ground's coordinates, for one repaint. */
class MapPen {
  #labels = [];

  /** `origin` is the screen position of 0, 0; `down` is 1 if z runs down the screen, else -1. */
  constructor(context, { width, height, origin, scale, down }) {
    Object.assign(this, { context, width, height, origin, scale, down });
    this.font = getComputedStyle(document.body).fontFamily;
  }

  toScreen([x, z]) {
    return [this.origin.x + x * this.scale, this.origin.y + z * this.scale * this.down];
  }

  toGround([left, top]) {
    return [(left - this.origin.x) / this.scale, ((top - this.origin.y) / this.scale) * this.down];
  }

  sees(left, top, margin) {
    return left > -margin && top > -margin && left < this.width + margin && top < this.height + margin;
  }

  /** Fills and strokes whatever `trace` adds to the path. */
  draw({ fill, fillAlpha = 1, stroke, strokeAlpha = 1, width = 1, dash = [] }, trace) {
    const context = this.context;
    context.save();
    context.beginPath();
    trace();
    if (fill) Object.assign(context, { fillStyle: fill, globalAlpha: fillAlpha }).fill();
    context.setLineDash(dash);
    if (stroke) Object.assign(context, { strokeStyle: stroke, globalAlpha: strokeAlpha, lineWidth: width }).stroke();
    context.restore();
  }

  tracePolygon(corners) {
    corners.forEach((corner, index) => this.context[index ? "lineTo" : "moveTo"](...this.toScreen(corner)));
    this.context.closePath();
  }

  traceCircle(centre, pixels) {
    const [left, top] = this.toScreen(centre);
    if (!this.sees(left, top, pixels)) return;
    this.context.moveTo(left + pixels, top);
    this.context.arc(left, top, pixels, 0, 2 * Math.PI);
  }

  traceDiamond(centre, pixels) {
    const [x, z] = centre;
    const reach = pixels / this.scale;
    this.tracePolygon([[x - reach, z], [x, z + reach], [x + reach, z], [x, z - reach]]);
  }

  /** Far quicker than a path, for tens of thousands. */
  square(centre, pixels) {
    const [left, top] = this.toScreen(centre);
    if (this.sees(left, top, pixels)) this.context.fillRect(left - pixels, top - pixels, 2 * pixels, 2 * pixels);
  }

  labelAt(left, top) {
    return this.#labels.find((label) => Math.abs(label.left - left) < label.half && Math.abs(label.top - top) < 8);
  }

  /** Writes `above` pixels over a point, unless an earlier label is in the way. */
  label(text, at, { above, colour, weight = 400, spawner }) {
    const mostLabels = 150;
    const [centre, middle] = this.toScreen(at);
    const top = middle - above;
    if (this.#labels.length === mostLabels || !this.sees(centre, top, -8)) return;
    const context = this.context;
    const shown = text.length > 40 ? `${text.slice(0, 39)}…` : text;
    context.save();
    Object.assign(context, { font: `${weight} 12px ${this.font}`, textAlign: "center", textBaseline: "middle" });
    const half = context.measureText(shown).width / 2 + 4;
    const left = Math.min(Math.max(centre, half), this.width - half);
    if (!this.#labels.some((other) => Math.abs(other.left - left) < other.half + half && Math.abs(other.top - top) < 15)) {
      this.#labels.push({ left, top, half, spawner });
      Object.assign(context, { strokeStyle: MAP_COLOURS.halo, lineWidth: 3, lineJoin: "round", fillStyle: colour });
      context.strokeText(shown, left, top);
      context.fillText(shown, left, top);
    }
    context.restore();
  }
}
