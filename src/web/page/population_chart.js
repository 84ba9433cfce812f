const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200];
const TICK_PIXELS = 85;

/** Round times, as many as have room. */
function timeTicks({ min, max, chart }) {
  const least = (max - min) / Math.max(2, (chart.width - 90) / TICK_PIXELS);
  const step = TICK_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 86400) * 86400;
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, index) => ({ value: (first + index) * step }));
}

function nearestIndex(values, wanted) {
  const distances = values.map((value) => Math.abs(value - wanted));
  return distances.indexOf(Math.min(...distances));
}

/** Alive against target, with days, nights and milestones, and a line at the time that the map shows. */
class PopulationChart {
  #chart;
  #timeWords;
  #slider;
  #history = { times: [], days: [] };
  #milestones = [];
  #cursor;
  #pointedAt;

  /** `slider` is null for a running service. `choose` takes a time, and the place of a milestone that was clicked. */
  constructor(timeWords, slider, choose) {
    this.#timeWords = timeWords;
    this.#slider = slider;
    Object.assign(Chart.defaults, { color: themeColour("quiet"), borderColor: "#ffffff10" });
    Object.assign(Chart.defaults.font, { family: getComputedStyle(document.body).fontFamily, size: 11 });
    Chart.Interaction.modes.moment = (_, event) => this.#pointsAt(event);
    const accent = themeColour("accent");
    this.#chart = new Chart(byId("chart"), {
      type: "line",
      data: {
        datasets: [
          { label: "alive", borderColor: accent, backgroundColor: `${accent}22`, borderWidth: 1.5, fill: true },
          { label: "target", borderColor: themeColour("quiet"), borderDash: [5, 4], borderWidth: 1.2, stepped: true },
        ],
      },
      options: {
        animation: false,
        maintainAspectRatio: false,
        elements: { point: { radius: 0 } },
        interaction: { mode: "moment" },
        layout: { autoPadding: false, padding: { right: 28, top: MILESTONE_STRIP_PIXELS } },
        scales: {
          x: {
            type: "linear",
            bounds: "data",
            grid: { drawOnChartArea: false, tickLength: DAY_STRIP_PIXELS, tickColor: "transparent" },
            afterBuildTicks: (axis) => (axis.ticks = timeTicks(axis)),
            ticks: { callback: (seconds) => timeWords(seconds), maxRotation: 0, padding: 0 },
          },
          y: {
            beginAtZero: true,
            grace: "5%",
            afterFit: (axis) => (axis.width = 70),
            ticks: { precision: 0, maxTicksLimit: 5, callback: grouped },
          },
        },
        plugins: {
          legend: { display: false },
          tooltip: { displayColors: false, callbacks: { title: () => this.#tipTitle(), footer: () => this.#tipFooter() } },
        },
      },
      plugins: [{ id: "times", beforeDraw: (chart) => shadeNights(chart, this.#history.nights ?? []), afterDatasetsDraw: (chart) => this.#drawMarks(chart) }],
    });
    byId("chart").onclick = ({ offsetX, offsetY }) => {
      const { time, milestones } = this.#momentAt(offsetX);
      if (time !== undefined) choose(time, offsetY <= this.#chart.chartArea.top ? milestones[0]?.place : undefined);
    };
  }

  /** `zone` is undefined for the whole world, which also stands in for a zone without a curve. */
  show(history, { zone, night, cursor }) {
    const curve = history.curves.find((one) => one.zone === zone) ?? history.curves[0];
    const pointsOf = (figures) => history.times.map((x, i) => ({ x, y: history.answered[i] ? figures[i] : null }));
    const [alive, target] = this.#chart.data.datasets;
    alive.data = pointsOf(curve.alive);
    target.data = pointsOf(curve.target);
    this.#history = history;
    this.#milestones = history.milestones.filter(({ t }) => t >= history.times[0] && t <= history.times.at(-1));
    this.#cursor = cursor;
    this.#chart.update();
    fill(byId("happening"), listed(this.#milestones.filter(({ t }) => t === cursor).map(milestoneWords), "and", 3));
    fill(byId("more-keys"),
      curve.zone !== zone && element("span", {}, "all zones, as this one has no curve"),
      night && element("span", {}, history.nights ? [element("i.key.night"), night] : "too many nights to shade"),
      milestoneKeys(this.#milestones));
  }

  #drawMarks(chart) {
    labelDays(chart, this.#history);
    markMilestones(chart, this.#milestones);
    if (this.#cursor !== undefined) drawCursor(chart, this.#cursor);
  }

  /** The time of the milestone within a few pixels, or else of the nearest sample. The tip and a click share it. */
  #momentAt(pixel) {
    const { x } = this.#chart.scales;
    const { times } = this.#history;
    const pointed = x.getValueForPixel(pixel);
    const near = this.#milestones[nearestIndex(this.#milestones.map(({ t }) => t), pointed)];
    const time = near && Math.abs(x.getPixelForValue(near.t) - pixel) <= 5 ? near.t : times[nearestIndex(times, pointed)];
    return { time, sample: nearestIndex(times, time), milestones: this.#milestones.filter(({ t }) => t === time) };
  }

  #pointsAt({ x }) {
    const { sample } = (this.#pointedAt = this.#momentAt(x));
    if (!this.#history.answered?.[sample]) return [];
    return [0, 1].map((datasetIndex) => ({ element: this.#chart.getDatasetMeta(datasetIndex).data[sample], datasetIndex, index: sample }));
  }

  #tipTitle() {
    const { time, sample } = this.#pointedAt;
    const day = this.#history.days[sample];
    return this.#timeWords(time) + (day > 0 ? `, day ${grouped(day)}` : "");
  }

  #tipFooter() {
    const { time, milestones } = this.#pointedAt;
    const frame = this.#slider?.frameTimeNear(time) ?? time;
    return present([milestones.slice(0, 3).map(milestoneWords), frame !== time && `The nearest frame is at ${this.#timeWords(frame)}`]);
  }
}
