const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600, 43200];

/** Round times, at most ten of them. */
function timeTicks({ min, max }) {
  const least = (max - min) / 9;
  const step = TICK_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 86400) * 86400;
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, index) => ({ value: (first + index) * step }));
}

/** Alive against target, with the nights shaded and a line at the time that the map shows. */
class PopulationChart {
  #chart;
  #nights = [];
  #cursor;

  constructor(timeWords, chooseTime) {
    Object.assign(Chart.defaults, { color: themeColour("quiet"), borderColor: "#ffffff10" });
    Object.assign(Chart.defaults.font, { family: getComputedStyle(document.body).fontFamily, size: 11 });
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
        interaction: { mode: "index", intersect: false },
        layout: { autoPadding: false, padding: { right: 20, top: 2 } },
        onClick: (event, _, chart) => chooseTime(chart.scales.x.getValueForPixel(event.x)),
        scales: {
          x: {
            type: "linear",
            bounds: "data",
            grid: { display: false },
            afterBuildTicks: (axis) => (axis.ticks = timeTicks(axis)),
            ticks: { callback: (seconds) => timeWords(seconds), maxRotation: 0, align: "inner" },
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
          tooltip: { displayColors: false, callbacks: { title: ([item]) => timeWords(item.parsed.x) } },
        },
      },
      plugins: [{
        id: "times",
        beforeDraw: () => this.#nights.forEach((night) => this.#shade(night)),
        afterDatasetsDraw: () => this.#drawCursor(),
      }],
    });
  }

  /** `zone` is undefined for the whole world, which also stands in for a zone without a curve. */
  show(history, { zone, night, cursor }) {
    const curve = history.curves.find((one) => one.zone === zone) ?? history.curves[0];
    const pointsOf = (figures) => history.times.map((x, i) => ({ x, y: history.answered[i] ? figures[i] : null }));
    const [alive, target] = this.#chart.data.datasets;
    alive.data = pointsOf(curve.alive);
    target.data = pointsOf(curve.target);
    this.#nights = history.nights ?? [];
    this.#cursor = cursor;
    this.#chart.update();
    fill(byId("night-key"),
      curve.zone !== zone && "all zones, as this one has no curve · ",
      night && (history.nights ? [element("i.key.night"), night] : "too many nights to shade"));
  }

  #shade({ from, to }) {
    const { ctx, chartArea, scales } = this.#chart;
    const left = Math.max(scales.x.getPixelForValue(from), chartArea.left);
    const right = Math.min(scales.x.getPixelForValue(to ?? scales.x.max), chartArea.right);
    ctx.fillStyle = `${themeColour("night")}b0`;
    if (right > left) ctx.fillRect(left, chartArea.top, right - left, chartArea.height);
  }

  #drawCursor() {
    if (this.#cursor === undefined) return;
    const { ctx, chartArea, scales } = this.#chart;
    ctx.fillStyle = themeColour("text");
    ctx.fillRect(scales.x.getPixelForValue(this.#cursor) - 0.75, chartArea.top, 1.5, chartArea.height);
  }
}
