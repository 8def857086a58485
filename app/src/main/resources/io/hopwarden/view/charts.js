// @ts-check
// Charts over time, which share one period: bars of packets, and a line of trust.

const ROUND_SECONDS = [
  0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 43200, 86400,
];
const BAR_PIXELS = 9;

/** @param {number} least */
const roundSeconds = (least) => ROUND_SECONDS.find((round) => round >= least * 0.999) ?? least;

/**
 * A running total at any time, on a straight line between the samples.
 * @param {number[]} times @param {(number | null)[]} totals @param {number} time
 */
function totalAt(times, totals, time) {
  const next = times.findIndex((sampled) => sampled >= time);
  if (next <= 0) return totals.at(next) ?? NaN;
  const [before, after] = [totals[next - 1] ?? NaN, totals[next] ?? NaN];
  return Math.round(
    after - ((after - before) * (times[next] - time)) / (times[next] - times[next - 1]),
  );
}

class Chart {
  /**
   * @param {string} id of the element that holds it
   * @param {number} height
   * @param {number} margin the width of the vertical axis
   * @param {import("uplot").Series[]} series
   * @param {import("uplot").Scale.Range} range
   */
  constructor(id, height, margin, series, range) {
    const ink = {
      stroke: () => colour("quiet"),
      font: "11px system-ui, sans-serif",
      ticks: { show: false },
    };
    const grid = { stroke: () => colour("rule"), width: 1 };
    this.holder = byId(id);
    this.legend = this.holder.appendChild(plain("div.legend.quiet"));
    /** @type {import("uplot").Options} */
    const options = {
      width: 0,
      height,
      padding: [8, 16, 0, 0],
      legend: { show: false },
      series: [{}, ...series],
      cursor: { y: false, points: { show: false }, drag: { setScale: false } },
      scales: {
        x: { time: false, range: () => [shownPeriod().from, shownPeriod().to] },
        y: { range },
      },
      axes: [
        {
          ...ink,
          grid,
          size: 24,
          gap: 5,
          splits: (plot, _, from, to) => timeTicks(from, to, plot.width - margin),
          values: (_, ticks) => ticks.map(byClock() ? timeOf : brief),
        },
        {
          ...ink,
          grid,
          size: margin,
          space: 24,
          values: (_, ticks) =>
            ticks.map((tick) => tick.toLocaleString("en-US", { notation: "compact" })),
        },
      ],
      hooks: { setSelect: [(plot) => this.zoom(plot)] },
    };
    this.plot = new uPlot(options, [[], ...series.map(() => [])], this.holder);
    this.plot.over.ondblclick = () => showPeriod(Infinity);
  }

  /** @param {import("uplot")} plot */
  zoom(plot) {
    const { left, width } = plot.select;
    const [from, to] = [plot.posToVal(left, "x"), plot.posToVal(left + width, "x")];
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    if (width > BAR_PIXELS) showPeriod({ from, to: Math.max(to, from + 1) });
  }

  /** @param {import("uplot").AlignedData} data @param {Child[]} legend */
  show(data, legend) {
    fill(this.legend, legend);
    this.plot.setSize({ width: this.holder.clientWidth, height: this.plot.height });
    this.plot.setData(data);
  }
}

/** Round times of day on the dashboard. @param {number} from @param {number} to @param {number} pixels */
function timeTicks(from, to, pixels) {
  const step = roundSeconds(
    Math.max(
      byClock() ? 1 : 0,
      ((to - from) * (to - from > 7200 ? 120 : 80)) / Math.max(pixels, 1),
    ),
  );
  const offset = byClock() ? state.run.start_s - new Date().getTimezoneOffset() * 60 : 0;
  const ticks = [];
  for (let n = Math.ceil((from + offset) / step); n * step - offset <= to; n++)
    ticks.push(n * step - offset);
  return ticks;
}

/** Each bar is a whole, of which a part went well. */
class Bars extends Chart {
  /** @param {string} id @param {number} height @param {number} margin */
  constructor(id, height, margin) {
    const bars = {
      paths: uPlot.paths.bars?.({ size: [0.85, Infinity] }),
      width: 0,
      points: { show: false },
    };
    const series = ["malicious", "sent"].map((tone) => ({ ...bars, fill: () => colour(tone) }));
    super(id, height, margin, series, (_, __, most) => [0, Math.max(most ?? 0, 2)]);
  }

  /**
   * @param {number[]} times
   * @param {(number | null)[]} whole a running total
   * @param {(number | null)[]} part a running total
   * @param {string[]} words for what is counted, for the part, and for any rest
   */
  draw(times, whole, part, [what, good, bad]) {
    const { from, to } = shownPeriod();
    const gaps = times
      .slice(1)
      .flatMap((time, i) => (time > from && times[i] < to ? time - times[i] : []));
    const typicalGap = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? 0;
    const width = roundSeconds(
      Math.max(
        typicalGap * 0.9,
        ((to - from) * BAR_PIXELS) / Math.max(this.holder.clientWidth, 200),
      ),
    );
    /** @type {number[]} */
    const starts = [];
    for (let n = Math.floor(from / width); n * width < to; n++) starts.push(n * width);
    const [wholes, parts] = [whole, part].map((totals) =>
      starts.map(
        (start) =>
          Math.max(0, totalAt(times, totals, start + width) - totalAt(times, totals, start)) || 0,
      ),
    );
    this.show(
      [
        starts.map((start) => start + width / 2),
        wholes.map((all, i) => (all > parts[i] ? all : null)),
        parts,
      ],
      [
        plain("span", `${what}, per ${brief(width)}`),
        good && plain("span", mark("sent"), good),
        bad && plain("span", mark("lost"), bad),
      ],
    );
  }
}

class TrustLine extends Chart {
  /** @param {string} id */
  constructor(id) {
    super(
      id,
      100,
      38,
      [{ stroke: () => colour("ink"), width: 2, points: { show: false } }],
      [-0.03, 1],
    );
  }

  /** @param {number[]} times @param {(number | null)[]} trust */
  draw(times, trust) {
    this.show([times, trust], ["1 is nothing against it, and 0 is enough to accuse it"]);
  }
}
