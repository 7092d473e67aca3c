// Lists and tick boxes whose choices come from the other inputs, such as the items of a loot table.
import { all, changed, element, form, readingOf } from "./dom.js";

const entriesOf = (control) => all("option:not([value='']), input", control);
const isChosen = (entry) => entry.selected ?? entry.checked;

function make(control, [value, name], chosen) {
  if (control.options) return new Option(name, value, false, chosen);
  return element("label", {}, element("input", { type: "checkbox", name: control.dataset.options, value, checked: chosen }), name);
}

document.addEventListener("answered", () => {
  let lostAChoice = false;
  for (const control of all("[data-options]", form)) {
    const { options } = readingOf(control);
    const shown = entriesOf(control).map((entry) => [entry.value, (entry.closest("label") ?? entry).textContent]);
    if (!options || JSON.stringify(options) === JSON.stringify(shown)) continue;
    const chosen = entriesOf(control).filter(isChosen).map((entry) => entry.value);
    const blank = control.options ? [control.options[0]] : [];
    control.replaceChildren(...blank, ...options.map((option) => make(control, option, chosen.includes(option[0]))));
    lostAChoice ||= entriesOf(control).filter(isChosen).length < chosen.length;
  }
  if (lostAChoice) changed();
});

// A choice follows its item through a change of name.
form.addEventListener("renamed", ({ detail: { from, to } }) => {
  for (const entry of all("[data-options]", form).flatMap(entriesOf)) {
    if (entry.value === from && to && !entry.closest("[data-of-source]")) entry.value = to;
  }
});
