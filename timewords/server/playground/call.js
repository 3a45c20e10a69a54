// The panel that judges a booking.

import { panel, post, setting } from "./api.js";
import { byId, el, fill, highlighted } from "./dom.js";
import { moment } from "./times.js";

export const refreshCall = panel("call", ask, show);

async function ask() {
  const lines = byId("call").value.split("\n").flatMap(spoken);
  const when = byId("when").value.trim();
  return when && { lines, verdict: await post("check", { lines, when, ...setting() }) };
}

function spoken(row, index) {
  if (!row.trim()) return [];
  const [, speaker, text] = row.match(/^\s*(caller|voice)\s*:\s*(.*)$/is) ?? [];
  if (!speaker) throw new Error(`Start line ${index + 1} with “caller:” or “voice:”.`);
  return [{ speaker: speaker.toLowerCase(), text }];
}

function show({ lines, verdict }) {
  byId("verdict").className = `answer ${verdict.booked ? "booked" : "refused"}`;
  const part = (title, value, note) => el("div", "", el("h3", "", title), el("p", "big", value, el("small", "", note)));
  fill(
    "verdict",
    part("Verdict", verdict.booked ? "Booked" : "Refused", verdict.at ? moment(verdict.at) : "no time was read"),
    part("Code", verdict.code, verdict.reason),
  );
  const bubble = ({ speaker, text }, index) => {
    const spans = verdict.evidence.filter((one) => one.line === index + 1);
    return el("li", speaker, el("small", "", speaker), ...highlighted(text, spans));
  };
  fill("evidence", lines.map(bubble));
  const advice = (title, text) => text && el("div", "", el("h3", "", title), el("p", "", text));
  fill("advice", advice("The model is told", verdict.message), advice("The voice reads back", verdict.read_back));
}
