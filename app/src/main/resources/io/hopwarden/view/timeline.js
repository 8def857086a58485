// @ts-check
// The timeline: the whole network's packets, and beneath them a lane for each node with events.

const MOST_LANES = 100;

/** As `.lane` has it in the style sheet. */
const LANE_LABEL_PIXELS = 120;

const FORWARDING_WORDS = ["Packets handed to relays", "sent on", "not heard to go on"];

/** @type {Bars} */
let trafficChart;

function drawTimeline() {
  const { times, frames, handed, sent_on, simulation, events } = state.run;
  trafficChart ??= new Bars("traffic", 105, LANE_LABEL_PIXELS);
  if (simulation)
    trafficChart.draw(simulation.times, simulation.sent, simulation.delivered, [
      "Packets sent",
      "delivered",
      "lost",
    ]);
  else if (handed.some(Boolean)) trafficChart.draw(times, handed, sent_on, FORWARDING_WORDS);
  else
    trafficChart.draw(times, frames, frames, ["No packet was heard being relayed. Frames heard"]);

  const lanes = [...Map.groupBy(events, (event) => event.node)];
  fill(byId("lanes"), [
    ...lanes.slice(-MOST_LANES).map(([id, own]) => lane(id, own)),
    lanes.length > MOST_LANES &&
      plain(
        "p.quiet",
        `These are the latest ${MOST_LANES} of ${count(lanes.length, "node")} with events.`,
      ),
  ]);
}

/** A verdict lasts until the next one. Isolation is drawn over it. @param {string} id @param {RunEvent[]} events */
function lane(id, events) {
  const { from, to } = shownPeriod();
  /** @param {number} time */
  const percent = (time) => Math.max(0, Math.min(100, (100 * (time - from)) / (to - from)));
  const verdicts = events.filter(({ kind }) => kind !== "isolated" && kind !== "remark");
  const spans = [
    ...verdicts.map((event, i) => ({
      ...event,
      until: Math.min(event.until ?? Infinity, verdicts[i + 1]?.at ?? Infinity),
    })),
    ...events.filter((event) => event.kind === "isolated"),
  ];
  const drawn = spans
    .filter(
      ({ kind, at, until }) =>
        kind !== "normal" && kind !== "unobserved" && at <= to && (until ?? to) >= from,
    )
    .map(({ kind, at, until, text }) => {
      const width = percent(until ?? to) - percent(at);
      const style = `left: min(${percent(at)}%, 100% - 3px); width: ${width}%`;
      return element(
        `span.span.${kind}`,
        { style, title: `${timeOf(at)}: ${text}` },
        width > 9 && (kind === "attack" ? "attacks" : kind),
      );
    });
  return element(
    "button.lane",
    nodeButton(id),
    plain("span.name.clip", labelOf(id)),
    plain("span.track", ...drawn),
  );
}
