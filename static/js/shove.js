// The solver's locked ranges, and picking a hand on its grid.
import { all, changed, copyOf, form, on } from "./dom.js";
import { keep, replaceInputs } from "./undo.js";

const list = form.querySelector(".locks");
const rows = () => all(".lock", list);

function renumber() {
  rows().forEach((row, place) => {
    const [name, reading] = all(".note", row);
    const input = row.querySelector("[name=range]");
    [name.id, reading.id] = [`note-lock-${place}`, `note-range-${place}`];
    input.id = row.querySelector("label").htmlFor = `id_range-${place}`;
    input.setAttribute("aria-describedby", `${reading.id} ${name.id}`);
  });
}

form.addEventListener("filling", ({ detail: inputs }) => {
  if (!("lock" in inputs)) return;
  const count = inputs.lock.filter(Boolean).length;
  for (const row of rows().slice(count)) row.remove();
  while (rows().length < count) list.append(copyOf("#blank-lock"));
  renumber();
});

form.addEventListener("filled", ({ detail: inputs }) => {
  for (const [name, texts] of Object.entries(inputs)) {
    if (texts.some(Boolean)) for (const fold of all(`details:has([name="${name}"])`, form)) fold.open = true;
  }
});

// The button has made its row by the next turn.
on("click", ".spot-ranges [data-set]", (_, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  setTimeout(() => {
    const toggle = rows().at(-1).querySelector(".grid-toggle");
    toggle.click();
    toggle.focus({ preventScroll: true });
    rows().at(-1).scrollIntoView({ block: "center" });
  });
});

on("click", "[data-remove-lock]", (button) => {
  keep("lock", "range");
  button.closest(".lock").remove();
  renumber();
  changed();
  form.elements.seat.focus({ preventScroll: true });
});

on("click", "[data-picks-hand] .hand-grid > *", (cell) => replaceInputs({ hand: cell.firstChild.textContent.trim() }));

renumber();
