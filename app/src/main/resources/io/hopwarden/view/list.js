// @ts-check
// The tally of verdicts, and the list of nodes that it and the search narrow down.

const MOST_LISTED = 300;

/** What makes a button select a node. @param {string} id */
const nodeButton = (id) => ({
  "data-key": id,
  "data-node": id,
  "aria-current": String(id === state.selected),
});

/** @param {MeshNode} node */
function listed(node) {
  const words = inputById("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  const fields = [
    node.label,
    node.id,
    node.verdict,
    ...node.addresses,
    ...node.attacks,
    node.truth?.mismatch ?? "",
  ];
  return (
    (!state.only || state.only === node.verdict) &&
    words.every((word) => fields.some((field) => field.toLowerCase().includes(word)))
  );
}

const natural = new Intl.Collator("en", { numeric: true });

/** Numbers sort by value, but in hex addresses by digit. @param {MeshNode} node */
const sortName = ({ label }) => (label.includes(":") ? `z${label.replace(/./g, "$& ")}` : label);

/** The accused come in the order of their alarms, and the truth's surprises next. @param {MeshNode} a @param {MeshNode} b */
function worstFirst(a, b) {
  /** @param {MeshNode} node */
  const rank = (node) =>
    !accused(node) && node.truth?.mismatch ? 1.5 : VERDICTS.indexOf(node.verdict);
  return rank(a) - rank(b) || (accused(a) ? 0 : natural.compare(sortName(a), sortName(b)));
}

function drawList() {
  const { nodes } = state.run;
  fill(
    byId("tally"),
    VERDICTS.map((verdict) => {
      const size = nodes.filter((node) => node.verdict === verdict).length;
      const attributes = { "data-only": verdict, "aria-pressed": String(state.only === verdict) };
      return element(
        size ? "button" : "button.none",
        attributes,
        mark(verdict),
        plain("b", number(size)),
        ` ${verdict}`,
      );
    }),
  );

  const found = nodes.filter(listed).sort(worstFirst);
  const shown = found.filter((node, i) => i < MOST_LISTED || node.id === state.selected);
  const stop = shown.find((node) => node.id === state.selected) ?? shown[0];
  fill(byId("list"), [
    ...shown.map((node) => row(node, node === stop)),
    found.length > shown.length &&
      plain("p.quiet", `${number(found.length - shown.length)} more: search to find one.`),
    !found.length &&
      plain("p.quiet", nodes.length ? "No node matches." : "No node has been heard."),
  ]);
}

/** @param {MeshNode} node @param {boolean} tabStop the arrow keys reach the other rows */
function row(node, tabStop) {
  const isolation = isolationOf(node.id);
  const remark = [
    node.attacks.join(", "),
    node.truth?.mismatch,
    isolation && isolatedUntil(isolation),
  ]
    .filter(Boolean)
    .join(" · ");
  return element(
    `button.row.${node.verdict}`,
    { ...nodeButton(node.id), tabindex: tabStop ? "0" : "-1" },
    mark(node.verdict),
    plain("span.name.clip", node.label),
    plain("span.quiet", node.verdict),
    remark && plain("span.aside.quiet", remark),
  );
}

/** @param {RunEvent} isolation */
const isolatedUntil = ({ until }) =>
  until === undefined ? "isolated" : `isolated until ${timeOf(until)}`;

/** @param {(id: string) => void} select */
function startList(select) {
  const rows = () => /** @type {HTMLElement[]} */ ([...byId("list").querySelectorAll(".row")]);
  /** @param {HTMLElement | undefined} target */
  const go = (target) => {
    target?.focus();
    if (target) select(target.dataset.node ?? "");
  };
  byId("search").oninput = () => {
    drawList();
    drawGraph();
  };
  byId("search").onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    go(rows()[0]);
  };
  byId("list").onkeydown = (event) => {
    const all = rows();
    const at = all.findIndex((each) => each === event.target);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    go(all[to]);
  };
  document.onkeydown = (event) => {
    if (event.target instanceof HTMLInputElement) return;
    if (event.key === "Escape") select("");
    if (event.key === "/") {
      event.preventDefault();
      byId("search").focus();
    }
  };
}
