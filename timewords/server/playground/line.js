// The panel that reads one line.

import { panel, post, setting } from "./api.js";
import { button, byId, el, fact, fill, highlighted } from "./dom.js";
import { moment, stretch, timeline } from "./times.js";

const CHANNELS = { phone: "we ring the caller", task: "a person does some work", none: "nothing is scheduled" };
const MOST_WINDOWS = 3;

export const refreshLine = panel("line", ask, show);

async function ask() {
  const text = byId("text").value;
  if (!text.trim()) return null;
  const [due, explained] = await Promise.all(["due", "explain"].map((route) => post(route, { text, ...setting() })));
  return { text, due, ...explained };
}

function show({ text, due, mentions, words, rules }) {
  fill("phrases", highlighted(text, mentions));
  fill("due", moment(due.at), el("small", due.fallback ? "warn" : "", due.fallback ? `fallback, in ${due.tz}` : due.tz));
  fill("channel", due.channel, el("small", "", CHANNELS[due.channel]));
  fill("timeline", timeline(due));
  byId("timeline").ariaLabel = `Now is ${moment(due.now)}. The window is ${stretch(due.window)}.`;
  fill(
    "facts",
    fact("Window", due.window.start === due.window.end ? [] : [stretch(due.window)]),
    fact("Assumed", due.assumptions.map(({ field, why }) => `${field}: ${why}`)),
  );
  fill("words", words.map((word) => el("li", "", chip(word, text))));
  fill("suggestion");
  fill(
    "trace",
    fact("Rules", rules.map(({ rule, text }) => el("span", "", el("code", "", rule), ` ${text}`))),
    fact("Readings", mentions.map(readings)),
  );
}

function chip(word, text) {
  const name = el("b", "", word.text);
  if (word.entries.length) {
    const meanings = [...new Set(word.entries.map((entry) => entry.meaning))];
    return button("word", () => listings(word), name, el("code", "", meanings.join(", "), word.weak && " (weak)"));
  }
  if (/^\p{Nd}[^\p{L}]*$/u.test(word.text)) return el("span", "word", name, el("code", "", "digits"));
  return button("word unknown", () => suggest(word, text), name, el("code", "", "unknown: add?"));
}

let opened; // The word whose details are wanted.

function listings(word) {
  opened = word;
  const row = ({ meaning, how, spelling, file, line }) =>
    el("p", "", el("code", "", meaning), ` ${how}, from “${spelling}” in `, el("code", "", `${file}:${line}`));
  fill("suggestion", word.entries.map(row));
}

async function suggest(word, text) {
  opened = word;
  const found = await post("suggest", { word: word.text, text }).catch((error) => error);
  if (opened !== word) return;
  if (found instanceof Error) return fill("suggestion", el("p", "", found.message));
  if (!found) return fill("suggestion", el("p", "", `No time word is near “${word.text}”. Other words need no entry.`));
  const lead = `If “${found.word}” means “${found.nearest}”, add this to `;
  fill(
    "suggestion",
    el("p", "", lead, el("code", "", `${found.language}/words.yaml`), " in your ", el("code", "", "--lexicon"), " folder:"),
    el("pre", "", found.yaml),
  );
}

function readings({ text, readings, windows }) {
  return el(
    "div",
    "reading",
    el("b", "", text),
    ...readings.map((reading) => el("code", "", slots(reading))),
    ...windows.slice(0, MOST_WINDOWS).map((window) => el("span", "", stretch(window))),
  );
}

function slots(reading) {
  return Object.entries(reading)
    .filter(([, slot]) => slot !== false && slot !== null)
    .map(([name, slot]) => (typeof slot === "object" ? `${name}(${slots(slot)})` : `${name}=${slot}`))
    .join(" ");
}
