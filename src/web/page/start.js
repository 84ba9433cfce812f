async function showReport(report) {
  if (report.table) new FigureTable(await unpackJson(report.table));
  new App(new ReportSource(report), new Freshness(false));
}

async function showService() {
  const token = new TokenPrompt();
  const freshness = new Freshness(true);
  const app = new App(new LiveSource(token), freshness);
  const read = () => !document.hidden && !token.isWanted && app.refresh();
  token.onGiven = document.onvisibilitychange = read;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, freshness.pauseMs));
    await read();
  }
}

if (byId("report")) showReport(JSON.parse(byId("report").textContent));
else showService();
