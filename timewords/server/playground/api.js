// Talking to the server.

import { byId } from "./dom.js";

export function setting() {
  return { tz: byId("tz").value.trim(), now: byId("now").value || null };
}

export async function post(route, body) {
  const token = byId("token").value.trim();
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`v1/${route}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("The server did not answer. Is timewords serve still running?");
  });
  if (response.ok) return response.json();
  if (response.status === 401) {
    byId("token-field").hidden = false;
    throw new Error("This server needs its token. Enter it at the top of the page.");
  }
  const { field, message } = await response.json().catch(() => ({ message: response.statusText }));
  throw new Error(field ? `${field}: ${message}` : message);
}

/** A panel's refresh. `ask` gives what `show` draws, or nothing to clear it. A late reply never covers a newer one. */
export function panel(name, ask, show) {
  let latest = 0;
  return async () => {
    const mine = ++latest;
    const [answer, problem] = await ask().then((value) => [value, ""], (error) => [null, error.message]);
    if (mine !== latest) return;
    Object.assign(byId(`${name}-error`), { textContent: problem, hidden: !problem });
    byId(`${name}-result`).hidden = !answer;
    if (answer) show(answer);
  };
}
