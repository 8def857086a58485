// @ts-check
// The list of events. On the dashboard the newest come first, and alerts await a decision.

const MOST_EVENTS = 200;

function drawEvents() {
  const { events, sources: live, nodes } = state.run;
  const judged = nodes.some((node) => node.verdict !== "unobserved");
  const shown = (live ? events.toReversed() : events).slice(0, MOST_EVENTS);
  byId("events-title").textContent = live ? "Alerts" : "Events";
  fill(byId("events"), [
    ...shown.map(eventEntry),
    events.length > shown.length &&
      plain("p.quiet", `${number(events.length - shown.length)} more are left out.`),
    !events.length &&
      plain(
        "p.quiet",
        judged ? "No node has been accused or suspected." : "None, since no node could be judged.",
      ),
  ]);
}

/** @param {RunEvent} event */
function eventEntry(event) {
  const until =
    event.kind === "isolated" && event.until !== undefined ? ` until ${timeOf(event.until)}` : "";
  return element(
    event.decision === "dismissed" ? "div.event.dismissed" : "div.event",
    { "data-key": `${event.node} ${event.kind} ${event.at}` },
    plain(
      "div.head",
      mark(event.kind),
      element("button.jump.name.clip", { "data-node": event.node }, labelOf(event.node)),
      plain("span.quiet", timeOf(event.at)),
    ),
    plain("p", event.text + until),
    !superseded(event) && decisionBar(event),
  );
}

/** A suspicion that grew into an accusation is decided with it. @param {RunEvent} event */
function superseded(event) {
  const own = verdictEvents(event.node);
  return (
    event.kind === "suspect" && !event.decision && own[own.indexOf(event) + 1]?.kind === "malicious"
  );
}

/** A confirmed alert can still be dismissed. @param {RunEvent | undefined} event */
function decisionBar(event) {
  if (!event?.alert && !event?.decision) return undefined;
  const { alert, decision } = event;
  /** @param {string} action @param {string} text @param {string} title */
  const button = (action, text, title) =>
    alert &&
    element(
      "button",
      { "data-key": action, "data-alert": alert, "data-action": action, title },
      text,
    );
  return plain(
    "div.bar",
    decision && plain("span.decision.quiet", decision),
    !decision && button("confirm", "Confirm", "Record that the alert is right"),
    button(
      "dismiss",
      "Dismiss",
      "Record that the alert is wrong, wipe its evidence and lift any isolation",
    ),
  );
}
