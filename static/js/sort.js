// A column's heading sorts the table: row headings as text, and other cells by the figure that they show.
import { all, on } from "./dom.js";
import { recallHere, rememberHere } from "./visit.js";

const figureOf = (cell) => Number(cell.textContent.replace(",", ".").replace(/[^\d.]/g, ""));
const compare = (first, second) =>
  first.tagName === "TD" ? figureOf(first) - figureOf(second) : first.textContent.localeCompare(second.textContent);

function sort(table, column, direction) {
  const heading = table.tHead.rows[0].cells[column];
  const rows = [...table.tBodies[0].rows];
  const order = direction > 0 ? "ascending" : "descending";
  if (heading.ariaSort && heading.ariaSort !== order) rows.reverse(); // so that figures which round alike turn over too
  for (const other of all("th[aria-sort]", table)) other.ariaSort = null;
  heading.ariaSort = order;
  table.tBodies[0].append(
    ...rows.sort((first, second) => direction * compare(first.cells[column], second.cells[column])),
  );
}

on("click", ".sort", (button) => {
  const heading = button.closest("th");
  const chosen = [heading.cellIndex, heading.ariaSort === "descending" ? 1 : -1];
  sort(heading.closest("table"), ...chosen);
  rememberHere("sort", chosen);
});

function restore() {
  const table = document.querySelector("table:has(.sort)");
  if (table && recallHere("sort")) sort(table, ...recallHere("sort"));
}
document.addEventListener("answered", restore);
restore();
