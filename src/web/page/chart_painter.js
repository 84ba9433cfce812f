// What the chart draws beside its curves. Each takes Chart.js's chart.

/** The height of the strip above the curves, which has the milestones. */
const MILESTONE_STRIP_PIXELS = 14;
/** And of the one below them, which has the days. */
const DAY_STRIP_PIXELS = 16;

/** For each type of milestone, the theme's colour for it and its words. */
const MILESTONES = {
  instance_opened: ["instance", ({ place }) => `${placeWords(place)} opens`],
  instance_closed: ["instance", ({ place }) => `${placeWords(place)} closes`],
  boss_buried: ["danger", ({ name }) => `${name} lies buried`],
  boss_appeared: ["danger", ({ name }) => `${name} appears`],
  boss_defeated: ["danger", ({ name }) => `${name} is defeated`],
  wave_started: ["warning", ({ name, wave }) => `${name} starts wave ${wave}`],
  encounter_cleared: ["warning", ({ name }) => `${name} is cleared`],
  encounter_failed: ["warning", ({ name, wave }) => `${name} fails at wave ${wave}`],
};

const milestoneWords = (milestone) => MILESTONES[milestone.type][1](milestone);

function milestoneKeys(milestones) {
  const colours = new Set(milestones.map(({ type }) => MILESTONES[type][0]));
  return Object.entries({ instance: "instance", danger: "boss", warning: "encounter" }).filter(([colour]) => colours.has(colour))
    .map(([colour, words]) => element("span", {}, element("i.key.milestone", { style: `border-top-color: var(--${colour})` }), words));
}

function shadeNights({ ctx, chartArea, scales }, nights) {
  ctx.fillStyle = `${themeColour("night")}b0`;
  for (const { from, to } of nights) {
    const left = Math.max(scales.x.getPixelForValue(from), chartArea.left);
    const right = Math.min(scales.x.getPixelForValue(to ?? scales.x.max), chartArea.right);
    if (right > left) ctx.fillRect(left, chartArea.top, right - left, chartArea.height);
  }
}

/** Names each game day at its first sample, where there is room. */
function labelDays({ ctx, chartArea, scales }, { times, days }) {
  ctx.save();
  Object.assign(ctx, { fillStyle: themeColour("quiet"), font: `10px ${Chart.defaults.font.family}`, textAlign: "left" });
  let lastDay = 0;
  let free = -Infinity;
  days.forEach((day, index) => {
    if (day <= lastDay) return;
    lastDay = day;
    const left = scales.x.getPixelForValue(times[index]);
    const words = `day ${grouped(day)}`;
    const right = left + 3 + ctx.measureText(words).width;
    if (left < free || right > chartArea.right) return;
    free = right + 8;
    ctx.fillRect(left, chartArea.bottom, 1, 13);
    ctx.fillText(words, left + 3, chartArea.bottom + 12);
  });
  ctx.restore();
}

function markMilestones({ ctx, chartArea, scales }, milestones) {
  for (const { t, type } of milestones) {
    ctx.fillStyle = themeColour(MILESTONES[type][0]);
    ctx.fill(new Path2D(`M ${scales.x.getPixelForValue(t)} ${chartArea.top - 2} l -4.5 -9 h 9 z`));
  }
}

function drawCursor({ ctx, chartArea, scales }, time) {
  ctx.fillStyle = themeColour("text");
  ctx.fillRect(scales.x.getPixelForValue(time) - 0.75, chartArea.top, 1.5, chartArea.height);
}
