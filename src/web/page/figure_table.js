const COLUMN_FORMATS = new Map([
  ["uptime", (share) => `${fourDigits.format(100 * share)}%`],
  ["longest_gap", durationWords],
]);

/** A report's table by kind, spawner or tag. A press on a heading sorts by it, and another reverses that. */
class FigureTable {
  static MOST_ROWS = 500;
  #by;
  #columns;
  /** Each is the name, and then a figure for each column. */
  #rows;
  #sortedBy = 0;
  #isDescending = false;

  constructor({ by, rows }) {
    const named = Object.entries(JSON.parse(rows));
    this.#by = by;
    this.#columns = Object.keys(named[0]?.[1] ?? {});
    this.#rows = named.map(([name, figures]) => [name, ...this.#columns.map((column) => figures[column])]);
    byId("figures").hidden = false;
    fill(byId("figures-title"), `The run by ${by}`);
    onButton(byId("figure-table"), ({ column }) => this.#sortBy(Number(column)));
    byId("figure-search").oninput = () => this.#show();
    this.#show();
  }

  #sortBy(column) {
    this.#isDescending = column === this.#sortedBy ? !this.#isDescending : column > 0;
    this.#sortedBy = column;
    this.#show();
  }

  #show() {
    const column = this.#sortedBy;
    const compare = column === 0 ? compareNames : (a, b) => a - b;
    const matches = matcherFor(byId("figure-search").value);
    const rows = this.#rows.filter(([name]) => matches(name))
      .sort((a, b) => (this.#isDescending ? -1 : 1) * compare(a[column], b[column]) || compareNames(a[0], b[0]));
    const shown = rows.slice(0, FigureTable.MOST_ROWS);
    fill(byId("figure-table"),
      element("thead", {}, element("tr", {}, [this.#by, ...this.#columns].map((name, index) => this.#heading(name, index)))),
      element("tbody", {}, shown.map((row) => this.#row(row))));
    fill(byId("figures-note"), shown.length < rows.length && `the first ${grouped(shown.length)} of `, counted(rows.length, "row"));
  }

  #heading(name, index) {
    const order = this.#isDescending ? "descending" : "ascending";
    return element("th", { scope: "col", "aria-sort": index === this.#sortedBy ? order : "none" },
      element("button", { "data-column": index }, name.replaceAll("_", " ")));
  }

  #row([name, ...figures]) {
    const cell = (figure, index) => (COLUMN_FORMATS.get(this.#columns[index]) ?? fourDigits.format)(figure);
    return element("tr", {}, element("th", { scope: "row" }, name || "(none)"),
      figures.map((figure, index) => element("td", {}, cell(figure, index))));
  }
}
