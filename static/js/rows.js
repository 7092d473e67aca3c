// A grid of rows that edits a text field. The text is the state; the server says how it splits into cells.
import { all, copyOf, form, isAnswered, on, readingOf, type } from "./dom.js";

const editor = form.querySelector(".rows-editor");
const text = editor.querySelector("textarea");
const list = editor.querySelector(".rows");
let written = null; // the text that the grid stands for

const inputsOf = (row) => all("input[type=text]", row);
const quote = (cell) => (/[;"\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

function makeRow(cells = []) {
  const row = copyOf("#blank-row");
  inputsOf(row).forEach((input, column) => (input.value = cells[column] ?? ""));
  return row;
}

function write() {
  const lines = [...list.children].map((row) => inputsOf(row).map((input) => input.value.trim()));
  written = lines.map((cells) => (cells.some(Boolean) ? cells.map(quote).join(";") : "")).join("\n").trimEnd();
  type(text, written);
}

function follow() {
  const { rows, row: faulty } = readingOf(text);
  if (text.value !== written && isAnswered(text) && rows) {
    written = text.value;
    list.replaceChildren(...(rows.length ? rows : [[]]).map(makeRow));
  }
  list.inert = text.value !== written;
  [...list.children].forEach((row, place) => row.classList.toggle("faulty", isAnswered(text) && place === faulty));
}

function addRow(after = list.lastElementChild) {
  const row = makeRow();
  if (after) after.after(row);
  else list.append(row);
  inputsOf(row)[0].focus();
}

list.addEventListener("input", write);

list.addEventListener("keydown", (event) => {
  const row = event.target.closest(".row");
  const column = inputsOf(row).indexOf(event.target);
  const next = { ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling, Enter: row.nextElementSibling }[event.key];
  if (column < 0 || next === undefined) return;
  event.preventDefault();
  if (next) inputsOf(next)[column].focus();
  else if (event.key === "Enter") addRow();
});

on("click", "[data-add-row]", () => addRow());
on("click", "[data-remove-row]", (button) => {
  const row = button.closest(".row");
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  if (neighbour) neighbour.querySelector("[data-remove-row]").focus();
  else addRow();
  write();
});
on("click", "[data-as-text]", (button) => {
  button.ariaPressed = editor.classList.toggle("as-text");
});

text.addEventListener("input", follow);
document.addEventListener("answered", follow);
follow();
