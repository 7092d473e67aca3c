// Undo for taps that replace what was typed. Typing has the browser's own.
import { all, form, on } from "./dom.js";
import { inputsOnScreen, setInputs } from "./inputs.js";

const MOST_STEPS = 100;
const FLOATS_FOR = 8000;
const bar = form.querySelector(".undo");
const done = [];
const undone = [];
let timer;

function draw() {
  for (const button of all("[data-undo]", form)) button.disabled = !done.length;
  bar.querySelector("[data-redo]").hidden = !undone.length;
  bar.hidden = !done.length && !undone.length;
}

/** The buttons stay in view for a moment, and then rest at the foot of the form. */
function float() {
  draw();
  bar.classList.add("fresh");
  clearTimeout(timer);
  timer = setTimeout(() => bar.classList.remove("fresh"), FLOATS_FOR);
}

/** Call before a tap changes these fields. */
export function keep(...names) {
  const before = inputsOnScreen(names);
  if (JSON.stringify(before) !== JSON.stringify(done.at(-1))) done.push(before);
  done.splice(0, done.length - MOST_STEPS);
  undone.length = 0;
  if (
    Object.values(before)
      .flat()
      .some((text) => text.trim())
  )
    float();
  else draw();
}

/** Set fields in a way that can be undone. */
export function replaceInputs(changes) {
  keep(...Object.keys(changes));
  setInputs(changes);
}

function step(from, to) {
  const inputs = from.pop();
  if (!inputs) return;
  to.push(inputsOnScreen(Object.keys(inputs)));
  setInputs(inputs);
  float();
}

// The deck and the grid bring buttons of their own when they open.
form.addEventListener("click", () => setTimeout(draw));
on("click", "[data-undo]", () => step(done, undone));
on("click", "[data-redo]", () => step(undone, done));
