// A grid of rows that edits a text field. The text is the state; the server says how it splits into cells.
import { all, copyOf, form, isAnswered, on, readingOf, type } from "./dom.js";

const editor = form.querySelector(".rows-editor");
const text = editor.querySelector("textarea");
const list = editor.querySelector(".rows");
let written = null; // the text that the grid stands for

const inputsOf = (row) => [...row.getElementsByTagName("input")];
const quote = (cell) => (/[;"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
const tidy = (cell) => cell.trim().replace(/\s+/g, " ");

function makeRow([name = "", value = "", line = ""] = []) {
  const row = copyOf("#blank-row");
  [inputsOf(row)[0].value, inputsOf(row)[1].value] = [name, value];
  Object.assign(row.dataset, { line, name });
  return row;
}

function replaceText(lines) {
  for (const select of all("[data-of-source] select", form)) select.value = ""; // they were for the text before
  type(text, lines);
}

function write() {
  const lines = [...list.children].map((row, place) => {
    const cells = inputsOf(row).map((input) => tidy(input.value));
    if (row.dataset.line !== `${place + 1}`) row.dataset.line = place + 1;
    if (cells[0] && cells[0] !== row.dataset.name) {
      form.dispatchEvent(new CustomEvent("renamed", { detail: { from: row.dataset.name, to: cells[0] } }));
      row.dataset.name = cells[0];
    }
    return cells.some(Boolean) ? cells.map(quote).join(";") : "";
  });
  written = lines.join("\n").trimEnd();
  replaceText(written);
}

function follow() {
  const { rows, row: faulty, columns } = readingOf(text);
  // A column changed in its list gives other cells for the same text.
  const differs = rows && columns && JSON.stringify(rows) !== list.dataset.read;
  if (isAnswered(text) && (text.value !== written || differs)) {
    if (rows || !text.value.trim()) {
      written = text.value;
      list.dataset.read = JSON.stringify(rows);
      list.replaceChildren(...(rows?.length ? rows : [[]]).map(makeRow));
    } else {
      showText(true); // it has no cells yet, so the grid would hide what the message is about
    }
  }
  list.inert = text.value !== written;
  for (const row of list.children) row.classList.toggle("faulty", isAnswered(text) && row.dataset.line === `${faulty}`);
  for (const part of all("[data-of-source]", form)) {
    if (isAnswered(text)) part.classList.toggle("no-js", !readingOf(part.querySelector("select")).options?.length);
  }
}

function showText(shown) {
  editor.querySelector("[data-as-text]").ariaPressed = editor.classList.toggle("as-text", shown);
}

function addRow() {
  list.append(makeRow(["", "", list.children.length + 1]));
  return list.lastElementChild;
}

list.addEventListener("input", write);

list.addEventListener("keydown", (event) => {
  const row = event.target.closest(".row");
  const column = inputsOf(row).indexOf(event.target);
  const next = { ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling, Enter: row.nextElementSibling }[event.key];
  if (column < 0 || next === undefined) return;
  event.preventDefault();
  if (next) inputsOf(next)[column].focus();
  else if (event.key === "Enter") inputsOf(addRow())[0].focus();
});

// Cells from a spreadsheet fill down from the caret. A table pasted into the first cell, or a wide one, replaces all.
list.addEventListener("paste", (event) => {
  const pasted = event.clipboardData.getData("text").replaceAll("\r", "").replace(/\n+$/, "");
  if (!/[\t\n]/.test(pasted)) return;
  event.preventDefault();
  const lines = pasted.split("\n").map((line) => line.split(/\t/.test(pasted) ? "\t" : ";"));
  const width = Math.max(...lines.map((cells) => cells.length));
  let row = event.target.closest(".row");
  const column = inputsOf(row).indexOf(event.target);
  const isWholeTable = row === list.firstElementChild && column === 0 && (width > 1 || lines.slice(1).every(([line]) => /[\s,]\d[\d.,/]* ?%?$/.test(line)));
  if (isWholeTable || width > 2) {
    text.dispatchEvent(new Event("replacing"));
    return replaceText(pasted);
  }
  for (const cells of lines) {
    row ??= addRow();
    cells.forEach((cell, across) => (inputsOf(row)[width > 1 ? across : column].value = cell));
    row = row.nextElementSibling;
  }
  write();
});

on("click", "[data-add-row]", () => list.inert || inputsOf(addRow())[0].focus());
on("click", "[data-remove-row]", (button) => {
  const row = button.closest(".row");
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  (neighbour?.querySelector("[data-remove-row]") ?? inputsOf(addRow())[0]).focus();
  write();
});
on("click", "[data-as-text]", () => showText(!editor.classList.contains("as-text")));

text.addEventListener("input", follow);
document.addEventListener("answered", follow);
follow();
