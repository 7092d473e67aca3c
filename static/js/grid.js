// A grid of cells that edits a text field. The text is the state; the server says how it splits into cells.
import { all, form, isAnswered, on, readingOf, type } from "./dom.js";
import { isFromExample } from "./example.js";
import { isCurrent } from "./live.js";
import { tidy } from "./logic/text.js";
import { fileInput, keepSource, resetSettings, settings, startAfresh, text } from "./source.js";

export const editor = form.querySelector(".rows-editor");
export const list = editor.querySelector(".rows");
let drawn = { text: null }; // what the grid stands for
let isTextForced = false;

export const inputsOf = (row) => [...row.getElementsByTagName("input")];
export const cellsIn = (row) => inputsOf(row).map((input) => tidy(input.value));
export const isBlank = (row) => !cellsIn(row).some(Boolean);
export const hasNoWork = () => isFromExample(text.name) || !text.value.trim();
const settingsNow = () => settings.map((select) => select.value).join("\n");

/** Make this the field's text. `rows` are its lines, in order. */
export function commit(written, rows) {
  // The grid holds only the rows that were read, so its first edit drops whatever else the text had.
  if (drawn.respelled) {
    keepSource();
    resetSettings();
  }
  rows.forEach((row, place) => {
    if (row.dataset.line !== `${place + 1}`) row.dataset.line = place + 1;
  });
  drawn = { text: written };
  type(text, written);
  drawn.settings = settingsNow();
}

export function replaceTable(pasted) {
  startAfresh();
  drawn = { text: null };
  type(text, pasted);
}

/** Put the cells in a column from this row on. `addRow` makes a row at the end. */
export function fillDown(row, column, cells, addRow) {
  keepSource();
  for (const cell of cells) {
    row ??= addRow();
    inputsOf(row)[column].value = cell;
    row = row.nextElementSibling;
  }
}

/** Put the rows that have any text above this one, or in its place if it is blank. */
export function insertAbove(row, rows, makeRow) {
  const added = rows.filter((cells) => cells.some(Boolean)).map(makeRow);
  row.before(...added);
  inputsOf(added[0])[0].focus();
  if (isBlank(row)) row.remove();
}

/** The server's reply to a pasted table, or null if there is none. */
export async function readOnServer(pasted) {
  try {
    const body = new URLSearchParams({ table: pasted });
    return await (await fetch(editor.dataset.reader, { method: "POST", body })).json();
  } catch {
    return null;
  }
}

/** The arrows move in a column. Enter does too, and under the last of its list `addBelow` makes a row. */
export function moveByKeys(addBelow) {
  list.addEventListener("keydown", (event) => {
    const row = event.target.closest(".row");
    const column = row ? inputsOf(row).indexOf(event.target) : -1;
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (column < 0 || !step) return;
    event.preventDefault();
    const rows = all(".row", event.key === "Enter" ? row.parentElement : list);
    const next = rows[rows.indexOf(row) + step];
    if (next) (inputsOf(next)[column].offsetParent ? inputsOf(next)[column] : inputsOf(next)[0]).focus();
    else if (event.key === "Enter") inputsOf(addBelow(row))[0].focus();
  });
}

function showText(shown) {
  editor.querySelector("[data-as-text]").ariaPressed = editor.classList.toggle("as-text", shown);
}

function redraw(reading, draw) {
  if (reading.rows || !text.value.trim()) {
    drawn = { text: text.value, settings: settingsNow(), respelled: reading.respelled };
    draw(reading);
    if (isTextForced && document.activeElement !== text) {
      isTextForced = false;
      showText(false);
    }
  } else if (!fileInput.files.length || text.value !== drawn.text) {
    drawn = { text: null };
    isTextForced ||= !editor.classList.contains("as-text");
    showText(true); // it has no cells yet, so the grid would hide what the message is about
  }
}

/** `draw` gets the server's reading of each text that the grid didn't write, and `mark` that of every text. */
export function followText(draw, mark = () => {}) {
  function follow() {
    const reading = readingOf(text);
    const isRead = isAnswered(text) && isCurrent();
    if (isRead && (text.value !== drawn.text || settingsNow() !== drawn.settings)) redraw(reading, draw);
    for (const row of all(".row", list))
      row.classList.toggle("faulty", isRead && row.dataset.line === `${reading.row}`);
    list.inert = text.value !== drawn.text;
    if (isRead && !list.inert) mark(reading);
  }
  document.addEventListener("answered", follow);
  follow();
}

text.addEventListener("paste", () => text.selectionEnd - text.selectionStart === text.value.length && startAfresh());
text.addEventListener("input", () => {
  list.inert = text.value !== drawn.text;
});
on("click", "[data-as-text]", () => {
  isTextForced = false;
  showText(!editor.classList.contains("as-text"));
});
