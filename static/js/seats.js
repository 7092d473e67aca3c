// Adding and removing the rivals on the equity page.
import { all, changed, copyOf, form, on } from "./dom.js";
import { keep } from "./undo.js";

const list = form.querySelector(".seats");
const add = form.querySelector("[data-add-seat]");

function renumber() {
  all(".seat", list).forEach((seat, row) => {
    const input = seat.querySelector("input");
    const label = seat.querySelector("label");
    const note = seat.querySelector(".note");
    input.id = label.htmlFor = `id_p-${row}`;
    note.id = `note-p-${row}`;
    input.setAttribute("aria-describedby", note.id);
    if (row) label.textContent = list.dataset.rival.replace("%s", row);
  });
  add.disabled = list.children.length >= Number(list.dataset.most);
}

form.addEventListener("filling", ({ detail: { p: texts } }) => {
  if (!texts) return;
  while (list.children.length > Math.max(texts.length, 1)) list.lastElementChild.remove();
  while (list.children.length < texts.length) list.append(copyOf("#blank-seat"));
  renumber();
});

on("click", "[data-add-seat]", () => {
  const seat = copyOf("#blank-seat");
  const unknown = form.elements.opponents;
  if (list.children.length === 1 && unknown.value > 0) unknown.value -= 1; // the first named rival is one of those
  list.append(seat);
  renumber();
  changed();
  seat.querySelector(".picker").dispatchEvent(new Event("pick", { bubbles: true }));
});

on("click", "[data-remove-seat]", (button) => {
  keep("p");
  button.closest(".seat").remove();
  renumber();
  changed();
  add.focus({ preventScroll: true });
});

renumber();
