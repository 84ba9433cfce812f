// Numbers, times and names for people.

const numberFormat = new Intl.NumberFormat("en-US", { maximumFractionDigits: 3 });
const fourDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4, maximumFractionDigits: 0, roundingPriority: "morePrecision" });
const grouped = (number) => numberFormat.format(number);
const outOf = (part, whole) => `${grouped(part)} / ${grouped(whole)}`;
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
const capitalised = (text) => text.replace(/^./u, (first) => first.toUpperCase());

const compareNames = new Intl.Collator("en", { numeric: true }).compare;

const zoneWords = (zone) => zone || "(unnamed)";
const placeWords = ({ zone, instance }) => zoneWords(zone) + (instance === "0" ? "" : ` #${instance}`);
const spawnerWords = (spawner) => spawner.name || `#${spawner.id}`;
const kindWords = ({ kind, label }) => label || kind || "(no kind)";

const percent = (share) => `${grouped(100 * share)}%`;
const quoted = (name) => `“${name}”`;
const spotWords = ({ x = 0, z = 0 }) => `x ${grouped(x)}, z ${grouped(z)}`;
const measuredSpotWords = ({ x, z }) => `x ${fourDigits.format(x)}, z ${fourDigits.format(z)}`;

function listed(items, conjunction = "and", most = 12) {
  const shown = items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
  return new Intl.ListFormat("en-GB", { type: conjunction === "or" ? "disjunction" : "conjunction" }).format(shown);
}

/** "1d 2h 30s". */
function durationWords(seconds) {
  let rest = Math.round(seconds * 10) / 10;
  const parts = [];
  for (const [unit, size] of [["d", 86400], ["h", 3600], ["m", 60]]) {
    if (rest >= size) parts.push(grouped(Math.floor(rest / size)) + unit);
    rest %= size;
  }
  if (rest > 0 || parts.length === 0) parts.push(`${grouped(rest)}s`);
  return parts.join(" ");
}

const wallTimeWords = (seconds) => new Date(seconds * 1000).toLocaleTimeString("en-GB");

/** Whether `text` holds every word of `query`, in any letter case. */
function matcherFor(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}
