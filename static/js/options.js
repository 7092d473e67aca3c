// Lists and tick boxes whose choices come from the other inputs, such as the items of a loot table.
import { all, changed, element, form, readingOf } from "./dom.js";

const controls = all("[data-options]", form);
const entriesOf = (control) => all("option:not([value='']), input", control);
const chosenIn = (control) =>
  entriesOf(control)
    .filter((entry) => entry.selected ?? entry.checked)
    .map((entry) => entry.value);
const optionsOf = (control) =>
  entriesOf(control).map((entry) => [entry.value, (entry.closest("label") ?? entry).textContent]);

function make(control, [value, name], chosen) {
  if (control.options) return new Option(name, value, false, chosen);
  return element(
    "label",
    {},
    element("input", { type: "checkbox", name: control.dataset.options, value, checked: chosen }),
    name,
  );
}

function draw(control, options, chosen) {
  const blank = control.options ? [control.options[0]] : [];
  control.replaceChildren(...blank, ...options.map((option) => make(control, option, chosen.includes(option[0]))));
}

/** Choose these values, adding any that the list doesn't have yet. */
function choose(control, values) {
  const options = new Map(optionsOf(control));
  for (const value of values) if (value && !options.has(value)) options.set(value, value);
  draw(control, [...options], values);
}

document.addEventListener("answered", () => {
  let lostAChoice = false;
  for (const control of controls) {
    const { options } = readingOf(control);
    if (!options || JSON.stringify(options) === JSON.stringify(optionsOf(control))) continue;
    const chosen = chosenIn(control);
    draw(control, options, chosen);
    lostAChoice ||= chosenIn(control).length < chosen.length;
  }
  if (lostAChoice) changed();
});

// Undo may tick an item that has left the list.
form.addEventListener("filling", ({ detail }) => {
  for (const control of controls)
    if (control.dataset.options in detail) choose(control, detail[control.dataset.options]);
});

/** Call as an item starts to be renamed. The function returned moves its choices, and no other's, to each new name. */
export function followerOf(name) {
  const holders = controls.filter(
    (control) => !control.closest("[data-of-source]") && chosenIn(control).includes(name),
  );
  const others = holders.map((control) => chosenIn(control).filter((value) => value !== name));
  return (newName) => {
    for (const [place, control] of holders.entries()) choose(control, [...others[place], newName]);
  };
}
