// The form as a whole, in the shape that the server uses: { name: [text] }.
import { all, changed, form } from "./dom.js";

export const controlsOf = (name) => all(`[name="${name}"]:not([type=file])`, form);
const isToggle = (control) => ["radio", "checkbox"].includes(control.type);

const fieldNames = () => [
  ...new Set(all("[name]:not([type=file], [data-companion])", form).map((control) => control.name)),
];

export const textsOf = (name) =>
  controlsOf(name)
    .filter((control) => !isToggle(control) || control.checked)
    .map((control) => control.value);

export const inputsOnScreen = (names = fieldNames()) => Object.fromEntries(names.map((name) => [name, textsOf(name)]));

export function put(control, texts, place = 0, count = 1) {
  if (isToggle(control)) {
    control.checked = texts.includes(control.value);
    return;
  }
  const text = count === 1 ? texts.join("\n") : (texts[place] ?? "");
  if (control.options && ![...control.options].some((option) => option.value === text))
    control.add(new Option(text, text));
  control.value = text;
}

/**
 * Set fields as if the visitor had. A value is a text or a list of them.
 * The event "filling" comes first, so that a repeated field can make a row for each text.
 */
export function setInputs(changes) {
  const inputs = Object.fromEntries(Object.entries(changes).map(([name, texts]) => [name, [texts].flat()]));
  form.dispatchEvent(new CustomEvent("filling", { detail: inputs }));
  for (const [name, texts] of Object.entries(inputs)) {
    const controls = controlsOf(name);
    for (const [place, control] of controls.entries()) put(control, texts, place, controls.length);
  }
  for (const name of Object.keys(inputs)) changed(controlsOf(name)[0]);
  form.dispatchEvent(new CustomEvent("filled", { detail: inputs }));
}
