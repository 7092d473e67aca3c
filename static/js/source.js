// A text that a file can fill, and the settings that say how to read it. They belong to that text or file alone.
import { all, form, readingOf } from "./dom.js";
import { keep } from "./undo.js";

export const fileInput = form.querySelector("[type=file]");
export const text = form.elements[fileInput.dataset.fills];
export const settings = all("[data-of-source] select", form);

// These stay through edits. A new table resets them, unless they were picked by hand for whatever comes next.
const ofTable = all("[data-of-table] :is(select, textarea)", form);
const pickedByHand = new Set();

/** The fields that a new text may change. */
export const sourceNames = () => [
  ...new Set(
    [text, ...settings, ...ofTable, ...all("[data-options]", form)].map(
      (control) => control.name ?? control.dataset.options,
    ),
  ),
];

export const keepSource = () => keep(...sourceNames());

export function resetSettings() {
  for (const select of settings) select.value = "";
}

/** Call before the whole text is replaced. */
export function startAfresh() {
  keepSource();
  resetSettings();
  for (const select of ofTable) if (!pickedByHand.delete(select)) select.value = "";
}

for (const select of ofTable) {
  select.addEventListener("change", () =>
    fileInput.files.length ? pickedByHand.delete(select) : pickedByHand.add(select),
  );
}
form.addEventListener("filled", ({ detail }) => {
  for (const select of ofTable) if (select.name in detail) pickedByHand.delete(select);
});

function isWanted(select) {
  const { options, offered } = readingOf(select);
  return Boolean(select.value || offered || options?.length);
}

document.addEventListener("answered", () => {
  for (const part of all("[data-of-source]", form)) part.classList.toggle("no-js", !all("select", part).some(isWanted));
});
