/** A large world is read less often, so that the page never keeps the service busy. */
async function keepReading(app) {
  for (;;) {
    const began = performance.now();
    if (!document.hidden) await app.refresh();
    const pause = Math.min(30000, Math.max(1500, 8 * (performance.now() - began)));
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

if (byId("report")) {
  const report = JSON.parse(byId("report").textContent);
  if (report.table) new FigureTable(await unpackJson(report.table));
  new App(new ReportSource(report));
} else {
  byId("source").classList.add("good");
  // The first reading is not timed: it may wait for the token.
  const app = new App(new LiveSource());
  app.refresh().then(() => keepReading(app));
}
