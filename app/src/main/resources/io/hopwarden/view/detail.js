// @ts-check
// The selected node's case, or with no selection, how much of the network could be judged.

/** @type {{forwarding: Bars, trust: TrustLine}} */
let curves;

function drawDetail() {
  const node = state.nodes.get(state.selected);
  const detail = node?.detail;
  const history = detail?.history;
  fill(byId("case"), node ? nodeCase(node) : summary());
  fill(byId("proof"), detail ? proof(detail) : []);
  byId("curves").hidden = !history;
  if (history) {
    curves ??= { forwarding: new Bars("forwarding", 115, 38), trust: new TrustLine("trust") };
    curves.forwarding.draw(state.run.times, history.handed, history.sent_on, [
      "Packets",
      ...FORWARDING_WORDS.slice(1),
    ]);
    curves.trust.draw(state.run.times, history.trust);
  }
}

/** @returns {Child[]} */
function summary() {
  const { blind, notes, nodes, simulation } = state.run;
  return [
    plain("h2", "This run"),
    state.selected && plain("p", `${state.selected} is no longer among the nodes.`),
    plain("p", state.run.headline),
    simulation && plain("p", simulation.score),
    simulation?.defence && plain("p", simulation.defence),
    blind.length > 0 && plain("h3", "Not judged"),
    ...blind.map((line) => plain("p.finding.unobserved", line)),
    notes.length > 0 && plain("h3", "Notes"),
    ...notes.map((note) => plain("p.finding.remark", note)),
    nodes.length > 0 && plain("p.quiet", "Select a node to see what it did."),
  ];
}

/** @param {MeshNode} node @returns {Child[]} */
function nodeCase(node) {
  const isolation = isolationOf(node.id);
  const others = [...new Set([node.id, ...node.addresses])].filter(
    (address) => address !== node.label,
  );
  const relayed = `It was handed ${count(node.handed, "packet")} to relay, and ${number(node.sent_on)} of them are known to have gone on.`;
  const { alarm, reason, advice, lists } = node.detail ?? {};
  return [
    plain("h2.name", node.label),
    plain("div.quiet", others.join(", ")),
    plain(
      "p.verdict",
      mark(node.verdict),
      node.verdict,
      isolation && ` · ${isolatedUntil(isolation)}`,
    ),
    Boolean(isolation?.neighbours.length) &&
      plain(
        "p",
        `These neighbours must block it too: ${isolation?.neighbours.map(labelOf).join(", ")}.`,
      ),
    ...(node.detail?.findings ?? []).map(({ verdict, charge, since, summary }) =>
      plain(`p.finding.${verdict}`, plain("b", charge), ` since ${timeOf(since)}: it ${summary}.`),
    ),
    alarm !== undefined && plain("p", `The evidence was enough at ${timeOf(alarm)}.`),
    node.verdict === "normal" && plain("p", "Watched, and nothing found."),
    reason && plain("p.finding.unobserved", `Not judged: ${reason}. To judge it, ${advice}.`),
    !accused(node) &&
      plain("p", node.handed ? relayed : "It was not heard being handed a packet to relay."),
    Boolean(lists?.length) && plain("p", `The method lists it as ${lists?.join(", ")}.`),
    node.truth && plain("p.finding.attack", plain("b", "Truth: "), node.truth.text),
    decisionBar(verdictEvents(node.id).at(-1)),
  ];
}

/** @param {Detail} detail @returns {Child[]} */
function proof({ check_title, files, checks, pcapng, history }) {
  return [
    !history && plain("p.quiet", "No history is kept of this node."),
    check_title && plain("h3", check_title),
    pcapng && plain("p", element("button", { id: "download" }, "Download its frames (pcapng)")),
    ...(checks ?? []).flatMap((check, i) => [plain("p.quiet", files?.[i]), plain("code", check)]),
  ];
}

function downloadFrames() {
  const bytes = Uint8Array.from(
    atob(state.nodes.get(state.selected)?.detail?.pcapng ?? ""),
    (char) => char.charCodeAt(0),
  );
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/x-pcapng" }));
  element("a", { href, download: `evidence-${state.selected.replace(/\W/g, "-")}.pcapng` }).click();
  URL.revokeObjectURL(href);
}
