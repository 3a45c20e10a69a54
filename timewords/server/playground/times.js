// Showing times. Each is the line's wall time, held as if it were UTC, so the browser's own zone plays no part.

import { el } from "./dom.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const MOST_DAY_LABELS = 5;
const MOST_NIGHTS = 21;

const wall = (iso) => Date.parse(`${iso.slice(0, 19)}Z`);
const format = (time, options) => new Date(time).toLocaleString("en-GB", { timeZone: "UTC", ...options });
const clock = (iso) => iso.slice(11, 16);

export function moment(iso) {
  const day = format(wall(iso), { weekday: "short", day: "numeric", month: "short", year: "numeric" });
  return `${day.replace(",", "")}, ${clock(iso)}`;
}

export function stretch({ start, end }) {
  if (start === end) return moment(start);
  return `${moment(start)} to ${start.slice(0, 10) === end.slice(0, 10) ? clock(end) : moment(end)}`;
}

/** Whole days from now to the end of the window, with the nights shaded. */
export function timeline({ now, at, window }) {
  const times = [now, at, window.start, window.end].map(wall);
  const first = Math.floor(Math.min(...times) / DAY) * DAY;
  const days = Math.floor((Math.max(...times) - first) / DAY) + 1;
  const share = (length) => (100 * length) / (days * DAY);
  const place = (className, from, to, text) => {
    const piece = el("div", className, text && el("span", share(from - first) > 75 ? "flipped" : "", text));
    piece.style.left = `${share(from - first)}%`;
    piece.style.width = `${share(to - from)}%`;
    return piece;
  };
  const pieces = [];
  for (let day = first; days <= MOST_NIGHTS && day < first + days * DAY; day += DAY) {
    pieces.push(place("night", day, day + 7 * HOUR), place("night", day + 22 * HOUR, day + DAY));
  }
  const step = Math.ceil(days / MOST_DAY_LABELS);
  const short = days > 366 ? { month: "short", year: "2-digit" } : { day: "numeric", month: "short" };
  for (let n = 0; n + step <= days; n += step) {
    const day = first + n * DAY;
    pieces.push(place("day", day, day + step * DAY, format(day, days > 7 ? short : { weekday: "short", day: "numeric" })));
  }
  const [present, due, start, end] = times;
  return [...pieces, place("window", start, end), place("now", present, present, "now"), place("due", due, due, clock(at))];
}
