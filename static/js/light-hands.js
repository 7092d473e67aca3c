// Choosing rows of made hands or draws lights their hands on the grid. Several rows add up.
import { all, on } from "./dom.js";
import { combosIn } from "./logic/range-cells.js";

const combos = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });

function light(cell, count) {
  const caption = cell.querySelector("small");
  caption.dataset.whole ??= caption.textContent;
  caption.textContent = count ? combos.format(count) : caption.dataset.whole;
  cell.classList.toggle("lit", count > 0);
}

on("click", "[data-lights] tbody tr", (row) => {
  const panel = row.closest("[data-lights]");
  const button = row.querySelector("[data-cells]");
  button.ariaPressed = button.ariaPressed !== "true";
  const chosen = all('[data-cells][aria-pressed="true"]', panel);
  const rows = chosen.map((each) => JSON.parse(each.dataset.cells));
  const grid = panel.querySelector(".hand-grid");
  grid.classList.toggle("lighting", chosen.length > 0);
  for (const [place, cell] of [...grid.children].entries()) light(cell, combosIn(rows, place));
  const text = panel.querySelector(".range-text");
  text.textContent = chosen.map((each) => each.dataset.text).join(", ") || text.dataset.whole;
  if (chosen.length && grid.getBoundingClientRect().bottom < 200) grid.scrollIntoView({ behavior: "smooth" });
});
