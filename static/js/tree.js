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
import { keepSource, text } from "./source.js";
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

/** The rows that roll a table follow its name, and so does the choice of a table or an item that has no namesake. */
function startRenaming(input) {
  const name = tidy(input.value);
  const isTable = !input.closest(".row");
  const namesakes = isTable ? cards().filter((card) => nameOf(card) === name) : callsOf(name);
  const isAlone = name && namesakes.length === 1 && (isTable || !input.closest(".calls"));
  const callers = isTable && isAlone ? callsOf(name) : [];
  renaming = { input, callers, follow: isAlone ? followerOf(name) : () => {} };
}

list.addEventListener("focusin", ({ target }) => target.matches("input:first-child") && startRenaming(target));
list.addEventListener("input", ({ target }) => {
  if (renaming?.input === target && tidy(target.value)) {
    for (const row of renaming.callers) inputsOf(row)[0].value = target.value;
    renaming.follow(tidy(target.value));
  }
  write();
});

moveByKeys((row) => addRow(cardOf(row)));
on("keydown", ".table-head input", (input, event) => {
  if (!["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  inputsOf(rowsIn(cardOf(input))[0])[0].focus();
});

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
  inputsOf(appendRow(card, [name]))[1].focus();
  write();
});

on("click", "[data-add-table]", () => {
  if (list.inert) return;
  nameInput(list.appendChild(makeCard({ name: newName() }))).select();
  nameInput(list.lastElementChild).focus();
  write();
});

on("click", "[data-to-table]", (button) => {
  const [name] = cellsIn(button.closest(".row"));
  nameInput(cards().find((card) => nameOf(card) === name)).focus();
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
  if (!cards().some((other) => nameOf(other) === name)) callsOf(name).forEach(removeRow);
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

/** The pasted table's rows go in at this row, and the tables that it rolls under this one. */
async function graft(row, pasted) {
  const reply = await readOnServer(pasted);
  const faults = reply?.inputs ? [] : [pasteNote.dataset.failed, ...Object.values(reply?.errors ?? {}).flat()];
  if (reply?.inputs && row.isConnected) {
    const card = cardOf(row);
    const [own, ...under] = grafted(tablesOfInputs(reply.inputs), nameOf(card), namesInUse());
    keepSource();
    if (rowsIn(card).every(isBlank)) modeSelect(card).value = own.mode;
    const added = own.rows.map(makeRow);
    row.before(...added);
    card.after(...under.map(makeCard));
    inputsOf(added[0])[0].focus();
    if (isBlank(row)) row.remove();
    write();
  }
  pasteNote.textContent = [...faults, ...(reply?.cautions ?? []).map((caution) => caution.message)].join(" ");
  pasteNote.hidden = !pasteNote.textContent;
}

list.addEventListener("paste", (event) => {
  const pasted = withPlainNewlines(event.clipboardData.getData("text"));
  const card = cardOf(event.target);
  const row = event.target.closest(".row") ?? rowsIn(card)[0];
  const column = Math.max(inputsOf(row).indexOf(event.target), 0);
  const lines = cellsOf(pasted);
  const kind = kindOfTreePaste(pasted, lines, column);
  if (!kind) return;
  event.preventDefault();
  const isAtTop = row === rowsIn(list)[0] && !column;
  if (kind === "cells" && !(isAtTop && hasNoWork() && lines[0].length > 1)) fillCells(row, column, lines);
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
