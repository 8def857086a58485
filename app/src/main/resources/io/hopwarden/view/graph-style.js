// @ts-check
// How the topology looks. Marks and labels keep their size on the screen at any zoom, and a label
// shows only where it has room.

const LABEL_PIXELS = 11;

/** @type {Record<Verdict, import("cytoscape").Css.NodeShape>} */
const SHAPES = {
  malicious: "diamond",
  suspect: "triangle",
  normal: "ellipse",
  unobserved: "rectangle",
};

/** @param {number} zoom @param {number} room the pixels between nodes */
function graphStyle(zoom, room) {
  /** @param {number} pixels */
  const px = (pixels) => pixels / zoom;
  /** @param {number} pixels */
  const box = (pixels) => ({ width: px(pixels), height: px(pixels) });
  const dot = Math.max(6, Math.min(15, room / 3.5));
  /** @type {[string, object][]} */
  const rules = [
    [
      "node",
      {
        ...box(dot),
        color: colour("quiet"),
        "font-size": px(LABEL_PIXELS),
        "font-family": "system-ui, sans-serif",
        "text-wrap": "wrap",
        "text-valign": "bottom",
        "text-margin-y": px(3),
        "text-events": "yes",
        "text-background-color": colour("paper"),
        "text-background-opacity": 0.8,
        "text-background-padding": px(1),
        "overlay-opacity": 0,
      },
    ],
    ...VERDICTS.map(
      (verdict) =>
        /** @type {[string, object]} */ ([
          `node.${verdict}`,
          { shape: SHAPES[verdict], "background-color": colour(verdict) },
        ]),
    ),
    [
      "node.unobserved",
      {
        ...box(dot * 0.85),
        "background-color": colour("paper"),
        "border-color": colour("unobserved"),
        "border-width": px(1.5),
      },
    ],
    [
      "node.malicious, node.suspect",
      { ...box(dot + 11), color: colour("ink"), "font-weight": "bold", "z-index": 2 },
    ],
    ["node.ringed", { "border-color": colour("ink"), "border-width": px(3) }],
    [
      "node.chosen",
      {
        "underlay-color": colour("normal"),
        "underlay-opacity": 0.3,
        "underlay-padding": px(9),
        "underlay-shape": "ellipse",
        color: colour("ink"),
        "z-index": 3,
      },
    ],
    ["node.below, node.above", { label: "data(label)" }],
    ["node.above", { "text-valign": "top", "text-margin-y": px(-3) }],
    ["node.passed", { opacity: 0.2 }],
    [
      "edge",
      {
        "line-color": colour("link"),
        width: px(0.7),
        opacity: 0.6,
        events: "no",
        "curve-style": "straight",
      },
    ],
    ["edge.used", { width: px(1.3), opacity: 0.8 }],
    ["edge.busy", { width: px(2.8), opacity: 1 }],
    ["edge.chosen", { "line-color": colour("quiet"), opacity: 1, "z-index": 1 }],
  ];
  return /** @type {import("cytoscape").StylesheetJson} */ (
    rules.map(([selector, style]) => ({ selector, style }))
  );
}

/** @typedef {{x: number, y: number, w: number, h: number}} Box a centre, and half of each side */

/** @param {Box} box @param {Box[]} others */
const clear = (box, others) =>
  !others.some(
    ({ x, y, w, h }) => Math.abs(x - box.x) < w + box.w && Math.abs(y - box.y) < h + box.h,
  );

/** The selected node and the accused get the room first, and may cover the others' marks.
 * @param {import("cytoscape").Core} graph */
function placeLabels(graph) {
  const nodes = graph
    .nodes()
    .toArray()
    .sort((a, b) => a.data("rank") - b.data("rank"));
  const marks = nodes.map((node) => ({
    ...node.renderedPosition(),
    w: node.renderedWidth() / 2,
    h: node.renderedWidth() / 2,
  }));
  const taken = marks.filter((_, i) => nodes[i].data("urgent"));
  nodes.forEach((node, i) => {
    const lines = /** @type {string} */ (node.data("label")).split("\n");
    const h = (lines.length * LABEL_PIXELS) / 2;
    const w = Math.max(...lines.map((line) => line.length)) * LABEL_PIXELS * 0.32 + 2;
    const sides = [1, -1].map((side) => ({
      x: marks[i].x,
      y: marks[i].y + side * (marks[i].h + 3 + h),
      w,
      h,
    }));
    const free = sides.filter((box) => clear(box, taken));
    const best =
      free.find((box) => clear(box, marks)) ?? (node.data("urgent") ? free[0] : undefined);
    if (best) taken.push(best);
    node.toggleClass("below", best === sides[0]).toggleClass("above", best === sides[1]);
  });
}
