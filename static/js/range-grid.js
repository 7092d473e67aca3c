// The grid of starting hands. It opens under one range field at a time, and keeps in step with that field's text.
import { all, copyOf, element, form, isAnswered, on, readingOf, type } from "./dom.js";
import { bestCells, cellOf, cellsAsRead, shareOf } from "./logic/range-cells.js";
import { handsIn, rangeText } from "./logic/range-text.js";
import { followField, library } from "./range-library.js";
import { roving } from "./roving.js";
import { keep } from "./undo.js";

const editor = copyOf("#range-grid");
const grid = editor.querySelector(".hand-grid");
const [top, brush] = all("input", editor);
const ranking = JSON.parse(editor.dataset.ranking);
const deckHands = handsIn(ranking);
const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent", maximumFractionDigits: 1 });
let input = null;
let cells = new Map();
let written = null; // the text that `cells` stands for
let stroke = null; // the weight being painted; 0 erases

const paintedText = () => rangeText(cells, deckHands);

function draw() {
  for (const button of grid.children) {
    const fill = cells.get(button.textContent)?.fill;
    button.style.setProperty("--level", fill === undefined ? 0 : Math.max(1.5, 10 * fill));
    button.ariaPressed = fill === undefined ? false : fill === 1 ? true : "mixed";
    button.title = cells.get(button.textContent)?.text ?? "";
  }
  const share = shareOf(cells, ranking);
  if (document.activeElement !== top) top.value = 100 * share;
  top.nextElementSibling.value = percent.format(share);
  brush.nextElementSibling.value = percent.format(brush.value / 100);
}

/** Follow the text. While it is unread or unreadable the grid is locked, since painting would overwrite it. */
function follow() {
  if (!input?.isConnected) return;
  const read = isAnswered(input) && readingOf(input);
  const isBlank = !input.value.trim();
  if (input.value !== written && (read.cells || read.cards || isBlank)) {
    cells = isBlank ? new Map() : cellsAsRead(read.cells ?? {});
    written = input.value;
  }
  for (const part of all(".hand-grid, [data-add]", editor)) part.inert = input.value !== written;
  followField(input, input.value === written ? paintedText() : "");
  draw();
}

function write(text = paintedText()) {
  written = text;
  type(input, text);
}

function paint(hands) {
  for (const hand of hands) {
    if (stroke) cells.set(hand, cellOf(hand, stroke));
    else cells.delete(hand);
  }
  if (paintedText() !== written) write();
}

function startStroke(hand) {
  keep(input.name);
  const weight = brush.value / 100;
  stroke = cells.get(hand)?.text === cellOf(hand, weight).text ? 0 : weight;
  paint([hand]);
}

function toggle(button) {
  const opening = button.ariaExpanded !== "true";
  for (const other of all(".grid-toggle", form)) other.ariaExpanded = opening && other === button;
  input = opening ? button.parentElement.querySelector("input, textarea") : null;
  written = null;
  cells = new Map();
  if (opening) button.parentElement.nextElementSibling.after(editor);
  else editor.remove();
  follow();
}

editor.prepend(library);
grid.append(...deckHands.map((hand) => element("button", { type: "button", textContent: hand })));
roving(grid, Number(grid.dataset.columns), (button, { shiftKey, target }) => {
  stroke = brush.value / 100;
  if (!shiftKey) return;
  keep(input.name);
  paint([target.textContent, button.textContent]);
});

let last = null; // where the pointer was, so that a quick drag skips no cell
grid.addEventListener("pointerdown", (event) => {
  if (event.button || event.target === grid) return;
  grid.setPointerCapture(event.pointerId);
  last = event;
  startStroke(event.target.textContent);
});
grid.addEventListener("pointermove", (event) => {
  if (!grid.hasPointerCapture(event.pointerId)) return;
  const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
  const count = Math.ceil(Math.hypot(across, down) / 10);
  const crossed = Array.from({ length: count }, (_, step) =>
    document.elementFromPoint(event.clientX - (across * step) / count, event.clientY - (down * step) / count),
  );
  last = event;
  paint(crossed.filter((cell) => cell?.parentElement === grid).map((cell) => cell.textContent));
});
grid.addEventListener("click", ({ detail, target }) => {
  if (detail === 0 && target !== grid) startStroke(target.textContent);
});

let isSliding = false;
top.addEventListener("change", () => (isSliding = false));
top.addEventListener("input", () => {
  if (!isSliding) keep(input.name);
  isSliding = true;
  cells = bestCells(top.value, ranking);
  write(cells.size ? `${top.value}%` : "");
});

on("click", ".grid-toggle", toggle);
on("click", ".range-editor [data-add]", (button) => {
  keep(input.name);
  stroke = brush.value / 100;
  paint(deckHands.filter((hand) => new RegExp(button.dataset.add).test(hand)));
});
on("click", ".range-editor [data-wipe]", () => {
  keep(input.name);
  cells = new Map();
  write();
});
form.addEventListener("input", follow);
document.addEventListener("answered", follow);

const onlyRange = form.querySelector('.picker[data-role="range"] .grid-toggle:not(.versus *)');
if (onlyRange && !onlyRange.closest("details") && matchMedia("(min-width: 54rem)").matches) toggle(onlyRange);
