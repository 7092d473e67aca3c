// The editor of a chest: a tree of small tables, which writes the fields `table` and `mode`.
import { form, on } from "./dom.js";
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
import { cellsOf, withPlainNewlines } from "./logic/pasted.js";
import { tidy } from "./logic/text.js";
import {
  grafted,
  inTreeOrder,
  kindOfTreePaste,
  modesText,
  tablesOf,
  tablesOfInputs,
  treeText,
  unusedName,
} from "./logic/tree-text.js";
import { followerOf } from "./options.js";
import { keepSource, startAfresh, text } from "./source.js";
import {
  addRow,
  callsOf,
  cardOf,
  cards,
  makeCard,
  makeRow,
  modeSelect,
  nameInput,
  nameOf,
  rowsIn,
  showFault,
  showLinks,
  showModes,
  showTaken,
  tablesOnScreen,
  words,
} from "./tree-cards.js";

const pasteNote = editor.querySelector("[data-of-paste]");
let renaming = null;

const namesInUse = () => new Set(tablesOnScreen().flatMap(({ name, rows }) => [name, ...rows.map(([own]) => own)]));
const newName = () => unusedName(`${words.table} ${cards().length + 1}`, namesInUse());

function write() {
  const tables = tablesOnScreen();
  showLinks(tables);
  commit(treeText(tables), rowsIn(list));
  form.elements.mode.value = modesText(tables);
}

const cardsNamed = (name) => cards().filter((card) => nameOf(card) === name);

/**
 * A table's name and the rows that roll it change together, from the table or from its only call.
 * The choice of a table or an item follows its name too, unless it has a namesake.
 */
function startRenaming(input) {
  const name = tidy(input.value);
  const [tables, rows] = [cardsNamed(name), callsOf(name)];
  const isAlone = name && (input.closest(".row") ? rows.length === 1 && tables.length < 2 : tables.length === 1);
  const twins = isAlone ? [...tables.map(nameInput), ...rows.map((row) => inputsOf(row)[0])] : [];
  renaming = { input, name, twins, table: isAlone && tables[0], follow: isAlone ? followerOf(name) : () => {} };
}

/** A call that is given another table's name now rolls that one, and its own table is left as it was. */
function rename({ input, name, twins, table, follow }) {
  const typed = tidy(input.value);
  const isRedirected = table && input.closest(".row") && cardsNamed(typed).some((card) => card !== table);
  for (const twin of twins) if (twin !== input) twin.value = isRedirected ? name : input.value;
  follow(isRedirected ? name : typed);
}

function hasNamesake({ table, twins }) {
  const names = [...cardsNamed(nameOf(table)).map(nameInput), ...callsOf(nameOf(table)).map((row) => inputsOf(row)[0])];
  return !renaming.input.closest(".row") && names.some((input) => !twins.includes(input));
}

list.addEventListener("focusin", ({ target }) => target.matches("input:first-child") && startRenaming(target));
list.addEventListener("input", ({ target }) => {
  const isRenamed = renaming?.input === target && tidy(target.value);
  if (isRenamed) rename(renaming);
  write();
  if (isRenamed && renaming.table && hasNamesake(renaming)) showTaken(renaming.table);
});

moveByKeys((row) => addRow(cardOf(row)));
on("keydown", ".table-head input", (input, event) => {
  if (!["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  inputsOf(rowsIn(cardOf(input))[0])[0].focus();
});

function edit(input) {
  input.focus();
  input.select();
}

/** In place of the table's last row, if that is blank. */
function appendRow(card, cells) {
  if (isBlank(rowsIn(card).at(-1))) rowsIn(card).at(-1).remove();
  return addRow(card, cells);
}

on("click", "[data-add-row]", (button) => {
  const cells = { item: [], always: ["", words.always], nothing: [words.nothing] }[button.dataset.addRow];
  inputsOf(appendRow(cardOf(button), cells))[cells[0] ? 1 : 0].focus();
  if (cells.length) write();
});

on("click", "[data-add-subtable]", (button) => {
  const [card, name] = [cardOf(button), newName()];
  let last = card;
  while (last.nextElementSibling?.dataset.depth > card.dataset.depth) last = last.nextElementSibling;
  last.after(makeCard({ name }));
  edit(inputsOf(appendRow(card, [name]))[0]);
  write();
});

on("click", "[data-add-table]", () => {
  if (list.inert) return;
  edit(nameInput(list.appendChild(makeCard({ name: newName() }))));
  write();
});

/** One blank table, which is returned. */
function clearTables() {
  startAfresh();
  list.replaceChildren(makeCard({ name: `${words.table} 1` }));
  return cards()[0];
}

on("click", "[data-clear-tables]", () => {
  edit(nameInput(clearTables()));
  write();
});

on("click", "[data-to-table]", (button) => {
  const [name] = cellsIn(button.closest(".row"));
  nameInput(cardsNamed(name)[0]).focus();
});

function removeRow(row) {
  const card = cardOf(row);
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  return neighbour?.querySelector("[data-remove-row]") ?? inputsOf(addRow(card))[0];
}

on("click", "[data-remove-row]", (button) => {
  if (!isBlank(button.closest(".row"))) keepSource();
  removeRow(button.closest(".row")).focus();
  write();
});

// Its calls go too: they would otherwise turn into items.
on("click", "[data-remove-table]", (button) => {
  const [card, name] = [cardOf(button), nameOf(cardOf(button))];
  const neighbour = card.previousElementSibling ?? card.nextElementSibling;
  keepSource();
  card.remove();
  if (!cardsNamed(name).length) callsOf(name).forEach(removeRow);
  (neighbour ?? list.appendChild(makeCard({ name: newName() }))).querySelector("[data-remove-table]").focus();
  write();
});

function fillCells(row, column, lines) {
  const card = cardOf(row);
  for (const place of lines[0].keys()) {
    const cells = lines.map((line) => line[place]);
    fillDown(row, column + place, cells, () => addRow(card));
  }
  renaming = null;
  write();
}

function insertRows(row, rows) {
  insertAbove(row, rows, makeRow);
  write();
}

/** The pasted table's rows go in at this row, and the tables that it rolls under this one. */
async function graft(row, pasted) {
  const reply = await readOnServer(pasted);
  const faults = reply?.inputs ? [] : [pasteNote.dataset.failed, ...Object.values(reply?.errors ?? {}).flat()];
  if (reply?.inputs && row.isConnected) {
    const card = cardOf(row);
    const [own, ...under] = grafted(tablesOfInputs(reply.inputs), nameOf(card), namesInUse());
    keepSource();
    if (rowsIn(card).every(isBlank)) modeSelect(card).value = own.mode;
    card.after(...under.map(makeCard));
    insertRows(row, own.rows);
  }
  pasteNote.textContent = [...faults, ...(reply?.cautions ?? []).map((caution) => caution.message)].join(" ");
  pasteNote.hidden = !pasteNote.textContent;
  pasteNote.scrollIntoView({ block: "nearest" });
}

function pasteRows(row, rows, replacesAll) {
  if (!replacesAll) keepSource();
  insertRows(replacesAll ? rowsIn(clearTables())[0] : row, rows);
}

list.addEventListener("paste", (event) => {
  const pasted = withPlainNewlines(event.clipboardData.getData("text"));
  const card = cardOf(event.target);
  const row = event.target.closest(".row") ?? rowsIn(card)[0];
  const column = Math.max(inputsOf(row).indexOf(event.target), 0);
  const lines = cellsOf(pasted, true);
  const kind = kindOfTreePaste(pasted, lines, column);
  if (!kind) return;
  event.preventDefault();
  const isAtTop = row === rowsIn(list)[0] && !column;
  if (kind === "cells") fillCells(row, column, lines);
  else if (kind === "rows") pasteRows(row, lines, isAtTop && hasNoWork());
  else if (isAtTop || hasNoWork()) replaceTable(pasted);
  else graft(row, pasted);
});

text.addEventListener("input", () => {
  pasteNote.hidden = true;
});
form.elements.root.addEventListener("input", () => cards().length && showLinks(tablesOnScreen()));

followText(
  ({ rows, given, root }) => {
    const tables = rows?.length ? tablesOf(rows, given) : [{ name: `${words.table} 1`, rows: [[]] }];
    const first = form.elements.root.value ? tables[0].name : root;
    renaming = null;
    list.replaceChildren(...inTreeOrder(tables, first).map(({ table }) => makeCard(table)));
    showLinks(tablesOnScreen());
  },
  (reading) => {
    showModes(reading);
    showFault();
  },
);
