// The ticks of a deck list: they outlive each new table, a reload and Back, and lead to the combo page.
import { all, on } from "./dom.js";
import { recallHere, rememberHere } from "./visit.js";

const ticked = new Set(recallHere("ticks"));

function restore() {
  for (const tick of all("[data-tick]")) tick.checked = ticked.has(tick.dataset.tick);
  for (const button of all("[data-to-combo]")) button.disabled = !document.querySelector("[data-tick]:checked");
}

on("change", "[data-tick]", (tick) => {
  ticked[tick.checked ? "add" : "delete"](tick.dataset.tick);
  rememberHere("ticks", [...ticked]);
  restore();
});

// A sandboxed frame may not submit forms.
on("click", "[data-to-combo]", (button, event) => {
  event.preventDefault();
  location.assign(`${button.form.action}?${new URLSearchParams(new FormData(button.form, button))}`);
});

document.addEventListener("answered", restore);
addEventListener("pageshow", restore);
restore();
