// @ts-check
// Places nodes so that the distance between two follows the hops between them, which in a radio
// network resembles the map. Stress is lowered pair by pair, as in Zheng, Pawar and Goodman,
// "Graph drawing by stochastic gradient descent". The same graph gives the same picture.

/** The length of a link, in the graph's units. */
const HOP = 100;

const LAYOUT_ROUNDS = 24;
const STEPS_PER_NODE = 40;

/** @param {number[][]} neighbours @param {number} start @returns {Uint16Array} 0 if out of reach */
function hopsFrom(neighbours, start) {
  const hops = new Uint16Array(neighbours.length);
  const queue = [start];
  for (const node of queue) {
    for (const next of neighbours[node]) {
      if (next !== start && !hops[next]) {
        hops[next] = hops[node] + 1;
        queue.push(next);
      }
    }
  }
  return hops;
}

/**
 * @param {number[][]} neighbours of each node, by index; at least one
 * @param {(Point | undefined)[]} pinned where the nodes are that must not move
 * @returns {Point[]}
 */
function layOut(neighbours, pinned) {
  const size = neighbours.length;
  let seed = 1;
  const random = () => ((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 8) / 0x1000000;
  /** @param {number} node */
  const near = (node) => neighbours[node][Math.floor(random() * neighbours[node].length)];
  const points = neighbours.map((_, i) => pinned[i] ?? { x: random() * HOP, y: random() * HOP });
  const free = points.map((_, i) => i).filter((i) => !pinned[i]);
  const hops = free.map((i) => hopsFrom(neighbours, i));
  const longest = hops.reduce((most, row) => Math.max(most, ...row), 1);
  const drift = 0.2 / longest ** 2 / STEPS_PER_NODE;

  for (let round = 0; round < LAYOUT_ROUNDS; round++) {
    const rate = longest ** 2 * (0.05 / longest ** 2) ** (round / (LAYOUT_ROUNDS - 1));
    for (let step = 0; step < free.length * STEPS_PER_NODE; step++) {
      const row = Math.floor(random() * free.length);
      // Far pairs give the shape, and near ones, which chance would rarely pick, the detail.
      const other =
        step % 2 ? Math.floor(random() * size) : near(step % 4 ? near(free[row]) : free[row]);
      const a = points[free[row]];
      const b = points[other];
      const joined = hops[row][other] > 0;
      const wanted = joined ? hops[row][other] : 2;
      const dx = a.x - b.x;
      const dy = a.y - b.y;
      const apart = Math.sqrt(dx * dx + dy * dy);
      // Parts that no link joins only keep out of each other's way, and drift together slightly.
      const weight = joined || apart < wanted * HOP ? 1 / (wanted * wanted) : drift;
      const move = apart && (Math.min(1, rate * weight) * (apart - wanted * HOP)) / (2 * apart);
      a.x -= move * dx;
      a.y -= move * dy;
      if (!pinned[other]) {
        b.x += move * dx;
        b.y += move * dy;
      }
    }
  }
  return free.length === size ? laidFlat(points) : points;
}

/** Turns the longest axis across the screen. @param {Point[]} points */
function laidFlat(points) {
  /** @param {(point: Point) => number} value */
  const mean = (value) => points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const [x0, y0] = [mean(({ x }) => x), mean(({ y }) => y)];
  const covariance = mean(({ x, y }) => (x - x0) * (y - y0));
  const angle =
    Math.atan2(
      2 * covariance,
      mean(({ x, y }) => (x - x0) ** 2 - (y - y0) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** @param {Point[]} points @param {"x" | "y"} axis */
const extent = (points, axis) =>
  points.reduce(
    ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
    [Infinity, -Infinity],
  );

/**
 * Rows beneath the other nodes, for those whose place nothing tells.
 * @param {number} size @param {Point[]} others @returns {Point[]}
 */
function shelf(size, others) {
  const [left, right] = others.length ? extent(others, "x") : [0, 0];
  const width = Math.max(right - left, 6 * HOP);
  const columns = Math.max(8, Math.ceil(Math.sqrt(size * (others.length > size / 4 ? 20 : 2))));
  const gap = width / (columns - 1);
  const top = others.length ? extent(others, "y")[1] + width / 10 : 0;
  return Array.from({ length: size }, (_, i) => ({
    x: left + (i % columns) * gap,
    y: top + Math.floor(i / columns) * gap * 0.7,
  }));
}
