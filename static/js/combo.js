// Controls for a combo's groups and ways. Each row keeps its text in a hidden field, rewritten on every change.
import { all, changed, copyOf, element, form, on, readingOf } from "./dom.js";
import { groupCells, groupText, needFrom, wayText } from "./logic/combo-text.js";
import { tidy } from "./logic/text.js";
import { keep } from "./undo.js";

const listOf = (name) => form.querySelector(`[data-field="${name}"] .combo-rows`);
const [groups, ways] = [listOf("group"), listOf("need")];
const textOf = (row) => row.querySelector("[name]");
const nameOf = (row) => tidy(row.querySelector(".group-controls input").value);
const chosen = new WeakMap(); // a group's list -> the row of the group; it outlives renaming and removal
const written = new Map(); // a way's text -> its conditions, so that an undo needn't wait for the server to read them

function addTerm(condition, group) {
  const term = copyOf("#term-controls");
  chosen.set(term, group);
  condition.querySelector(".terms").append(term);
  return term;
}

function unusedGroup(within) {
  const used = all("[data-term]", within).map((term) => chosen.get(term));
  return [...groups.children].find((row) => !used.includes(row)) ?? groups.firstElementChild;
}

/** A group that is gone gets a row outside the page, which only holds its name. */
function groupNamed(name) {
  return [...groups.children].find((row) => nameOf(row) === name) ?? equipGroup(element("div"), [name, ""]);
}

function addCondition(way, need) {
  const condition = copyOf("#condition-controls");
  const rows = need?.names.map(groupNamed) ?? [unusedGroup(way)];
  if (need) [condition.children[1].value, condition.children[2].value] = [need.sign, need.count];
  for (const row of rows) addTerm(condition, row);
  way.querySelector(".conditions").append(condition);
  return condition;
}

function equipGroup(row, cells = ["", ""]) {
  row.prepend(copyOf("#group-controls"));
  for (const [place, input] of all(".group-controls input", row).entries()) input.value = cells[place];
  return row;
}

function equipWay(row, needs = [null]) {
  row.prepend(copyOf("#way-controls"));
  for (const need of needs) addCondition(row, need);
}

/** Text that the controls can't show stays as it came. */
function showWay(row, needs) {
  const text = textOf(row);
  const hasControls = Boolean(needs) || !text.value;
  row.querySelector(".way")?.remove();
  text.classList.toggle("shown", !hasControls);
  if (hasControls) equipWay(row, needs);
  if (needs) written.set(text.value, needs);
}

function drawTerms() {
  const rows = [...groups.children];
  for (const term of all("[data-term]", ways)) {
    const own = chosen.get(term);
    const options = rows.map(
      (row, place) => new Option((term.previousSibling ? "+ " : "") + (nameOf(row) || "…"), place, false, row === own),
    );
    if (!rows.includes(own)) options.push(new Option(nameOf(own), "gone", false, true));
    if (term.parentElement.children.length > 1) options.push(new Option(term.dataset.drop, "drop"));
    term.replaceChildren(...options);
  }
}

function needOf({ children: [terms, sign, count] }) {
  const names = [...terms.children].map((term) => nameOf(chosen.get(term)));
  return needFrom(names, sign.value, count.value);
}

function write() {
  for (const row of groups.children) {
    textOf(row).value = groupText(nameOf(row), row.querySelector("[inputmode]").value);
  }
  for (const row of all(".combo-row:has(.way)", ways)) {
    const needs = all(".condition", row).map(needOf);
    textOf(row).value = wayText(needs);
    written.set(textOf(row).value, needs);
  }
}

function refresh() {
  for (const list of [groups, ways]) {
    const { field, most } = list.parentElement.dataset;
    [...list.children].forEach((row, place) => {
      const note = row.lastElementChild;
      note.id = `note-${field}-${place}`;
      textOf(row).setAttribute("aria-describedby", note.id);
    });
    form.querySelector(`[data-add="${field}"]`).disabled = list.children.length >= Number(most);
  }
  drawTerms();
}

function addRow(name) {
  const ariaLabel = listOf(name).parentElement.querySelector(".label").textContent;
  const text = element("input", { type: "text", name, className: "no-js", ariaLabel });
  const row = element("div", { className: "combo-row" }, text, element("div", { className: "note" }));
  listOf(name).append(row);
  (name === "group" ? equipGroup : equipWay)(row);
  return row;
}

/** Change the controls on a click; the handler returns where the focus should go. */
function onEdit(selector, handle) {
  on("click", selector, (button) => {
    const made = handle(button);
    refresh();
    write();
    changed();
    (made.matches("select, button") ? made : made.querySelector("input:not(.no-js), select")).focus();
  });
}

onEdit("#inputs [data-add]", (button) => addRow(button.dataset.add));
onEdit("[data-add-condition]", (button) => addCondition(button.closest(".way")));
onEdit("[data-add-term]", (button) => addTerm(button.parentElement, unusedGroup(button.parentElement)));
onEdit("[data-remove]", (button) => {
  const row = button.closest(".combo-row");
  const name = textOf(row).name;
  keep("group", "need");
  button.closest(button.dataset.remove).remove();
  if (name === "need" && !row.querySelector(".condition")) row.remove();
  return listOf(name).children.length ? form.querySelector(`[data-add="${name}"]`) : addRow(name);
});

function dropTerm(term) {
  keep("group", "need");
  term.remove();
}

function followTerm(term) {
  if (term.value === "drop") dropTerm(term);
  else if (term.value !== "gone") chosen.set(term, groups.children[term.value]);
}

for (const list of [groups, ways]) {
  list.addEventListener("input", ({ target }) => {
    if (target.name) return; // the text itself was set, and the controls follow it
    if (target.matches("[data-term]")) followTerm(target);
    if (!target.isConnected || list === groups) drawTerms();
    write();
  });
}

form.addEventListener("filling", ({ detail }) => {
  for (const name of ["group", "need"].filter((each) => each in detail)) {
    listOf(name).replaceChildren();
    for (let row = 0; row < Math.max(detail[name].length, 1); row++) addRow(name);
  }
  refresh();
});

form.addEventListener("filled", ({ detail }) => {
  if (!("group" in detail || "need" in detail)) return;
  for (const row of groups.children) {
    row.querySelector(".group-controls").remove();
    equipGroup(row, groupCells(textOf(row).value));
  }
  for (const row of ways.children) showWay(row, written.get(textOf(row).value));
  refresh();
});

// A draft from before a reload gets its controls once the server has read it.
document.addEventListener("answered", () => {
  const unread = all(".shown:not(:focus)", ways).filter((text) => readingOf(text).needs);
  for (const text of unread) showWay(text.parentElement, readingOf(text).needs);
  if (unread.length) refresh();
});

for (const row of groups.children) equipGroup(row, readingOf(textOf(row)).cells);
for (const row of ways.children) showWay(row, readingOf(textOf(row)).needs);
refresh();
