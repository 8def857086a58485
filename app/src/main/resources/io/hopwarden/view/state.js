// @ts-check
// What the page shows, what the reader has chosen, and how times and numbers are spelled.

/** @type {Verdict[]} */
const VERDICTS = ["malicious", "suspect", "normal", "unobserved"];

/** A clock past this tells the date. */
const DATED_SECONDS = 1e8;

const state = {
  run: /** @type {Run} */ (/** @type {unknown} */ (null)),
  /** @type {Map<string, MeshNode>} */
  nodes: new Map(),
  /** A node's id, or empty for the summary. */
  selected: "",
  /** Whether the reader has made the selection, which then stays. */
  chosen: false,
  /** The one verdict that the list shows, or empty. */
  only: "",
  /** The stretch that the charts show, or its length back from the end. @type {Period | number} */
  period: Infinity,
};

/** @returns {Period} */
function shownPeriod() {
  if (typeof state.period !== "number") return state.period;
  const first = Math.min(0, state.run.times[0] ?? 0, state.run.events[0]?.at ?? 0);
  const to = Math.max(state.run.seconds, first + 1);
  return { from: Math.max(first, to - state.period), to };
}

/** @param {MeshNode} node */
const accused = (node) => node.verdict === "malicious" || node.verdict === "suspect";

/** @param {string} id */
const labelOf = (id) => state.nodes.get(id)?.label ?? id;

/** @param {RunEvent} event */
const inForce = (event) =>
  event.kind === "isolated" && (event.until ?? Infinity) > state.run.seconds;

/** The isolation that a node is under now. @param {string} id */
const isolationOf = (id) => state.run.events.find((event) => inForce(event) && event.node === id);

/** A node's changes of verdict. @param {string} id */
const verdictEvents = (id) =>
  state.run.events.filter(
    ({ node, kind }) => node === id && VERDICTS.some((verdict) => verdict === kind),
  );

/** @param {number} value */
const number = (value) => value.toLocaleString("en-US");

/** @param {number} value @param {string} noun */
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** As the text report spells it. @param {number} seconds */
function elapsed(seconds) {
  const tenths = Math.floor(Math.abs(seconds) * 10 + 1e-6);
  const [hours, minutes, rest] = [tenths / 36000, (tenths / 600) % 60, tenths % 600].map(
    Math.floor,
  );
  const sign = seconds < 0 ? "−" : "";
  if (hours) return `${sign}${hours} h ${minutes} min ${Math.floor(rest / 10)} s`;
  return `${sign}${minutes ? `${minutes} min ` : ""}${(rest / 10).toFixed(1)} s`;
}

/** The same without the units that are 0. @param {number} seconds */
const brief = (seconds) =>
  elapsed(seconds)
    .replace(".0 s", " s")
    .replace(/ 0 (min|s)/g, "");

/** The dashboard tells the time of day, and a report the time since the first frame. */
const byClock = () => state.run.sources !== undefined && state.run.start_s > DATED_SECONDS;

/** @param {number} seconds */
function timeOf(seconds) {
  if (!byClock()) return elapsed(seconds);
  const [date, now] = [seconds, state.run.seconds].map(
    (at) => new Date((state.run.start_s + at) * 1000),
  );
  const day = date.toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  return (
    (date.toDateString() === now.toDateString() ? "" : `${day} `) + date.toLocaleTimeString("en-GB")
  );
}
