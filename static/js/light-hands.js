// While the range's editor is open it is the page's only grid, so it shows the answer's combos and ticks too.
import { all, form, on } from "./dom.js";

function mirror() {
  const editor = form.querySelector(".range-editor .hand-grid");
  const answer = document.querySelector("[data-lights] .hand-grid");
  if (!editor) return;
  editor.classList.toggle("lighting", Boolean(answer?.matches(".lighting")));
  for (const [place, button] of all("button", editor).entries()) {
    const cell = answer?.children[place];
    button.dataset.combos = cell?.querySelector("small").textContent ?? "";
    button.classList.toggle("lit", Boolean(cell?.matches(".lit")));
  }
}

document.addEventListener("answered", mirror);
document.addEventListener("DOMContentLoaded", mirror);
on("click", ".grid-toggle", () => setTimeout(mirror));
