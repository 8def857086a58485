// @ts-check
// The topology: brings Cytoscape's elements into line with the run.

const LONGEST_LABEL = 24;

/** A link that carried fewer frames may have carried no more than a routing message. */
const USED_FRAMES = 10;

/** Past this many links, only the busiest and the selected node's are drawn. */
const MOST_LINKS = 2500;

/** @type {import("cytoscape").Core} */
let graph;

/** Whether the reader has panned or zoomed, after which the view stays as it is. */
let steered = false;

/** The room that a node has on average, in the graph's units. */
let spacing = HOP;

let styledScale = "";

/** @param {(id: string) => void} select */
function startGraph(select) {
  graph = cytoscape({
    container: byId("graph"),
    autoungrabify: true,
    autounselectify: true,
    boxSelectionEnabled: false,
  });
  let timer = 0;
  graph.on("zoom", () => {
    clearTimeout(timer);
    timer = setTimeout(restyle, 80);
  });
  graph.on("dragpan scrollzoom pinchzoom", () => (steered = true));
  graph.on("tap", (event) => select(event.target === graph ? "" : event.target.id()));
  graph.on("mouseover", "node", (event) => (byId("graph").title = event.target.data("label")));
  graph.on("mouseout", "node", () => (byId("graph").title = ""));
  for (const [id, factor] of Object.entries({ closer: 1.5, further: 1 / 1.5 })) {
    byId(id).onclick = () => {
      steered = true;
      const centre = graph.nodes(".chosen")[0]?.renderedPosition() ?? {
        x: graph.width() / 2,
        y: graph.height() / 2,
      };
      graph.zoom({ level: graph.zoom() * factor, renderedPosition: centre });
    };
  }
  byId("fit").onclick = fitGraph;
  byId("arrange").onclick = () => {
    placed.clear();
    drawGraph();
    fitGraph();
  };
  inputById("moment").oninput = drawGraph;
  new ResizeObserver(() => {
    graph.resize();
    if (!steered) fitGraph();
  }).observe(byId("graph"));
}

/** A new style is costly, so it waits until the scale has changed noticeably. */
function restyle() {
  const scale = [graph.zoom(), spacing].map((value) => value.toPrecision(2)).join();
  if (scale !== styledScale) graph.style(graphStyle(graph.zoom(), spacing * graph.zoom()));
  styledScale = scale;
  graph.batch(() => placeLabels(graph));
}

/** Cytoscape's own fit counts the labels, whose size here depends on the zoom. */
function fitGraph() {
  steered = false;
  const paths = state.run.nodes
    .flatMap((node) => node.truth?.path ?? [])
    .map(([x, y]) => ({ x, y: -y }));
  const points = [...graph.nodes().map((node) => node.position()), ...paths];
  if (!points.length) return;
  const [[left, right], [top, bottom]] = [extent(points, "x"), extent(points, "y")];
  const zoom = Math.max(
    1e-4,
    Math.min((graph.width() - 120) / (right - left), (graph.height() - 76) / (bottom - top), 4),
  );
  const pan = {
    x: (graph.width() - (left + right) * zoom) / 2,
    y: (graph.height() - (top + bottom) * zoom) / 2,
  };
  spacing = Math.sqrt(((right - left + HOP) * (bottom - top + HOP)) / graph.nodes().length);
  graph.viewport({ zoom, pan });
  restyle();
}

/** Brings the selected node into view, if it is out of it. */
function revealSelected() {
  const node = graph.nodes(".chosen");
  const { x, y } = node.length ? node[0].renderedPosition() : { x: 0, y: 0 };
  if (x < 0 || y < 0 || x > graph.width() || y > graph.height()) graph.center(node);
}

/** @param {MeshNode} node @param {boolean} isolated */
function graphLabel(node, isolated) {
  const name =
    node.label.length > LONGEST_LABEL ? `${node.label.slice(0, LONGEST_LABEL - 1)}…` : node.label;
  const verdict = node.verdict + (node.attacks.length ? `: ${node.attacks[0]}` : "");
  return [name, verdict, node.truth?.mismatch, isolated && "isolated"].filter(Boolean).join("\n");
}

function drawGraph() {
  const { nodes, simulation } = state.run;
  const moment = inputById("moment").valueAsNumber;
  const before = arranged;
  const { places, links, shelved } = placeNodes(moment);
  byId("caption").textContent = caption(places.size, shelved);
  const moving = !byId("moments").hidden;
  const step = simulation?.step_s ?? 0;
  byId("moment-time").textContent = elapsed(moment * step);
  /** @param {Link} link */
  const chosen = ([a, b]) => nodes[a].id === state.selected || nodes[b].id === state.selected;
  const current = links
    .filter(
      ([, , , first, last]) =>
        !moving || (first <= (moment + 1) * step && last >= (moment - 1) * step),
    )
    .sort((a, b) => b[2] - a[2]);
  const isolated = new Set(state.run.events.filter(inForce).map((event) => event.node));
  const unused = new Set(graph.elements().map((each) => each.id()));
  /** @param {string} id @param {import("cytoscape").ElementDefinition} fresh @param {unknown[]} classes */
  const put = (id, fresh, classes) => {
    const drawn = unused.delete(id) ? graph.getElementById(id) : graph.add(fresh);
    drawn.classes(
      [...classes, ...["below", "above"].filter((side) => drawn.hasClass(side))]
        .filter(Boolean)
        .join(" "),
    );
    return drawn;
  };
  graph.batch(() => {
    nodes.forEach((node, index) => {
      const [id, place, selected] = [node.id, places.get(node.id), node.id === state.selected];
      if (!place) return;
      const ringed = isolated.has(id) || node.truth?.attacker;
      const drawn = put(id, { data: { id } }, [
        node.verdict,
        selected && "chosen",
        ringed && "ringed",
        !listed(node) && "passed",
      ]);
      const urgent = Boolean(selected || accused(node) || ringed);
      const data = {
        label: graphLabel(node, isolated.has(id)),
        urgent,
        rank: selected ? -1 : index + (urgent ? 0 : nodes.length),
      };
      if (Object.entries(data).some(([key, value]) => drawn.data(key) !== value)) drawn.data(data);
      if (drawn.position().x !== place.x || drawn.position().y !== place.y) drawn.position(place);
    });
    current.forEach((link, rank) => {
      if (rank >= MOST_LINKS && !chosen(link)) return;
      const [source, target] = [nodes[link[0]].id, nodes[link[1]].id].sort();
      const id = `${source} ${target}`;
      const used = link[2] >= USED_FRAMES && rank < 1.5 * places.size;
      const busy = used && link[2] >= current[0][2] / 8;
      put(id, { data: { id, source, target } }, [
        used && "used",
        busy && "busy",
        chosen(link) && "chosen",
      ]);
    });
    for (const id of unused) graph.getElementById(id).remove();
  });
  const { x1, x2, y1, y2 } = graph.extent();
  const outside = [...places.values()].some(({ x, y }) => x < x1 || x > x2 || y < y1 || y > y2);
  if (!steered && (outside || arranged !== before || !styledScale)) fitGraph();
  else graph.batch(() => placeLabels(graph));
}

/** @param {number} drawn @param {number} shelved */
function caption(drawn, shelved) {
  const { nodes, simulation } = state.run;
  if (!drawn) return "No node has been heard.";
  return [
    simulation
      ? "True positions. A rim marks a real attacker."
      : "Placed by hops, not by position.",
    "Thicker links carried more frames.",
    shelved &&
      (simulation
        ? `The ${number(shelved)} at the bottom are forged addresses.`
        : `No link was heard of the ${number(shelved)} at the bottom.`),
    drawn < nodes.length &&
      `${number(drawn)} of ${number(nodes.length)} nodes are drawn; the list finds the rest.`,
  ]
    .filter(Boolean)
    .join(" ");
}
