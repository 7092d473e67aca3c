// A column's heading sorts the table: row headings as text, and other cells by the figure that they show.
import { all, on } from "./dom.js";

const figureOf = (cell) => Number(cell.textContent.replace(",", ".").replace(/[^\d.]/g, ""));
const compare = (first, second) =>
  first.tagName === "TD" ? figureOf(first) - figureOf(second) : first.textContent.localeCompare(second.textContent);

on("click", ".sort", (button) => {
  const heading = button.closest("th");
  const table = heading.closest("table");
  const direction = heading.ariaSort === "descending" ? 1 : -1;
  const rows = [...table.tBodies[0].rows];
  if (heading.ariaSort) rows.reverse(); // so that figures which round alike turn over too
  for (const other of all("th[aria-sort]", table)) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  table.tBodies[0].append(...rows.sort((first, second) => direction * compare(first.cells[heading.cellIndex], second.cells[heading.cellIndex])));
});
