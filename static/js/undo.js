// Undo for taps that replace what was typed. Typing has the browser's own.
import { all, form, on } from "./dom.js";
import { inputsOnScreen, setInputs } from "./inputs.js";
import { Steps } from "./logic/steps.js";

const FLOATS_FOR = 8000;
const bar = form.querySelector(".undo");
const steps = new Steps(inputsOnScreen);
let timer;

function draw() {
  for (const button of all("[data-undo]", form)) button.disabled = !steps.canUndo;
  bar.querySelector("[data-redo]").hidden = !steps.canRedo;
  bar.hidden = !steps.canUndo && !steps.canRedo;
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
  const texts = Object.values(steps.keep(names)).flat();
  if (texts.some((text) => text.trim())) float();
  else draw();
}

/** Set fields in a way that can be undone. */
export function replaceInputs(changes) {
  keep(...Object.keys(changes));
  setInputs(changes);
}

function restore(inputs) {
  if (!inputs) return;
  setInputs(inputs);
  float();
}

// The deck and the grid bring buttons of their own when they open.
form.addEventListener("click", () => setTimeout(draw));
on("click", "[data-undo]", () => restore(steps.undo()));
on("click", "[data-redo]", () => restore(steps.redo()));
on("keydown", "#inputs :is(button, select, a)", (_, event) => {
  if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyZ") return;
  event.preventDefault(); // the browser would undo the typing in some other field
  restore(event.shiftKey ? steps.redo() : steps.undo());
});
