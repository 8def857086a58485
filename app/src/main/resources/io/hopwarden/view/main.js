// @ts-check
// Starts the page: as a report if it holds its runs, and else as the dashboard.

const LATELY_SECONDS = 300;

/** @param {Run} run */
function show(run) {
  const first = !state.run;
  state.run = run;
  state.nodes = new Map(run.nodes.map((node) => [node.id, node]));
  if (!state.chosen && !state.selected) state.selected = run.nodes.find(accused)?.id ?? "";
  byId("view").hidden = false;
  byId("lately").hidden = !run.sources;
  byId("arrange").hidden = !run.sources;
  if (first) {
    startGraph(select);
    startList(select);
    onresize = drawCharts;
  }
  draw();
}

function draw() {
  drawHeadings();
  drawList();
  drawEvents();
  drawCharts();
  drawGraph();
}

function drawCharts() {
  byId("lately").ariaPressed = String(state.period === LATELY_SECONDS);
  byId("whole").ariaPressed = String(state.period === Infinity);
  drawTimeline();
  drawDetail();
}

function drawHeadings() {
  const { title, headline, nodes, notes, blind, sources, simulation } = state.run;
  const malicious = nodes.filter((node) => node.verdict === "malicious").length;
  const judged = nodes.some((node) => node.verdict !== "unobserved");
  document.title = `${malicious ? `(${malicious}) ` : ""}hopwarden: ${title}`;
  const idle = sources?.filter(({ state }) => state !== "flowing").length ?? 0;
  fill(byId("title"), [
    title,
    idle > 0 &&
      plain("span.trouble", ` · ${idle} of ${count(sources?.length ?? 0, "source")} not flowing`),
  ]);
  // The tally stands beside the headline, so it need not end it.
  fill(byId("headline"), [
    judged ? headline.replace(/:.*/, ".") : headline,
    simulation && ` ${simulation.score}`,
    !judged && blind.length > 0 && ` ${blind[0]}`,
  ]);
  byId("headline").className = judged ? "" : "blind";
  fill(byId("about"), ["Summary", notes.length > 0 && ` and ${count(notes.length, "note")}`]);
  fill(
    byId("sources"),
    (sources ?? []).map(({ name, state, frames, lost }) =>
      plain(
        state === "flowing" && !lost ? "span" : "span.trouble",
        `${name}: ${state}, ${count(frames, "frame")}, ${number(lost)} lost`,
      ),
    ),
  );
}

/** @param {string} id */
function select(id) {
  state.selected = id;
  state.chosen = true;
  draw();
  revealSelected();
  const list = byId("list");
  const entry = /** @type {HTMLElement | null} */ (list.querySelector('[aria-current="true"]'));
  const top = entry ? entry.offsetTop - list.offsetTop : list.scrollTop;
  list.scrollTop = Math.max(
    top + (entry?.offsetHeight ?? 0) - list.clientHeight,
    Math.min(list.scrollTop, top),
  );
  if (state.run.sources) poll();
}

/** @param {Period | number} period */
function showPeriod(period) {
  state.period = period;
  drawCharts();
}

/** A moving network opens at its first alarm. @param {Run} run */
function openRun(run) {
  Object.assign(state, { selected: "", chosen: false, period: Infinity });
  placed.clear();
  for (const node of run.nodes) node.truth = run.simulation?.nodes[node.id];
  const moments = run.nodes.reduce((most, node) => Math.max(most, node.truth?.path.length ?? 1), 1);
  const alarm = run.events.find((event) => event.kind === "malicious")?.at ?? 0;
  byId("moments").hidden = moments === 1;
  inputById("moment").max = String(moments - 1);
  inputById("moment").valueAsNumber = Math.round(alarm / (run.simulation?.step_s ?? 1));
  show(run);
  fitGraph();
}

/** @param {Run[]} runs */
function openReport(runs) {
  const choice = /** @type {HTMLSelectElement} */ (byId("runs"));
  choice.hidden = runs.length === 1;
  byId("title").hidden = !choice.hidden;
  choice.append(
    ...runs.map(
      (run) =>
        new Option(`${run.title} (${run.nodes.filter(accused).length} accused or suspected)`),
    ),
  );
  choice.onchange = () => openRun(runs[choice.selectedIndex]);
  openRun(runs[0]);
}

document.onclick = ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { node, only, alert, action } = button?.dataset ?? {};
  if (node !== undefined) select(node);
  if (alert && action) decide(alert, action);
  if (only) {
    state.only = state.only === only ? "" : only;
    draw();
  }
  if (button?.id === "download") downloadFrames();
  if (button?.id === "whole") showPeriod(Infinity);
  if (button?.id === "lately") showPeriod(LATELY_SECONDS);
};

/** @type {{runs: Run[]} | null} */
const embedded = JSON.parse(byId("data").textContent ?? "null");
if (embedded) openReport(embedded.runs);
else poll();
