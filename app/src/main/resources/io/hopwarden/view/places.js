// @ts-check
// Decides which nodes the topology draws, and where. A node that has a place keeps it.

/** More than this can be neither read nor drawn quickly. */
const MOST_DRAWN = 1000;

/** The places that the layout gave, by node id. @type {Map<string, Point>} */
const placed = new Map();

/** How many nodes the last whole layout took in. */
let arranged = 0;

/** Hops say nothing of shape, so the picture is widened by this much to fill its pane. */
let stretch = 1;

const MOST_STRETCH = 1.9;

/** Indices of the accused and the selected, their neighbours, the placed, and then the linked. */
function drawnNodes() {
  const { nodes, links } = state.run;
  /** @type {number[]} */
  const rank = nodes.map((node) =>
    node.id === state.selected ? 0 : accused(node) ? 1 : placed.has(node.id) ? 3 : 5,
  );
  for (const [a, b] of links) {
    rank[a] = Math.min(rank[a], rank[b] <= 1 ? 2 : 4);
    rank[b] = Math.min(rank[b], rank[a] <= 1 ? 2 : 4);
  }
  const byRank = nodes
    .map((_, i) => i)
    .sort((a, b) => rank[a] - rank[b] || nodes[b].handed - nodes[a].handed);
  return byRank.slice(0, MOST_DRAWN).sort((a, b) => (nodes[a].id < nodes[b].id ? -1 : 1));
}

/** @param {number[]} drawn @param {Link[]} links @returns {Map<string, Point>} */
function placesByHops(drawn, links) {
  const ends = new Set(links.flatMap(([a, b]) => [a, b]));
  const linked = drawn.filter((node) => ends.has(node));
  const slots = new Map(linked.map((node, slot) => [node, slot]));
  /** @type {number[][]} */
  const neighbours = linked.map(() => []);
  for (const link of links) {
    const [a, b] = [slots.get(link[0]) ?? 0, slots.get(link[1]) ?? 0];
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  // A picture of the first few nodes is no frame for the whole network.
  if (linked.length > 2 * arranged || !placed.size) {
    placed.clear();
    arranged = linked.length;
  }
  const ids = linked.map((node) => state.run.nodes[node].id);
  const points = layOut(
    neighbours,
    ids.map((id) => placed.get(id)),
  );
  if (!placed.size) {
    const [width, height] = [extent(points, "x"), extent(points, "y")].map(
      ([low, high]) => high - low + HOP,
    );
    const pane = byId("graph");
    stretch =
      Math.max(
        0.7,
        Math.min(MOST_STRETCH, (pane.clientWidth / pane.clientHeight) * (height / width)),
      ) || 1;
  }
  placed.clear();
  ids.forEach((id, slot) => placed.set(id, points[slot]));
  return new Map([...placed].map(([id, { x, y }]) => [id, { x: x * stretch, y }]));
}

/** The simulator's north is up. @param {number[]} drawn @param {number} moment */
function truePlaces(drawn, moment) {
  /** @type {Map<string, Point>} */
  const places = new Map();
  for (const { id, truth } of drawn.map((node) => state.run.nodes[node])) {
    const point = truth?.path[Math.min(moment, truth.path.length - 1)];
    if (point) places.set(id, { x: point[0], y: -point[1] });
  }
  return places;
}

/**
 * @param {number} moment which of a simulated node's positions to take
 * @returns {{places: Map<string, Point>, links: Link[], shelved: number}}
 */
function placeNodes(moment) {
  const drawn = drawnNodes();
  const shown = new Set(drawn);
  const links = state.run.links.filter(([a, b]) => shown.has(a) && shown.has(b));
  const places = state.run.simulation ? truePlaces(drawn, moment) : placesByHops(drawn, links);
  const rest = drawn.map((node) => state.run.nodes[node].id).filter((id) => !places.has(id));
  shelf(rest.length, [...places.values()]).forEach((point, i) => places.set(rest[i], point));
  return { places, links, shelved: rest.length };
}
