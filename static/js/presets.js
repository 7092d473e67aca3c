// A preset is a link; here it fills the fields in place instead.
import { all, changed, form, on } from "./dom.js";

const controls = (name) => all(`[name="${name}"]:not([type=file])`, form);
const isToggle = (input) => ["radio", "checkbox"].includes(input.type);

function valueOf(name) {
  const inputs = controls(name);
  if (!inputs.length) return "";
  if (!isToggle(inputs[0])) return inputs[0].value;
  return inputs.find((input) => input.checked)?.value ?? (inputs[0].type === "checkbox" ? "0" : "");
}

function markCurrent() {
  for (const chip of all("[data-set]", form)) {
    chip.ariaCurrent = Object.entries(JSON.parse(chip.dataset.set)).every(([name, value]) => valueOf(name) === value);
  }
}

on("click", "[data-set]", (chip, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  for (const [name, value] of Object.entries(JSON.parse(chip.dataset.set))) {
    for (const input of controls(name)) {
      if (isToggle(input)) input.checked = input.value === value;
      else input.value = value;
      changed(input);
    }
  }
});

form.addEventListener("input", markCurrent);
markCurrent();
