// The ticks and sliders of a breakdown write its street's filter. They come with each answer, and the text is the state.
import { all, form, isAnswered, on, type } from "./dom.js";
import { filterText } from "./logic/filter-text.js";

const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
const written = new WeakMap(); // a field -> the text that its ticks stand for, until its answer comes
let chosen = null; // an earlier street that is on show, and the board that it was chosen on

function partOf(row) {
  const [tick, slider] = all("input", row);
  if (!tick.checked) return [];
  return [row.dataset.key ? [row.dataset.key, Number(slider.dataset.weight)] : [`equity>=${slider.value}`, 1]];
}

/** Ticks from before the text was typed over would wipe it. */
const isInStep = (field) => isAnswered(field) || written.get(field) === field.value;
const fieldOf = (control) => form.elements[control.closest("[data-filter]").dataset.filter];

on("click", "[data-filter] [type=checkbox]", (tick, event) => isInStep(fieldOf(tick)) || event.preventDefault());

on("input", "[data-filter] [type=range]", (slider) => {
  const row = slider.closest("tr, .threshold");
  const share = slider.value / 100;
  row.querySelector("[type=checkbox]").checked = true;
  row.querySelector("output").value = row.dataset.key && share === 1 ? "" : percent.format(share);
  slider.dataset.weight = share;
});

on("change", "[data-filter] input", (control) => {
  const [table, field] = [control.closest("[data-filter]"), fieldOf(control)];
  if (!isInStep(field)) return;
  written.set(field, filterText(all("[data-key], .threshold", table).flatMap(partOf), table.dataset.rest));
  type(field, written.get(field));
});

function showStreet() {
  if (chosen?.board !== form.elements.board.value) chosen = null;
  if (!chosen) return;
  for (const tab of all("[data-show-street]")) tab.ariaPressed = tab.dataset.showStreet === chosen.street;
  for (const table of all("[data-of-street]"))
    table.classList.toggle("no-js", table.dataset.ofStreet !== chosen.street);
}

on("click", "[data-show-street]", (tab) => {
  chosen = { street: tab.dataset.showStreet, board: form.elements.board.value };
  showStreet();
});

// A control that had the keyboard is replaced with the answer, and its twin may be in a table that was hidden.
let focused = null;
on("htmx:beforeSwap", "#answer", () => (focused = document.activeElement.closest("#details [id]")?.id));
document.addEventListener("answered", () => {
  showStreet();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
});
