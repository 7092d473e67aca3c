// A column's heading sorts the table.
import { all, on } from "./dom.js";
import { sorted } from "./logic/order.js";
import { recallHere, rememberHere } from "./visit.js";

function sort(table, column, direction) {
  const heading = table.tHead.rows[0].cells[column];
  const order = direction > 0 ? "ascending" : "descending";
  const isTurned = heading.ariaSort && heading.ariaSort !== order;
  for (const other of all("th[aria-sort]", table)) other.ariaSort = null;
  heading.ariaSort = order;
  table.tBodies[0].append(...sorted(table.tBodies[0].rows, column, direction, isTurned));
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
