// A column's heading sorts the table by its cells' data-value, or else their text.
import { all, on } from "./dom.js";

on("click", ".sort", (button) => {
  const heading = button.closest("th");
  const table = heading.closest("table");
  const direction = heading.ariaSort === "descending" ? 1 : -1;
  for (const other of all("th[aria-sort]", table)) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const key = (row) => row.cells[heading.cellIndex];
  const compare = (first, second) =>
    "value" in first.dataset ? first.dataset.value - second.dataset.value : first.textContent.localeCompare(second.textContent);
  table.tBodies[0].append(...[...table.tBodies[0].rows].sort((first, second) => direction * compare(key(first), key(second))));
});
