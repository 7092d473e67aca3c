// Marks the fields that still hold the worked example's values, and tells the server which they are.
import { all, form } from "./dom.js";
import { controlsOf, inputsOnScreen, textsOf } from "./inputs.js";
import { noteHere, recallHere } from "./visit.js";

const carrier = form.elements.example;
const served = carrier.value;
const marks = recallHere("example") ?? inputsOnScreen(served.split(",").filter(Boolean)); // name -> the example's texts

export const isFromExample = (name) => name in marks;

function draw() {
  for (const label of all("[data-example]", form)) delete label.dataset.example;
  for (const [name, texts] of Object.entries(marks)) {
    for (const control of controlsOf(name).filter((each) => texts.includes(each.value))) {
      const label = control.closest(".field")?.querySelector("label, .label");
      if (label) label.dataset.example = carrier.dataset.word;
    }
  }
  carrier.value = Object.keys(marks).join(",");
  carrier.disabled = !carrier.value;
  noteHere("example", marks);
}

function forgetChanged() {
  for (const name of Object.keys(marks)) {
    marks[name] = marks[name].filter((text) => textsOf(name).includes(text));
    if (!marks[name].length) delete marks[name];
  }
  draw();
}

form.addEventListener("input", forgetChanged);
document.addEventListener("answered", forgetChanged); // an answer may have filled a field from a file
form.addEventListener("filling", ({ detail }) => {
  for (const name of Object.keys(detail)) delete marks[name];
});
draw();

/** Whether the page came back from the history with marks that the server didn't know of. */
export const hasReturnedMarks = carrier.value !== served;
