// The grid of a single loot table: a name and a value in each row.
import { copyOf, on } from "./dom.js";
import {
  cellsIn,
  commit,
  editor,
  fillDown,
  followText,
  hasNoWork,
  inputsOf,
  insertAbove,
  isBlank,
  list,
  moveByKeys,
  readOnServer,
  replaceTable,
} from "./grid.js";
import { cellsOf, kindOfPaste, withPlainNewlines } from "./logic/pasted.js";
import { rowsOf, tableText } from "./logic/table-text.js";
import { tidy } from "./logic/text.js";
import { followerOf } from "./options.js";
import { keepSource, text } from "./source.js";

const unclearPaste = editor.querySelector("[data-unclear-paste]");
let renaming = null;

function makeRow([name = "", value = "", line = ""] = []) {
  const row = copyOf("#blank-row");
  [inputsOf(row)[0].value, inputsOf(row)[1].value, row.dataset.line] = [name, value, line];
  return row;
}

function addRow() {
  list.append(makeRow(["", "", list.children.length + 1]));
  return list.lastElementChild;
}

function write() {
  const rows = [...list.children];
  commit(tableText(rows.map(cellsIn)), rows);
}

/** The choices of an item follow its name, unless another row has that name too. */
function startRenaming(input) {
  const name = tidy(input.value);
  const namesakes = [...list.children].filter((row) => cellsIn(row)[0] === name);
  renaming = { input, follow: name && namesakes.length === 1 ? followerOf(name) : () => {} };
}

list.addEventListener("focusin", ({ target }) => target.matches(".row > :first-child") && startRenaming(target));
list.addEventListener("input", ({ target }) => {
  if (renaming?.input === target && tidy(target.value)) renaming.follow(tidy(target.value));
  write();
});
moveByKeys(addRow);

function fillColumn(row, column, cells) {
  fillDown(row, column, cells, addRow);
  renaming = null;
  write();
}

function insertRows(row, rows) {
  keepSource();
  insertAbove(row, rows, makeRow);
  write();
}

/** Only if the server has no doubt of the rows. */
async function insertAsRead(row, pasted) {
  const reply = await readOnServer(pasted);
  if (reply?.inputs && !reply.cautions.length && row.isConnected) insertRows(row, rowsOf(reply.inputs.table));
  else unclearPaste.hidden = false;
}

list.addEventListener("paste", (event) => {
  const pasted = withPlainNewlines(event.clipboardData.getData("text"));
  const row = event.target.closest(".row");
  const column = inputsOf(row).indexOf(event.target);
  const lines = cellsOf(pasted);
  const place = { column, isFirstRow: row === list.firstElementChild, hasNoWork: hasNoWork() };
  const kind = column >= 0 && kindOfPaste(lines, place);
  if (!kind) return;
  event.preventDefault();
  if (kind === "down") fillColumn(row, column, lines.flat());
  else if (kind === "table") replaceTable(pasted);
  else if (kind === "rows") insertRows(row, lines);
  else insertAsRead(row, pasted);
});

on("click", "[data-add-row]", () => list.inert || inputsOf(addRow())[0].focus());
on("click", "[data-remove-row]", (button) => {
  const row = button.closest(".row");
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  if (!isBlank(row)) keepSource();
  row.remove();
  (neighbour?.querySelector("[data-remove-row]") ?? inputsOf(addRow())[0]).focus();
  write();
});

text.addEventListener("input", () => {
  unclearPaste.hidden = true;
});
followText(({ rows }) => {
  renaming = null;
  list.replaceChildren(...(rows?.length ? rows : [[]]).map(makeRow));
});
