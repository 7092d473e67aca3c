// The cards of a chest's editor, one for each table, and how they are read and arranged.
import { all, copyOf, form } from "./dom.js";
import { cellsIn, editor, inputsOf, list } from "./grid.js";
import { tidy } from "./logic/text.js";
import { inTreeOrder } from "./logic/tree-text.js";

const DEEPEST_INDENT = 3;

export const words = editor.dataset;
export const cards = () => [...list.children];
export const cardOf = (element) => element.closest(".loot-table");
export const nameInput = (card) => card.querySelector(".table-head input");
export const nameOf = (card) => tidy(nameInput(card).value);
export const modeSelect = (card) => card.querySelector("select");
const placeOf = (card) => card.querySelector("[data-place]");
const rowsBox = (card) => card.querySelector(".table-rows");
export const rowsIn = (root) => all(".row", root);
export const callsOf = (name) => rowsIn(list).filter((row) => name && cellsIn(row)[0] === name);

export function makeRow(cells = []) {
  const row = copyOf("#blank-row");
  for (const [place, input] of inputsOf(row).entries()) input.value = cells[place] ?? "";
  row.dataset.line = cells[4] ?? "";
  return row;
}

export const addRow = (card, cells) => rowsBox(card).appendChild(makeRow(cells));

export function makeCard({ name, mode = "", rows = [[]] }) {
  const card = copyOf("#blank-table");
  nameInput(card).value = name;
  modeSelect(card).value = mode;
  rowsBox(card).append(...rows.map(makeRow));
  return card;
}

export const tablesOnScreen = () =>
  cards().map((card) => ({ card, name: nameOf(card), mode: modeSelect(card).value, rows: rowsIn(card).map(cellsIn) }));

/** Show on each card and row what it now is. Nothing moves, since the visitor may be typing in it. */
export function showLinks(tables) {
  const names = new Set(tables.map((table) => table.name).filter(Boolean));
  const root = form.elements.root.value || tables[0].name;
  for (const { table, depth, callers } of inTreeOrder(tables, root)) {
    const { card, name, rows } = table;
    const apart = callers.length ? `${words.rolledBy} ${callers.join(", ")}` : words.apart;
    card.dataset.depth = Math.min(depth, DEEPEST_INDENT);
    card.ariaLabel = `${words.table} ${name}`;
    Object.assign(placeOf(card), { className: "small", textContent: name === root ? words.opened : apart });
    for (const [place, row] of rowsIn(card).entries()) {
      row.classList.toggle("calls", names.has(rows[place][0]));
      row.classList.toggle("priced", Boolean(rows[place][3]));
    }
  }
}

export const showTaken = (card) => Object.assign(placeOf(card), { className: "small taken", textContent: words.taken });

/** The field's note may be screens away, so a faulty row repeats it. */
export function showFault() {
  const note = document.querySelector("#note-table");
  for (const row of all(".faulty", list)) {
    row.dataset.fault = note.firstChild.textContent;
    row.classList.toggle("unfinished", note.matches(".prompt"));
  }
}

/** The blank choice says which mode the server found. */
export function showModes({ given = [], modes = [] }) {
  const [chosen, found] = [new Map(given), new Map(modes)];
  for (const card of cards()) {
    const select = modeSelect(card);
    const [auto, ...others] = select.options;
    if (found.has(nameOf(card))) select.value = chosen.get(nameOf(card)) ?? "";
    const mode = !select.value && others.find((option) => option.value === found.get(nameOf(card)));
    auto.text = mode ? `${auto.dataset.words}: ${mode.text}` : auto.dataset.words;
  }
}
