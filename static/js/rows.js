// A grid of rows that edits a text field. The text is the state; the server says how it splits into cells.
import { copyOf, form, isAnswered, on, readingOf, type } from "./dom.js";
import { isFromExample } from "./example.js";
import { isCurrent } from "./live.js";
import { cellsOf, kindOfPaste, withPlainNewlines } from "./logic/pasted.js";
import { rowsOf, tableText } from "./logic/table-text.js";
import { tidy } from "./logic/text.js";
import { followerOf } from "./options.js";
import { fileInput, keepSource, resetSettings, settings, startAfresh, text } from "./source.js";

const editor = form.querySelector(".rows-editor");
const list = editor.querySelector(".rows");
const unclearPaste = editor.querySelector("[data-unclear-paste]");
let drawn = { text: null }; // what the grid stands for
let isTextForced = false;
let renaming = null;

const inputsOf = (row) => [...row.getElementsByTagName("input")];
const cellsIn = (row) => inputsOf(row).map((input) => tidy(input.value));
const isBlank = (row) => !cellsIn(row).some(Boolean);
const settingsNow = () => settings.map((select) => select.value).join("\n");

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
  // The grid holds only the rows that were read, so its first edit drops the text's other columns and tables.
  if (drawn.respelled) {
    keepSource();
    resetSettings();
  }
  const rows = [...list.children];
  rows.forEach((row, place) => {
    if (row.dataset.line !== `${place + 1}`) row.dataset.line = place + 1;
  });
  drawn = { text: tableText(rows.map(cellsIn)) };
  type(text, drawn.text);
  drawn.settings = settingsNow();
}

function showText(shown) {
  editor.querySelector("[data-as-text]").ariaPressed = editor.classList.toggle("as-text", shown);
}

function redraw({ rows, respelled }) {
  if (rows || !text.value.trim()) {
    drawn = { text: text.value, settings: settingsNow(), respelled };
    renaming = null;
    list.replaceChildren(...(rows?.length ? rows : [[]]).map(makeRow));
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

function follow() {
  const reading = readingOf(text);
  const isRead = isAnswered(text) && isCurrent();
  if (isRead && (text.value !== drawn.text || settingsNow() !== drawn.settings)) redraw(reading);
  for (const row of list.children) row.classList.toggle("faulty", isRead && row.dataset.line === `${reading.row}`);
  list.inert = text.value !== drawn.text;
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

list.addEventListener("keydown", (event) => {
  const row = event.target.closest(".row");
  const column = row ? inputsOf(row).indexOf(event.target) : -1;
  if (column < 0) return;
  const next = {
    ArrowUp: row.previousElementSibling,
    ArrowDown: row.nextElementSibling,
    Enter: row.nextElementSibling,
  }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  if (next) inputsOf(next)[column].focus();
  else if (event.key === "Enter") inputsOf(addRow())[0].focus();
});

function replaceTable(pasted) {
  startAfresh();
  drawn = { text: null };
  type(text, pasted);
}

function fillDown(row, column, cells) {
  keepSource();
  for (const cell of cells) {
    row ??= addRow();
    inputsOf(row)[column].value = cell;
    row = row.nextElementSibling;
  }
  renaming = null;
  write();
}

function insertRows(row, rows) {
  keepSource();
  const added = rows.filter((cells) => cells.some(Boolean)).map(makeRow);
  row.before(...added);
  inputsOf(added[0])[0].focus();
  if (isBlank(row)) row.remove();
  write();
}

/** The rows as the server reads them, or null if it has any doubt. */
async function readOnServer(pasted) {
  try {
    const body = new URLSearchParams({ table: pasted });
    const reply = await (await fetch(editor.dataset.reader, { method: "POST", body })).json();
    return reply.inputs && !reply.cautions.length ? rowsOf(reply.inputs.table) : null;
  } catch {
    return null;
  }
}

async function insertAsRead(row, pasted) {
  const rows = await readOnServer(pasted);
  if (rows && row.isConnected) insertRows(row, rows);
  else unclearPaste.hidden = false;
}

list.addEventListener("paste", (event) => {
  const pasted = withPlainNewlines(event.clipboardData.getData("text"));
  const row = event.target.closest(".row");
  const column = inputsOf(row).indexOf(event.target);
  const lines = cellsOf(pasted);
  const hasNoWork = isFromExample(text.name) || !text.value.trim();
  const kind = column >= 0 && kindOfPaste(lines, { column, isFirstRow: row === list.firstElementChild, hasNoWork });
  if (!kind) return;
  event.preventDefault();
  if (kind === "down") fillDown(row, column, lines.flat());
  else if (kind === "table") replaceTable(pasted);
  else if (kind === "rows") insertRows(row, lines);
  else insertAsRead(row, pasted);
});

text.addEventListener("paste", () => text.selectionEnd - text.selectionStart === text.value.length && startAfresh());

on("click", "[data-add-row]", () => list.inert || inputsOf(addRow())[0].focus());
on("click", "[data-remove-row]", (button) => {
  const row = button.closest(".row");
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  if (!isBlank(row)) keepSource();
  row.remove();
  (neighbour?.querySelector("[data-remove-row]") ?? inputsOf(addRow())[0]).focus();
  write();
});
on("click", "[data-as-text]", () => {
  isTextForced = false;
  showText(!editor.classList.contains("as-text"));
});

text.addEventListener("input", () => {
  unclearPaste.hidden = true;
  list.inert = text.value !== drawn.text;
});
document.addEventListener("answered", follow);
follow();
