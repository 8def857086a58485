// @ts-check
// The dashboard's side of the conversation with `watch`: asks for the run, and sends decisions.

const POLL_MILLIS = 1000;
const PATIENCE_MILLIS = 8000;
const UNAUTHORIZED = 401;

/** Kept for this tab alone. No cookie holds it, so no other site can make the browser send it. */
const TOKEN_KEY = "hopwarden-token";

let pollTimer = 0;
let polls = 0;

/** @type {Date | undefined} */
let lastAnswer;

/** @param {string} path @param {string} method */
function ask(path, method) {
  const token = sessionStorage.getItem(TOKEN_KEY);
  /** @type {Record<string, string>} */
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return fetch(path, { method, headers, signal: AbortSignal.timeout(PATIENCE_MILLIS) });
}

/** @param {string} message none, if empty */
function warn(message) {
  byId("banner").textContent = message;
  byId("banner").hidden = !message;
  document.body.classList.toggle("stale", Boolean(message));
}

/** Only the latest poll counts. A page that is slow to draw asks less often. */
async function poll() {
  clearTimeout(pollTimer);
  const mine = ++polls;
  /** @type {Run | undefined} */
  let run;
  let status = 0;
  try {
    const answer = await ask(`state?node=${encodeURIComponent(state.selected)}`, "GET");
    status = answer.status;
    run = answer.ok ? (await answer.json()).runs[0] : undefined;
  } catch {
    status = 0;
  }
  if (mine !== polls) return;
  if (status === UNAUTHORIZED) return askForToken();
  const began = performance.now();
  const asked = state.selected;
  if (run) {
    lastAnswer = new Date();
    byId("login").hidden = true;
    warn("");
    show(run);
  } else {
    const age = lastAnswer
      ? ` This is how things stood at ${lastAnswer.toLocaleTimeString("en-GB")}.`
      : "";
    warn(`The connection to hopwarden is lost.${age} Trying again…`);
  }
  pollTimer = setTimeout(
    poll,
    asked === state.selected ? POLL_MILLIS + 3 * (performance.now() - began) : 0,
  );
}

function askForToken() {
  warn(sessionStorage.getItem(TOKEN_KEY) ? "That is not the dashboard's token." : "");
  sessionStorage.removeItem(TOKEN_KEY);
  byId("view").hidden = true;
  byId("login").hidden = false;
  byId("token").focus();
  byId("login").onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.setItem(
      TOKEN_KEY,
      inputById("token")
        .value.trim()
        .replace(/[^ -~]/g, "?"),
    );
    poll();
  };
}

/** @param {string} id an alert's @param {string} action */
async function decide(id, action) {
  const refusal = await ask(`alerts/${id}/${action}`, "POST").then(
    (answer) => (answer.ok ? "" : answer.text()),
    () => "hopwarden did not answer",
  );
  if (refusal) alert(`Could not ${action} the alert: ${refusal}`);
  poll();
}
