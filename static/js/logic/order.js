// The order of a table's rows: by their headings as text, and by other cells as the figures that they show.
const figureOf = (text) => Number(text.replace(",", ".").replace(/[^\d.]/g, ""));

const compare = (first, second) =>
  first.tagName === "TD"
    ? figureOf(first.textContent) - figureOf(second.textContent)
    : first.textContent.localeCompare(second.textContent);

/** When the column's order `isTurned`, figures that round alike turn over with the rest. */
export function sorted(rows, column, direction, isTurned) {
  const start = isTurned ? [...rows].reverse() : [...rows];
  return start.sort((first, second) => direction * compare(first.cells[column], second.cells[column]));
}
