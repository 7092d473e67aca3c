// Adding and removing the rivals at a table. A seat's row has a control of each repeated field.
import { all, changed, copyOf, form, on } from "./dom.js";
import { textsOf } from "./inputs.js";
import { keep } from "./undo.js";

const list = form.querySelector(".seats");
const add = form.querySelector("[data-add-seat]");
const names = all("[name]", list.firstElementChild).map((control) => control.name);

function number(control, seat, row) {
  const note = seat.querySelector(`#${control.getAttribute("aria-describedby")}`);
  const label = seat.querySelector(`label[for="${control.id}"]`);
  control.id = label.htmlFor = `id_${control.name}-${row}`;
  note.id = `note-${control.name}-${row}`;
  control.setAttribute("aria-describedby", note.id);
}

function renumber() {
  all(".seat", list).forEach((seat, row) => {
    for (const control of all("[name]", seat)) number(control, seat, row);
    if (!row) return;
    const rival = list.dataset.rival.replace("%s", row);
    seat.querySelector("label").textContent = rival;
    for (const owner of all("[data-owner]", seat)) owner.textContent = rival;
  });
  add.disabled = list.children.length >= Number(list.dataset.most);
}

/** A row stays while a field that is not being filled has text in it. */
const rowsFor = (name, inputs) => inputs[name]?.length ?? textsOf(name).findLastIndex((text) => text.trim()) + 1;

form.addEventListener("filling", ({ detail: inputs }) => {
  if (!names.some((name) => name in inputs)) return;
  const rows = Math.max(1, ...names.map((name) => rowsFor(name, inputs)));
  while (list.children.length > rows) list.lastElementChild.remove();
  while (list.children.length < rows) list.append(copyOf("#blank-seat"));
  renumber();
});

on("click", "[data-add-seat]", () => {
  const seat = copyOf("#blank-seat");
  const unknown = form.elements.opponents;
  if (list.children.length === 1 && unknown?.value > 0) unknown.value -= 1; // the first named rival is one of those
  list.append(seat);
  renumber();
  changed();
  seat.querySelector(".picker").dispatchEvent(new Event("pick", { bubbles: true }));
});

on("click", "[data-remove-seat]", (button) => {
  keep(...names);
  button.closest(".seat").remove();
  renumber();
  changed();
  add.focus({ preventScroll: true });
});

renumber();
