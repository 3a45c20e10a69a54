// Wires the inputs and the examples to the two panels.

import { refreshCall } from "./call.js";
import { button, byId, el, fill } from "./dom.js";
import { CALLS, LINES } from "./examples.js";
import { refreshLine } from "./line.js";

const TYPING_PAUSE_MS = 150;

function watch(ids, refresh) {
  let timer;
  for (const id of ids) {
    byId(id).addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(refresh, TYPING_PAUSE_MS);
    });
  }
}

/** Each example gives values for inputs, by id. The first one is shown at once. */
function offer(id, examples, refresh) {
  const press = (chosen) => buttons.forEach((one) => (one.ariaPressed = one === chosen));
  const buttons = Object.entries(examples).map(([label, values]) => {
    const choose = ({ currentTarget }) => {
      for (const [input, value] of Object.entries(values)) byId(input).value = value;
      press(currentTarget);
      refresh();
    };
    return button("", choose, label);
  });
  fill(id, buttons);
  byId(id).parentElement.addEventListener("input", () => press(null));
  buttons[0].click();
}

fill("zones", Intl.supportedValuesOf("timeZone").map((zone) => el("option", "", zone)));
watch(["text", "tz", "now", "token"], refreshLine);
watch(["call", "when", "tz", "now", "token"], refreshCall);
offer("line-examples", LINES, refreshLine);
offer("call-examples", CALLS, refreshCall);
