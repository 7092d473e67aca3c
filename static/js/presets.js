// A preset or a reading is a link; here it changes the fields in place instead.
import { all, form, on } from "./dom.js";
import { controlsOf, textsOf } from "./inputs.js";
import { replaceInputs } from "./undo.js";

function holds(name, texts) {
  const isClearedBox = controlsOf(name)[0]?.type === "checkbox" && !textsOf(name).length;
  return (isClearedBox ? "0" : textsOf(name).join("\n")) === [texts].flat().join("\n");
}

function markCurrent() {
  for (const chip of all(".chip[data-set]", form)) {
    chip.ariaCurrent = Object.entries(JSON.parse(chip.dataset.set)).every(([name, texts]) => holds(name, texts));
  }
}

on("click", "[data-set]", (button, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const changes = JSON.parse(button.dataset.set);
  replaceInputs(changes);
  // A reading's button goes away with the reply, and must not take the keyboard's place with it.
  if (button.matches(".choice") && event.detail === 0) controlsOf(Object.keys(changes)[0])[0]?.focus();
});

form.addEventListener("input", markCurrent);
markCurrent();
