// Choosing rows of made hands or draws lights their hands on the grid. Several rows add up.
import { all, on } from "./dom.js";

on("click", "[data-lights] tbody tr", (row) => {
  const panel = row.closest("[data-lights]");
  const button = row.querySelector("[data-cells]");
  button.ariaPressed = button.ariaPressed !== "true";
  const chosen = all('[data-cells][aria-pressed="true"]', panel);
  const lit = new Set(chosen.flatMap((each) => each.dataset.cells.split(" ").map(Number)));
  const grid = panel.querySelector(".hand-grid");
  grid.classList.toggle("lighting", chosen.length > 0);
  [...grid.children].forEach((cell, place) => cell.classList.toggle("lit", lit.has(place)));
  const text = panel.querySelector(".range-text");
  text.textContent = chosen.map((each) => each.dataset.text).join(", ") || text.dataset.whole;
  if (chosen.length && grid.getBoundingClientRect().bottom < 200) grid.scrollIntoView({ behavior: "smooth" });
});
