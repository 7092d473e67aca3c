// Marking a card as seen from its row, and keeping the ticks while the table is replaced.
import { all, form, on, type } from "./dom.js";

const ticked = new Set();

on("click", "[data-see]", ({ dataset: { see: name } }) => {
  const lines = form.elements.seen.value.split("\n").filter((line) => line.trim());
  const place = lines.findIndex((line) => line.replace(/^\d+ /, "") === name && line !== name);
  if (place < 0) lines.push(`1 ${name}`);
  else lines[place] = `${parseInt(lines[place]) + 1} ${name}`;
  type(form.elements.seen, lines.join("\n"));
});

function restore() {
  for (const tick of all("[data-tick]")) tick.checked = ticked.has(tick.dataset.tick);
  for (const button of all("[data-to-combo]")) button.disabled = !document.querySelector("[data-tick]:checked");
}

on("change", "[data-tick]", (tick) => {
  ticked[tick.checked ? "add" : "delete"](tick.dataset.tick);
  restore();
});
document.addEventListener("answered", restore);
restore();

// Cards seen belong to the deck before.
form.elements.file.addEventListener("change", () => (form.elements.seen.value = ""), true);
