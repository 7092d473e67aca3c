// A combo's groups. Its conditions count a group by its row, which outlives renaming and removal.
import { all, copyOf, element, readingOf } from "./dom.js";
import { groupCells, groupText } from "./logic/combo-text.js";
import { tidy } from "./logic/text.js";
import { drawTerms, editWays, listOf, textOf, write } from "./ways.js";

const groups = listOf("group");
const items = () => [...groups.children];
const nameOf = (row) => tidy(row.querySelector(".group-controls input").value);

function equipRow(row, cells = ["", ""]) {
  row.prepend(copyOf("#group-controls"));
  for (const [place, input] of all(".group-controls input", row).entries()) input.value = cells[place];
  return row;
}

/** A group that is gone gets a row outside the page, which only holds its name. */
const itemNamed = (name) => items().find((row) => nameOf(row) === name) ?? equipRow(element("div"), [name, ""]);

const options = (isAdded) =>
  items().map((row, place) => new Option((isAdded ? "+ " : "") + (nameOf(row) || "…"), place));

function readRows() {
  for (const row of items()) {
    row.querySelector(".group-controls").remove();
    equipRow(row, groupCells(textOf(row).value));
  }
}

function writeRows() {
  for (const row of items()) textOf(row).value = groupText(nameOf(row), row.querySelector("[inputmode]").value);
}

groups.addEventListener("input", ({ target }) => {
  if (target.name) return; // the text itself was set, and the controls follow it
  drawTerms();
  write();
});

for (const row of items()) equipRow(row, readingOf(textOf(row)).cells);
editWays({ items, itemNamed, nameOf, options, equipRow, readRows, writeRows });
